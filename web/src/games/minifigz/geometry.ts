/** Points on the field, in inches. */

import type { FigureView } from "./types.gen";

export type Point = [number, number];

export const spot = ({ x, y }: { x: number; y: number }): Point => [x, y];
export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export function nearest<Thing>(things: Thing[], away: (thing: Thing) => number, within: number) {
  return things
    .filter((thing) => away(thing) <= within)
    .sort((a, b) => away(a) - away(b))
    .at(0);
}

export const boxed = ({ x, y }: FigureView, from: Point, to: Point) =>
  (x - from[0]) * (x - to[0]) <= 0 && (y - from[1]) * (y - to[1]) <= 0;

export const tidy = (point: number[]) => point.map((n) => Math.round(n * 100) / 100) as Point;
