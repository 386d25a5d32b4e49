/** Figures that nothing tells apart share a tile. */

import { ridersOf, type View } from "../../table";
import type { FigureView } from "../../types.gen";

/** The number that a squad gives each of its figures, and so each one's mount. */
const NUMBER = / \d+(?='s |$)/;

export const squadOf = (figure: FigureView) => figure.name.replace(NUMBER, "");

function sortOf(figure: FigureView) {
  const { id, name, x, y, riding, moved, penny, ...rest } = figure;
  if (!figure.blocks) return [figure.side, squadOf(figure), figure.kit];
  return [squadOf(figure), rest, penny ? "acted" : moved];
}

/** In the army's order, and within a squad those with the most left to do come first. */
export function tilesOf(view: View, figures: FigureView[]): FigureView[][] {
  const tiles = new Map<string, FigureView[]>();
  for (const figure of figures) {
    const mount = figure.riding == null ? [] : [view.figures[figure.riding]];
    const key = JSON.stringify([figure, ...mount, ...ridersOf(view, figure)].map(sortOf));
    tiles.set(key, [...(tiles.get(key) ?? []), figure]);
  }
  const squads = figures.map(squadOf);
  const place = ([figure]: FigureView[]) => squads.indexOf(squadOf(figure));
  const spent = ([figure]: FigureView[]) => (figure.blocks ? Number(!!figure.penny) : 2);
  return [...tiles.values()].sort((a, b) => place(a) - place(b) || spent(a) - spent(b));
}

/** The figure that stands for a tile, under the name that all of it shares. */
export const faceOf = (tile: FigureView[]): FigureView =>
  tile.length > 1 ? { ...tile[0], name: `${squadOf(tile[0])} ×${tile.length}` } : tile[0];

/** A tap chooses a whole tile, and each further tap lets one of it go. */
export function oneLessOrAll(chosen: number[], tile: number[]): number[] {
  const last = tile.findLast((id) => chosen.includes(id));
  return last === undefined
    ? [...new Set([...chosen, ...tile])]
    : chosen.filter((id) => id !== last);
}
