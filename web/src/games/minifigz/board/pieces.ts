/** What each kind of terrain is called and does, and which piece is where. */

import { capital } from "@shell";
import type { Point } from "../geometry";
import type { Piece } from "../types.gen";

export const EFFECTS: Record<Piece["kind"], string> = {
  rough: "half speed",
  hill: "slow slope, higher on top",
  "low wall": "gives cover, slow to climb",
  wall: "blocks moving and sight",
  building: "blocks moving and sight",
  tree: "blocks moving and sight",
};
const LAYERS = ["hill", "rough", "low wall", "wall", "building", "tree"];
export const nameOf = ({ kind }: Pick<Piece, "kind">) =>
  kind === "rough" ? "Rough ground" : capital(kind);
export const depthOf = (piece: Piece) => (piece.round ? piece.width : piece.depth);

/** A point on the field, measured from a piece's middle along its own sides. */
export function within({ x, y, turn }: Piece, at: Point): Point {
  const [dx, dy, angle] = [at[0] - x, at[1] - y, (-turn * Math.PI) / 180];
  return [dx * Math.cos(angle) - dy * Math.sin(angle), dx * Math.sin(angle) + dy * Math.cos(angle)];
}

export const stacked = (pieces: Piece[]) =>
  [...pieces.entries()].sort(
    ([, a], [, b]) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind) || a.level - b.level,
  );

/** The place in the list of the topmost piece under a point. */
export function pieceAt(pieces: Piece[], at: Point, slack: number): number | undefined {
  return stacked(pieces).findLast(([, piece]) => {
    const [x, y] = within(piece, at);
    if (piece.round) return Math.hypot(x, y) < piece.width / 2 + slack;
    return Math.abs(x) < piece.width / 2 + slack && Math.abs(y) < piece.depth / 2 + slack;
  })?.[0];
}
