/** Scattering small marks over the ground. */

import type { Point } from "../../shared/geometry";

/** Points evenly strewn over a box about the origin, and the same on every screen. */
export function strewn(width: number, depth: number, count: number): Point[] {
  return Array.from({ length: Math.min(400, Math.ceil(count)) }, (_, n) => [
    (((n * 0.7549 + Math.sin(n * 7) * 0.03 + 1.3) % 1) - 0.5) * width,
    (((n * 0.5698 + Math.cos(n * 5) * 0.03 + 1.6) % 1) - 0.5) * depth,
  ]);
}

/** One path that draws `stamp` at each of the spots. */
export const stamped = (spots: Point[], stamp: string) =>
  spots.map(([x, y]) => `M${x.toFixed(2)} ${y.toFixed(2)}${stamp}`).join("");

/** About one in `nth` of the spots. Each `share`, from 0, gets different ones. */
export const oneIn = (spots: Point[], nth: number, share = 0) =>
  spots.filter((_, n) => Math.floor(Math.abs(Math.sin(n * 12.9)) * 997) % nth === share);

export const TUFT = "l-.13-.2m.13.2v-.28m0 .28l.13-.2";
