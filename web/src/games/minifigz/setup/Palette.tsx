/** The terrain editor's panel. */

import { Button, capital, Stepper, Toggle } from "@shell";
import { Check, Copy, Trash2 } from "lucide-preact";
import { EFFECTS, nameOf } from "../board/pieces";
import { PieceArt } from "../board/Terrain";
import type { Piece } from "../types.gen";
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
