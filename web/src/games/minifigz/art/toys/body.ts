/** The shape of anything that is not a person, and the pieces that several share. */

import type { Look } from "../look";
import { BARK, GUN, INK, oval, type Shape, STEEL, WHITE } from "../paint";
import type { Palette } from "./palette";

export type Point = readonly [x: number, y: number];

/** A piece that comes off whole in a wreck, after the point that it spins about. */
export type Part = readonly [x: number, y: number, ...shapes: Shape[]];

/** It stands on the origin and faces right. */
export type Body = {
  parts: Part[];
  /** Drawn over the riders: a door, the side of a cart. */
  front?: Part[];
  /** Gone from a wreck: a flame, a rope. */
  passing?: Shape[];
  emblem: readonly [x: number, y: number, size: number];
  /** Where riders' feet go. */
  seats: Point[];
  /** Where its own gadgets are fixed. */
  rack: Point;
  /** The top of its head or roof. */
  top: Point;
  /** Its big weapons are already part of the drawing. */
  shows?: "melee" | "ranged" | "both";
  /** It needs no wings added to look as if it flies. */
  winged?: boolean;
  halfWidth: number;
};

export type Mould = (palette: Palette, look: Look) => Body;

export const wheel = (x: number, r: number, hub = STEEL): Part => [
  x,
  -r,
  [GUN, oval(x, -r, r)],
  [hub, oval(x, -r, r * 0.42)],
];

export const cartWheel = (x: number, r: number, rim = "#d9a566"): Part => [
  x,
  -r,
  [rim, oval(x, -r, r)],
  ["#f1d9a8", oval(x, -r, r - 9)],
  [BARK, `M${x - r + 9} ${-r}H${x + r - 9}M${x} -9V${9 - 2 * r}`, 5],
  [GUN, oval(x, -r, 5)],
];

export function eye({ fallen }: Palette, x: number, y: number, r = 9, white = WHITE): Shape[] {
  const pupil: Shape = fallen
    ? [INK, `M${x - 6} ${y - 6}l12 12m0-12-12 12`, 4]
    : [INK, `M${x + 2} ${y}v1`, r * 0.85];
  return [[white, oval(x, y, r)], pupil];
}

/** A row of teeth, which point up if `length` is negative. */
export const teeth = (x: number, y: number, count: number, length = 12): Shape => [
  WHITE,
  `M${x} ${y}${`l6 ${length} 6 ${-length}`.repeat(count)}Z`,
];
