/** The ground and what stands on it, seen from above. Each piece fills just the room it takes. */

import type { ComponentChildren } from "preact";
import { SLOPE } from "../../constants.gen";
import type { Point } from "../../shared/geometry";
import type { Field, Piece } from "../../types.gen";
import { Ground } from "./Ground";
import { depthOf, EFFECTS, nameOf, stacked } from "./pieces";
import { oneIn, stamped, strewn, TUFT } from "./strewing";
import "./terrain.css";

const ROOFS = ["#c9573b", "#5f7fa6", "#c98f3d"];

/** The SVG path of a piece's edge, about its own middle. */
export function outline(piece: Piece, inset = 0): string {
  const [x, y] = [piece.width, depthOf(piece)].map((side) => Math.max(0.01, side / 2 - inset));
  if (piece.round) return `M${-x} 0a${x} ${x} 0 1 0 ${2 * x} 0a${x} ${x} 0 1 0 ${-2 * x} 0Z`;
  return `M${-x} ${-y}H${x}V${y}H${-x}Z`;
}

type Art = (props: { piece: Piece }) => ComponentChildren;

const Rough: Art = ({ piece }) => {
  const width = piece.width - 0.7;
  const depth = depthOf(piece) - 0.7;
  const spots = strewn(width, depth, width * depth * 1.1).filter(
    (at) => !piece.round || Math.hypot(...at) < width / 2,
  );
  return (
    <>
      <path d={outline(piece, 0.12)} class="fz-rough" stroke-width=".24" />
      <path d={outline(piece)} stroke="#6f5d33" stroke-width=".07" stroke-dasharray=".3 .22" />
      <path d={stamped(oneIn(spots, 4, 3), "m-.2 0h.4")} stroke="#927c4a" stroke-width=".34" />
      <path d={stamped(oneIn(spots, 2), TUFT)} stroke="#55632a" stroke-width=".07" />
      <path
        d={stamped(oneIn(spots, 4, 1), "m-.22.1l.06-.22.2-.08.16.14.02.16Z")}
        fill="#cfcabb"
        stroke="#5f5a4c"
        stroke-width=".04"
      />
    </>
  );
};

const Hill: Art = ({ piece }) => (
  <>
    <path d={outline(piece)} class="fz-slope" stroke="#0005" stroke-width=".06" />
    <path
      d={outline(piece, SLOPE * 0.62)}
      stroke="#0003"
      stroke-width={SLOPE * 0.7}
      stroke-linecap="butt"
      stroke-dasharray=".07 .33"
    />
    <path d={outline(piece, SLOPE)} class="fz-top" stroke="#0005" stroke-width=".08" />
    <path
      transform={`rotate(${-piece.turn})`}
      d={stamped(
        Array.from({ length: piece.level }, (_, n) => [-0.45, n * 0.3 - piece.level * 0.15 + 0.3]),
        "l.45-.35.45.35",
      )}
      stroke="#0004"
      stroke-width=".12"
    />
  </>
);

/** Stones are the dashes of a line just inside the edge, so they fit any size. */
const Wall: Art = ({ piece }) => {
  const low = piece.kind === "low wall";
  const thick = Math.min(piece.width, depthOf(piece), 1.2) / 2;
  return (
    <>
      <path d={outline(piece)} fill={low ? "#a98d5d" : "#6f7683"} class="fz-inked" />
      <path
        d={outline(piece, thick / 2 + 0.02)}
        stroke={low ? "#ecdcb4" : "#c2c8d2"}
        stroke-width={Math.max(0.05, thick - 0.08)}
        stroke-linecap="butt"
        stroke-dasharray={low ? ".34 .07" : ".62 .08"}
      />
    </>
  );
};

const Building: Art = ({ piece }) => {
  const [x, y] = [piece.width / 2, depthOf(piece) / 2];
  const roof = ROOFS[Math.round(piece.width + piece.depth) % ROOFS.length];
  const courses = Array.from({ length: Math.min(24, Math.min(x, y) / 0.36) }, (_, n) =>
    outline(piece, n * 0.36 + 0.3),
  );
  if (piece.round)
    return (
      <>
        <Wall piece={piece} />
        <path d={outline(piece, x * 0.34)} fill={roof} class="fz-inked" />
        <path d={`M0 0H${x * 0.66}A${x * 0.66} ${x * 0.66} 0 0 1 0 ${x * 0.66}Z`} fill="#0003" />
        <circle r={x * 0.08} fill="#f7c815" class="fz-inked" />
      </>
    );
  // The ridge runs along the longer side, from (-a, -b) to (a, b).
  const a = Math.max(0, x - y);
  const b = Math.max(0, y - x);
  return (
    <>
      <path d={outline(piece)} fill={roof} class="fz-inked" />
      <path d={courses.join("")} stroke="#0003" stroke-width=".05" />
      <path d={`M${-x} ${y}L${-a} ${b}H${a}L${x} ${y}Z`} fill="#0003" />
      <path d={`M${x} ${-y}L${a} ${-b}V${b}L${x} ${y}Z`} fill="#0002" />
      <path d={`M${-x} ${-y}L${-a} ${-b}H${a}L${x} ${-y}Z`} fill="#fff3" />
      <path
        d={`M${-x} ${-y}L${-a} ${-b}L${a} ${b}L${x} ${y}M${x} ${-y}L${a} ${-b}M${-x} ${y}L${-a} ${b}`}
        class="fz-inked"
      />
      {Math.min(x, y) > 1 && (
        <g transform={`translate(${x * 0.4} ${-y * 0.62})`} class="fz-inked">
          <path d="M-.3-.3h.6v.6h-.6Z" fill="#d8d2c4" />
          <path d="M-.12-.12h.24v.24h-.24Z" fill="#33303d" />
        </g>
      )}
    </>
  );
};

/** Round dots along an outline make the lobes of the leaves. */
const Tree: Art = ({ piece }) => {
  const radius = Math.min(piece.width, depthOf(piece)) / 2;
  const lobe = Math.min(1.1, radius * 0.75);
  const crown = (inset: number, colour: string, grown = 0) => (
    <path
      d={outline(piece, inset + lobe / 2)}
      fill={colour}
      stroke={colour}
      stroke-width={lobe + grown}
      pathLength={piece.round ? 9 : undefined}
      stroke-dasharray={`0 ${piece.round ? 1 : lobe * 0.7}`}
    />
  );
  const light = `rotate(${-piece.turn}) translate(${-radius * 0.09} ${-radius * 0.11}) rotate(${piece.turn})`;
  return (
    <>
      {crown(0, "#1d3b24", 0.14)}
      {crown(0, "#2f7440")}
      <g transform={light}>
        {crown(radius * 0.2, "#459550", -lobe * 0.2)}
        <g transform={light}>{crown(radius * 0.42, "#69b562", -lobe * 0.55)}</g>
      </g>
    </>
  );
};

const ART = {
  rough: Rough,
  hill: Hill,
  wall: Wall,
  "low wall": Wall,
  building: Building,
  tree: Tree,
};
const SHADOW = { rough: 0, hill: 0.14, "low wall": 0.1, wall: 0.3, building: 0.4, tree: 0.25 };

export function PieceArt({ piece }: { piece: Piece }) {
  const Drawn = ART[piece.kind];
  const cast = SHADOW[piece.kind];
  const placed = (by: number) => `translate(${piece.x + by} ${piece.y + by}) rotate(${piece.turn})`;
  return (
    <g class="fz-piece" data-kind={piece.kind}>
      <title>{`${nameOf(piece)}: ${EFFECTS[piece.kind]}`}</title>
      {[cast / 2, cast].map(
        (by) => by > 0 && <path key={by} d={outline(piece)} transform={placed(by)} fill="#0002" />,
      )}
      <g transform={placed(0)}>
        <Drawn piece={piece} />
      </g>
    </g>
  );
}

export function Terrain({ field }: { field: Field }) {
  const { width, depth, pieces } = field;
  return (
    <g class={`fz-on-${field.backdrop ? "picture" : field.ground}`}>
      <rect x="-.6" y="-.6" width={width + 1.2} height={depth + 1.2} rx=".5" class="fz-rim" />
      <path
        d={`M0-.15H${width}M0 ${depth + 0.15}H${width}M-.15 0V${depth}M${width + 0.15} 0V${depth}`}
        stroke="#5b3d1c"
        stroke-width=".3"
        stroke-dasharray=".05 .95"
      />
      <Ground field={field} />
      {stacked(pieces).map(([index, piece]) => (
        <PieceArt key={index} piece={piece} />
      ))}
    </g>
  );
}

export function Flag({ at: [x, y], radius }: { at: Point; radius: number }) {
  return (
    <g transform={`translate(${x} ${y})`} class="fz-piece">
      <title>The flag: hold the ground inside the ring</title>
      <circle r={radius} fill="#fff3" stroke="#fff" stroke-width=".12" stroke-dasharray=".4 .35" />
      <ellipse rx=".4" ry=".2" fill="#cfcabb" class="fz-inked" />
      <path
        d="M0-2.2q.4-.2.8 0t.8 0l-.35.45.35.45q-.4.2-.8 0T0-1.3Z"
        fill="#fff"
        class="fz-inked"
      />
      <path d="M0 0V-2.3" stroke="#33303d" stroke-width=".13" />
    </g>
  );
}
