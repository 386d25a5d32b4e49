/** Choosing a field, and the terrain editor's panel. */

import { Button, OfferButton, Stepper, Toggle } from "@shell";
import { Check, Copy, Shuffle, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { EFFECTS, nameOf, PieceArt, Terrain } from "../board/Terrain";
import { capital, useBattle } from "../table";
import type { Field, Piece } from "../types.gen";
import { type Landscaping, sized } from "./landscaping";

const piece = (kind: Piece["kind"], width: number, depth?: number): Piece => ({
  ...{ kind, width, x: 0, y: 0, turn: 0, level: 1 },
  depth: depth ?? width,
  round: !depth,
});
const PALETTE = [
  piece("wall", 5, 0.6),
  piece("low wall", 4, 0.4),
  piece("building", 5, 4),
  piece("tree", 2),
  piece("rough", 5),
  piece("hill", 7),
];

function PieceForm({ landscaping }: { landscaping: Landscaping }) {
  const { piece, alter, add, remove, choose } = landscaping;
  const size = (label: string, side: "width" | "depth") => (
    <Stepper
      label={label}
      value={piece[side]}
      min={0.2}
      max={240}
      step={0.5}
      onChange={(length) => alter({ [side]: sized(length) })}
    />
  );
  return (
    <div class="stack tight">
      <p>
        <b>{nameOf(piece)}.</b> {capital(EFFECTS[piece.kind])}.
      </p>
      <div class="row tight">
        <Button size="small" icon={Check} kind="primary" onClick={() => choose()}>
          Done
        </Button>
        <Button size="small" icon={Copy} onClick={() => add(piece)}>
          Copy
        </Button>
        <Button size="small" icon={Trash2} onClick={remove}>
          Remove
        </Button>
      </div>
      <div class="fz-fields">
        {size(piece.round ? "Across" : "Width", "width")}
        {!piece.round && size("Depth", "depth")}
        {!piece.round && (
          <Stepper
            label="Turn"
            value={piece.turn}
            min={-360}
            max={360}
            step={15}
            onChange={(turn) => alter({ turn })}
          />
        )}
        {piece.kind === "hill" && (
          <Stepper
            label="Height"
            value={piece.level}
            min={1}
            max={5}
            onChange={(level) => alter({ level })}
          />
        )}
      </div>
      <Toggle label="Round" checked={piece.round} onChange={(round) => alter({ round })} />
    </div>
  );
}

export function Palette({ landscaping }: { landscaping: Landscaping }) {
  if (landscaping.piece) return <PieceForm landscaping={landscaping} />;
  return (
    <fieldset class="field">
      <legend class="field-label">Add terrain, or drag what is there</legend>
      <div class="fz-tiles">
        {PALETTE.map((each) => {
          const half = each.width / 2 + 0.7;
          return (
            <button
              key={each.kind}
              type="button"
              class="fz-pick"
              title={capital(EFFECTS[each.kind])}
              onClick={() => landscaping.add(each)}
            >
              <svg
                viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`}
                class="fz-swatch"
                aria-hidden="true"
              >
                <PieceArt piece={each} />
              </svg>
              <span class="fz-pick-name">{nameOf(each)}</span>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function Thumbnail({ field }: { field: Field }) {
  return (
    <svg viewBox={`0 0 ${field.width} ${field.depth}`} class="fz-swatch" aria-hidden="true">
      <Terrain field={field} />
    </svg>
  );
}

/** It waits for its button, since a smaller field loses the terrain that no longer fits. */
function Size({ field }: { field: Field }) {
  const table = useBattle();
  const [width, setWidth] = useState(field.width);
  const [depth, setDepth] = useState(field.depth);
  const edge = { min: 12, max: 240, step: 4 };
  return (
    <div class="fz-fields">
      <Stepper label="Field width" value={width} onChange={setWidth} {...edge} />
      <Stepper label="Field depth" value={depth} onChange={setDepth} {...edge} />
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
  const { catalogue, field } = table.view;
  if (!table.can("set_field")) return <p>{field.name}</p>;
  if (landscaping.piece) return <PieceForm landscaping={landscaping} />;
  return (
    <div class="stack">
      <fieldset class="fz-tiles" aria-label="Ready-made fields">
        {catalogue?.fields.map((ready) => (
          <button
            key={ready.id}
            type="button"
            class="fz-pick"
            aria-pressed={ready.name === field.name}
            onClick={() => table.send({ type: "set_field", field: ready.id })}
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
    </div>
  );
}
