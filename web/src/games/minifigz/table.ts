/** The table's types, and small look-ups in its view. */

import { type Table, useTable } from "@shell";
import type { BattleView, Command, FigureView, Previews, Tools } from "./types.gen";

export type View = BattleView;
export type T = Table<View, Command, Previews, Tools>;

export const useBattle = () => useTable<T>();

/** The figure with this id, if there is an id and such a figure. */
export const figureOf = (view: View, id: number | null | undefined): FigureView | undefined =>
  id == null ? undefined : view.figures[id];

export const kitOf = (view: View, figure: FigureView) => view.kits[figure.kit];
export function canRam(view: View, figure: FigureView) {
  const base = baseOf(view, figure);
  return !!base.big && !kitOf(view, base).look.flying;
}
export const canShoot = (view: View, figure: FigureView) =>
  kitOf(view, figure).weapons.some(({ melee }) => !melee);

/** With its side, as in "Red Rita". */
export const fullName = (view: View, id: number) =>
  `${view.sides[view.figures[id].side].name} ${view.figures[id].name}`;

/** The figure whose base this one is on: its mount, or itself. */
export const baseOf = (view: View, figure: FigureView) => view.figures[figure.riding ?? figure.id];
export const ridersOf = (view: View, mount: FigureView) =>
  view.figures.filter((figure) => figure.riding === mount.id && figure.blocks);

/** The bases that these figures are on, each once. */
export const basesOf = (view: View, figures: FigureView[]) => [
  ...new Set(figures.map((figure) => baseOf(view, figure))),
];

/** Everyone on one base, riders first. */
export function stackOf(view: View, figure: FigureView): FigureView[] {
  const base = baseOf(view, figure);
  return [...ridersOf(view, base), base];
}

/** The figures that take up ground. */
export const bases = (view: View) =>
  view.figures.filter((figure) => figure.blocks && figure.riding == null);
