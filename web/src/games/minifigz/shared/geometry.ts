/** Points on the field, in inches. */

export type Point = [x: number, y: number];
export type Box = { left: number; top: number; right: number; bottom: number };

export const pointOf = ({ x, y }: { x: number; y: number }): Point => [x, y];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

/** To a hundredth of an inch, as commands carry points. */
export const rounded = ([x, y]: Point): Point => [
  Math.round(x * 100) / 100,
  Math.round(y * 100) / 100,
];

/** The nearest of the things that are no further than `within`. */
export function nearest<Thing>(
  things: Thing[],
  distanceTo: (thing: Thing) => number,
  within = Infinity,
) {
  return things
    .filter((thing) => distanceTo(thing) <= within)
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .at(0);
}

const isBetween = (value: number, one: number, other: number) =>
  value >= Math.min(one, other) && value <= Math.max(one, other);

/** Whether a thing is in the box that has `from` and `to` as opposite corners. */
export const isInBox = ({ x, y }: { x: number; y: number }, from: Point, to: Point) =>
  isBetween(x, from[0], to[0]) && isBetween(y, from[1], to[1]);
