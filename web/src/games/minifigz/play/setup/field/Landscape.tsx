/** Choosing a field and its size. */

import { Button, Confirm, capital, lazyPanel, OfferButton, Stepper } from "@shell";
import { Camera, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Ground } from "../../../board/drawing/Ground";
import { Terrain } from "../../../board/drawing/Terrain";
import { GROUNDS, ResizeFieldCommandBounds } from "../../../constants.gen";
import { useBattle } from "../../../table";
import type { Field, NamedField } from "../../../types.gen";
import type { Landscaping } from "./landscaping";
import { Palette } from "./Palette";
import type { PictureScaleProps } from "./PictureScale";

const PictureScale = lazyPanel<PictureScaleProps>(import.meta.glob("./PictureScale.tsx"));

const SAMPLE = { name: "", width: 12, depth: 8, pieces: [], backdrop: null };

function Thumbnail({ field }: { field: Field }) {
  return (
    <svg viewBox={`0 0 ${field.width} ${field.depth}`} class="fz-swatch" aria-hidden="true">
      <Terrain field={field} />
    </svg>
  );
}

function Grounds({ field }: { field: Field }) {
  const table = useBattle();
  return (
    <fieldset class="field">
      <legend class="field-label">Ground</legend>
      <div class="fz-tiles">
        {GROUNDS.map((ground) => (
          <button
            key={ground}
            type="button"
            class="fz-pick"
            aria-pressed={ground === field.ground && !field.backdrop}
            onClick={() => table.send({ type: "set_ground", ground })}
          >
            <svg
              viewBox="0 0 12 8"
              preserveAspectRatio="xMidYMid slice"
              class="fz-swatch"
              aria-hidden="true"
            >
              <Ground field={{ ...field, ...SAMPLE, ground }} />
            </svg>
            <span class="fz-pick-name">{capital(ground)}</span>
          </button>
        ))}
      </div>
    </fieldset>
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

/** Once the battle is `underWay`, only the terrain can change. */
export type LandscapeProps = { landscaping: Landscaping; underWay: boolean };

export default function Landscape({ landscaping, underWay }: LandscapeProps) {
  const table = useBattle();
  const { catalogue, field, landscaped } = table.view;
  const [replacing, setReplacing] = useState<NamedField>();
  const [scaling, setScaling] = useState(false);
  const lay = ({ id }: NamedField) => table.send({ type: "set_field", field: id });
  function pick(ready: NamedField) {
    if (landscaped) setReplacing(ready);
    else if (ready.name !== field.name || !ready.field) lay(ready);
  }
  function startTracing() {
    setScaling(false);
    landscaping.setPen("wall");
  }
  if (!table.can("put_piece")) return <p>{field.name}</p>;
  if (underWay || landscaping.piece || landscaping.pen)
    return <Palette landscaping={landscaping} />;
  return (
    <div class="stack">
      <fieldset class="fz-tiles" aria-label="Fields">
        <button
          type="button"
          class="fz-pick"
          aria-pressed={!!field.backdrop}
          onClick={() => setScaling(true)}
        >
          {field.backdrop ? (
            <Thumbnail field={field} />
          ) : (
            <Camera class="fz-swatch" aria-hidden="true" />
          )}
          <span class="fz-pick-name">Your picture</span>
        </button>
        {catalogue?.fields.map((ready) => (
          <button
            key={ready.id}
            type="button"
            class="fz-pick"
            aria-pressed={ready.name === field.name}
            onClick={() => pick(ready)}
          >
            {ready.field ? (
              <Thumbnail field={{ ...ready.field, ground: field.ground }} />
            ) : (
              <Shuffle class="fz-swatch" aria-hidden="true" />
            )}
            <span class="fz-pick-name">{ready.name}</span>
          </button>
        ))}
      </fieldset>
      <Grounds field={field} />
      <Palette landscaping={landscaping} />
      <Size key={`${field.width} ${field.depth}`} field={field} />
      <OfferButton offer={table.offer("set_mode")} />
      {scaling && <PictureScale onClose={() => setScaling(false)} onLaid={startTracing} />}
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
