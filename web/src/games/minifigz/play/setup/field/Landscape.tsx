/** Choosing a field and its size. */

import { Button, Confirm, OfferButton, Stepper } from "@shell";
import { Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Terrain } from "../../../board/drawing/Terrain";
import { ResizeFieldCommandBounds } from "../../../constants.gen";
import { useBattle } from "../../../table";
import type { Field, NamedField } from "../../../types.gen";
import type { Landscaping } from "./landscaping";
import { Palette } from "./Palette";

function Thumbnail({ field }: { field: Field }) {
  return (
    <svg viewBox={`0 0 ${field.width} ${field.depth}`} class="fz-swatch" aria-hidden="true">
      <Terrain field={field} />
    </svg>
  );
}

/**
 * The field's size. It waits for its button, since a smaller field loses the terrain that no
 * longer fits.
 */
function Size({ field }: { field: Field }) {
  const table = useBattle();
  const [width, setWidth] = useState(field.width);
  const [depth, setDepth] = useState(field.depth);
  return (
    <div class="fz-fields">
      <Stepper
        label="Field width"
        value={width}
        onChange={setWidth}
        step={4}
        {...ResizeFieldCommandBounds.width}
      />
      <Stepper
        label="Field depth"
        value={depth}
        onChange={setDepth}
        step={4}
        {...ResizeFieldCommandBounds.depth}
      />
      {(width !== field.width || depth !== field.depth) && (
        <Button kind="primary" onClick={() => table.send({ type: "resize_field", width, depth })}>
          Resize
        </Button>
      )}
    </div>
  );
}

export function Landscape({ landscaping }: { landscaping: Landscaping }) {
  const table = useBattle();
  const { catalogue, field, landscaped } = table.view;
  const [replacing, setReplacing] = useState<NamedField>();
  const lay = ({ id }: NamedField) => table.send({ type: "set_field", field: id });
  function pick(ready: NamedField) {
    if (landscaped) setReplacing(ready);
    else if (ready.name !== field.name || !ready.field) lay(ready);
  }
  if (!table.can("set_field")) return <p>{field.name}</p>;
  if (landscaping.piece) return <Palette landscaping={landscaping} />;
  return (
    <div class="stack">
      <fieldset class="fz-tiles" aria-label="Ready-made fields">
        {catalogue?.fields.map((ready) => (
          <button
            key={ready.id}
            type="button"
            class="fz-pick"
            aria-pressed={ready.name === field.name}
            onClick={() => pick(ready)}
          >
            {ready.field ? (
              <Thumbnail field={ready.field} />
            ) : (
              <Shuffle class="fz-swatch" aria-hidden="true" />
            )}
            <span class="fz-pick-name">{ready.name}</span>
          </button>
        ))}
      </fieldset>
      <Palette landscaping={landscaping} />
      <Size key={`${field.width} ${field.depth}`} field={field} />
      <OfferButton offer={table.offer("set_mode")} />
      {replacing && (
        <Confirm
          title="Replace your field?"
          confirm="Replace it"
          run={() => lay(replacing)}
          onClose={() => setReplacing(undefined)}
        >
          <p>Starting again from {replacing.name} takes away the changes made to this field.</p>
        </Confirm>
      )}
    </div>
  );
}
