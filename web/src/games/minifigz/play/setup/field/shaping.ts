/** The terrain editor's arithmetic: where a piece goes, and what its handles do to it. */

import { clamp } from "@shell";
import { inPieceAxes, pieceAt } from "../../../board/drawing/pieces";
import { PieceBounds, TraceCommandBounds } from "../../../constants.gen";
import { distance, minus, type Point, pointOf, rounded } from "../../../shared/geometry";
import { bases, type View } from "../../../table";
import type { Field, Piece } from "../../../types.gen";

/** In radians. A spiral that turns by this much at each step fills a disc evenly. */
const GOLDEN_ANGLE = 2.4;
const SPOTS_TRIED = 200;

const snap = (value: number, step: number) => Number((Math.round(value / step) * step).toFixed(2));

/** The nearest length that a piece's side may have. */
export const pieceLength = (length: number) =>
  clamp(snap(length, 0.1), PieceBounds.width.min, PieceBounds.width.max);

export const keptOnField = (field: Field, [x, y]: Point) =>
  rounded([clamp(x, 0, field.width), clamp(y, 0, field.depth)]);

export function movedTo(field: Field, piece: Piece, to: Point): Piece {
  const [x, y] = keptOnField(field, to);
  return { ...piece, x, y };
}

/** A stroke with no more points than a command may carry. It keeps both its ends. */
export function thinned(stroke: Point[]): Point[] {
  const count = Math.min(stroke.length, TraceCommandBounds.stroke.maxItems);
  const step = (stroke.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, n) => rounded(stroke[Math.round(n * step)]));
}

/** With its top towards a point. */
export function turnedTowards(piece: Piece, [x, y]: Point): Piece {
  const degrees = (Math.atan2(x - piece.x, piece.y - y) * 180) / Math.PI;
  return { ...piece, turn: snap(degrees, 5) };
}

/** After its corner is dragged from one point to another. It grows about its middle. */
export function resized(piece: Piece, from: Point, to: Point): Piece {
  const before = inPieceAxes(piece, from);
  const after = inPieceAxes(piece, to);
  if (piece.round) {
    const across = pieceLength(piece.width + 2 * (Math.hypot(...after) - Math.hypot(...before)));
    return { ...piece, width: across, depth: across };
  }
  const [wider, deeper] = minus(after, before);
  return {
    ...piece,
    width: pieceLength(piece.width + 2 * wider),
    depth: pieceLength(piece.depth + 2 * deeper),
  };
}

/** Where a new piece goes down: on open ground near the middle, and never on the flag. */
export function spotForNew(view: View, shape: Piece): Point {
  const { field } = view;
  const spiral = Array.from({ length: SPOTS_TRIED }, (_, n) => {
    const out = Math.sqrt(n) * 1.6;
    return keptOnField(field, [
      snap(field.width / 2 + Math.cos(n * GOLDEN_ANGLE) * out, 0.5),
      snap(field.depth / 2 + Math.sin(n * GOLDEN_ANGLE) * out, 0.5),
    ]);
  });
  const room = shape.round ? shape.width / 2 : Math.hypot(shape.width, shape.depth) / 2;
  const offTheFlag = spiral.filter((at) => distance(field.flag, at) > room + view.flag_radius);
  const isOpen = (at: Point) =>
    pieceAt(field.pieces, at, room) === undefined &&
    bases(view).every((figure) => distance(pointOf(figure), at) > room + figure.radius);
  return offTheFlag.find(isOpen) ?? offTheFlag[0] ?? spiral[spiral.length - 1];
}
