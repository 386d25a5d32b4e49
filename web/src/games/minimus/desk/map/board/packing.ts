/** The map turned upright and packed to a phone's width, where every name can be read. */

import type { Box, End } from "./geometry";

/** A phone of 360 pixels draws this at about half size. */
const WIDTH = 660;
const MARGIN = 14;
/** Room for lines to pass, between one person and the next. */
const GAP = { across: 26, down: 44 };
/** The least that a person takes up to each side, however short their name. */
const MIN_HALF_WIDTH = 52;
const PLACES_ACROSS = 24;
/** How much further down someone would rather go than one unit aside. */
const SIDE_COST = 0.8;
/** Neighbours on one row stand this much apart in height, so that lines can pass them. */
const STAGGER = 8;

function extentOf({ radius, keep_clear }: End) {
  return {
    half: Math.max(MIN_HALF_WIDTH, ...keep_clear.map(([half]) => half)),
    above: Math.max(radius, ...keep_clear.map(([, top]) => -top)),
    below: Math.max(radius, ...keep_clear.map(([, , bottom]) => bottom)),
  };
}

/**
 * The map's left becomes the top, and its top the right. Only places count, so that drawing a link
 * moves nobody.
 */
export function upright<P extends End>(people: P[]): { people: P[]; box: Box } {
  const top = Math.min(...people.map(({ y }) => y));
  const height = Math.max(...people.map(({ y }) => y)) - top;
  const placed = new Map<P, { x: number; y: number } & ReturnType<typeof extentOf>>();
  let floor = 0;
  for (const person of people.toSorted((a, b) => a.x - b.x || a.y - b.y)) {
    const extent = extentOf(person);
    const across = (share: number) => extent.half + share * (WIDTH - 2 * extent.half);
    const wanted = across(height ? 1 - (person.y - top) / height : 0.5);
    const places = Array.from({ length: PLACES_ACROSS + 1 }, (_, step) => {
      const x = Math.round(across(step / PLACES_ACROSS));
      const under = [...placed.values()]
        .filter((each) => Math.abs(each.x - x) < each.half + extent.half + GAP.across)
        .map((each) => each.y + each.below + GAP.down);
      const y = Math.max(floor, Math.max(0, ...under) + extent.above);
      return { x, y, cost: y + SIDE_COST * Math.abs(x - wanted) };
    });
    const { x, y } = places.reduce((best, each) => (each.cost < best.cost ? each : best));
    placed.set(person, { x, y, ...extent });
    floor = y + STAGGER;
  }
  const bottom = Math.max(0, ...[...placed.values()].map(({ y, below }) => y + below));
  return {
    people: people.map((each) => {
      const { x, y } = placed.get(each) ?? each;
      return { ...each, x, y };
    }),
    box: { x: -MARGIN, y: -MARGIN, width: WIDTH + 2 * MARGIN, height: bottom + 2 * MARGIN },
  };
}
