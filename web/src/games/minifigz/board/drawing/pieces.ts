/** What each kind of terrain is called and does, and which piece is where. */

import { capital } from "@shell";
import { minus, type Point } from "../../shared/geometry";
import type { Piece } from "../../types.gen";

export const EFFECTS: Record<Piece["kind"], string> = {
  rough: "half speed",
  hill: "slow slope, higher on top",
  "low wall": "gives cover, slow to climb",
  wall: "blocks moving and sight",
  building: "blocks moving and sight",
  tree: "blocks moving and sight",
};
/** Higher layers are drawn over lower ones. */
const LAYER: Record<Piece["kind"], number> = {
  hill: 0,
  rough: 1,
  "low wall": 2,
  wall: 3,
  building: 4,
  tree: 5,
};

export const nameOf = ({ kind }: Pick<Piece, "kind">) =>
  kind === "rough" ? "Rough ground" : capital(kind);
export const depthOf = (piece: Piece) => (piece.round ? piece.width : piece.depth);

/** A point on the field, measured from a piece's middle along its own sides. */
export function inPieceAxes({ x, y, turn }: Piece, at: Point): Point {
  const [dx, dy] = minus(at, [x, y]);
  const angle = (-turn * Math.PI) / 180;
  return [dx * Math.cos(angle) - dy * Math.sin(angle), dx * Math.sin(angle) + dy * Math.cos(angle)];
}

/** The pieces with their places in the list, from the bottom up. */
export const stacked = (pieces: Piece[]) =>
  [...pieces.entries()].sort(([, a], [, b]) => LAYER[a.kind] - LAYER[b.kind] || a.level - b.level);

/** The place in the list of the topmost piece under a point. */
export function pieceAt(pieces: Piece[], at: Point, tolerance: number): number | undefined {
  return stacked(pieces).findLast(([, piece]) => {
    const [x, y] = inPieceAxes(piece, at);
    if (piece.round) return Math.hypot(x, y) < piece.width / 2 + tolerance;
    return Math.abs(x) < piece.width / 2 + tolerance && Math.abs(y) < piece.depth / 2 + tolerance;
  })?.[0];
}
