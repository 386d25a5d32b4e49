/** The terrain editor's panel. */

import { Button, capital, Stepper, Toggle } from "@shell";
import { Check, Copy, Pencil, Trash2 } from "lucide-preact";
import { EFFECTS, nameOf } from "../../../board/drawing/pieces";
import { PieceArt } from "../../../board/drawing/Terrain";
import { PieceBounds } from "../../../constants.gen";
import type { Piece } from "../../../types.gen";
import type { Landscaping } from "./landscaping";
import { pieceLength } from "./shaping";
import { Tracing } from "./Tracing";

const AT_THE_ORIGIN = { x: 0, y: 0, turn: 0, level: 1 };
const oblong = (kind: Piece["kind"], width: number, depth: number): Piece => ({
  ...AT_THE_ORIGIN,
  kind,
  width,
  depth,
  round: false,
});
const round = (kind: Piece["kind"], across: number): Piece => ({
  ...oblong(kind, across, across),
  round: true,
});

const NEW_PIECES: Record<Piece["kind"], Piece> = {
  wall: oblong("wall", 5, 0.6),
  "low wall": oblong("low wall", 4, 0.4),
  building: oblong("building", 5, 4),
  tree: round("tree", 2),
  rough: round("rough", 5),
  hill: round("hill", 7),
};

function PieceForm({ piece, landscaping }: { piece: Piece; landscaping: Landscaping }) {
  const { alter, add, remove, choose } = landscaping;
  const size = (label: string, side: "width" | "depth") => (
    <Stepper
      label={label}
      value={piece[side]}
      {...PieceBounds[side]}
      step={0.5}
      onChange={(length) => alter({ [side]: pieceLength(length) })}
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
            {...PieceBounds.turn}
            step={15}
            onChange={(turn) => alter({ turn })}
          />
        )}
        {piece.kind === "hill" && (
          <Stepper
            label="Height"
            value={piece.level}
            {...PieceBounds.level}
            onChange={(level) => alter({ level })}
          />
        )}
      </div>
      <Toggle label="Round" checked={piece.round} onChange={(round) => alter({ round })} />
    </div>
  );
}

export function Palette({ landscaping }: { landscaping: Landscaping }) {
  if (landscaping.piece) return <PieceForm piece={landscaping.piece} landscaping={landscaping} />;
  if (landscaping.pen) return <Tracing pen={landscaping.pen} setPen={landscaping.setPen} />;
  return (
    <fieldset class="field">
      <legend class="field-label">Add terrain, or drag what is there</legend>
      <div class="fz-tiles">
        <button type="button" class="fz-pick" onClick={() => landscaping.setPen("wall")}>
          <Pencil class="fz-swatch" aria-hidden="true" />
          <span class="fz-pick-name">Trace</span>
        </button>
        {Object.values(NEW_PIECES).map((each) => {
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
