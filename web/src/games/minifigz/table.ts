/** The table's types, and small look-ups in its view. */

import { type Table, useTable } from "@shell";
import type { BattleView, Command, FigureView, Previews, Tools } from "./types.gen";

export type View = BattleView;
export type T = Table<View, Command, Previews, Tools>;
export type Point = [number, number];

export const useBattle = () => useTable<T>();

/** Whether this seat gives a side its orders. */
export function runs({ view, me, isHost }: T, number: number | null): boolean {
  const side = number === null ? undefined : view.sides[number];
  if (!side || me === null) return false;
  return view.floor || (!side.bot && (side.seat ? side.seat === me : isHost));
}

/** Whether this seat may set a side up, or hand it over. */
export function owns({ view, me, isHost }: T, side: number): boolean {
  return me !== null && (view.floor || isHost || view.sides[side].seat === me);
}

export const kitOf = (view: View, figure: FigureView) => view.kits[figure.kit];
export const spot = ({ x, y }: { x: number; y: number }): Point => [x, y];
export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const inches = (length: number) => `${Number(length.toFixed(1))}″`;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const title = (view: View, id: number) =>
  `${view.sides[view.figures[id].side].name} ${view.figures[id].name}`;

export const baseOf = (view: View, figure: FigureView) => view.figures[figure.riding ?? figure.id];
export const ridersOf = (view: View, mount: FigureView) =>
  view.figures.filter((figure) => figure.riding === mount.id && figure.blocks);

/** Everyone on one base, riders first. */
export function stackOf(view: View, figure: FigureView): FigureView[] {
  const base = baseOf(view, figure);
  return [...ridersOf(view, base), base];
}

/** The figures that take up ground. */
export const bases = (view: View) =>
  view.figures.filter((figure) => figure.blocks && figure.riding == null);

export function nearest<Thing>(things: Thing[], away: (thing: Thing) => number, within: number) {
  return things
    .filter((thing) => away(thing) <= within)
    .sort((a, b) => away(a) - away(b))
    .at(0);
}

/** A figure is drawn standing, so its middle is a little above that of its base. */
export const figureAt = (figures: FigureView[], at: Point, slack: number) =>
  nearest(figures, ({ x, y, radius }) => apart([x, y - 0.3], at) - radius - 0.2, slack);

export const toggled = <Thing>(things: Thing[], thing: Thing) =>
  things.includes(thing) ? things.filter((each) => each !== thing) : [...things, thing];

export const boxed = ({ x, y }: FigureView, from: Point, to: Point) =>
  (x - from[0]) * (x - to[0]) <= 0 && (y - from[1]) * (y - to[1]) <= 0;

export const tidy = (point: number[]) => point.map((n) => Math.round(n * 100) / 100) as Point;
export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));
