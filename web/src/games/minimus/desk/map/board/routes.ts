/**
 * Finds each bond a way round the people between its ends. The exported picture does the same in
 * `views/map/routes.py`. Change both.
 */

import { clamp } from "@shell";
import { OUTER_RING, ROUTING } from "../../../constants.gen";
import type { MapBond } from "../../../types.gen";
import { type Box, between, direction, distance, type End, legsOf, type Place } from "./geometry";

type Person = End & { id: string };
/** A place beside a person, through which a line goes round them. */
type Peg = Place & { person: string };
type Edges = [left: number, top: number, right: number, bottom: number];

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const reach = (person: Person, width: number) => person.radius + OUTER_RING + width;

/** How far along the line a place lies, from 0 at `a` to 1 at `b`. */
function shareOf(a: Place, b: Place, { x, y }: Place): number {
  const across = b.x - a.x;
  const down = b.y - a.y;
  return ((x - a.x) * across + (y - a.y) * down) / (across ** 2 + down ** 2 || 1);
}

/** Where a person's name and any crown are. */
const boxesOf = ({ x, y, keep_clear }: Person, margin: number) =>
  keep_clear.map(
    ([half, top, bottom]): Edges => [
      x - (half + margin),
      y + top - margin,
      x + (half + margin),
      y + bottom + margin,
    ],
  );

const cornersOf = ([left, top, right, bottom]: Edges) =>
  [top, bottom].flatMap((y) => [left, right].map((x) => ({ x, y })));

const isOutside = (a: Place, b: Place, [left, top, right, bottom]: Edges) =>
  Math.max(a.x, b.x) < left ||
  Math.min(a.x, b.x) > right ||
  Math.max(a.y, b.y) < top ||
  Math.min(a.y, b.y) > bottom;

/** A line crosses a box if their bounds overlap, and the box has corners on both its sides. */
function crosses(a: Place, b: Place, box: Edges): boolean {
  if (isOutside(a, b, box)) return false;
  const sides = cornersOf(box).map(({ x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
  return Math.min(...sides) < 0 && Math.max(...sides) > 0;
}

/** Points along Bézier curves that join smoothly at the corners. */
function curve(corners: Place[], fullness: number): Place[] {
  const pulled = (index: number, pull: number) => {
    const { x, y } = corners[index];
    if (index === 0 || index === corners.length - 1) return { x, y };
    const heading = direction(corners[index - 1], corners[index + 1]);
    return { x: x + heading.x * pull, y: y + heading.y * pull };
  };
  const points = legsOf(corners).flatMap(([a, b], index) => {
    const pull = fullness * distance(a, b);
    const first = pulled(index, pull);
    const second = pulled(index + 1, -pull);
    return Array.from({ length: ROUTING.steps }, (_, step) => {
      const share = (step + 1) / ROUTING.steps;
      const middle = between(first, second, share);
      const early = between(between(a, first, share), middle, share);
      const late = between(middle, between(second, b, share), share);
      return between(early, late, share);
    });
  });
  return [corners[0], ...points];
}

/** `width` is half of the bond's. `passed` counts the lines that already go round each person. */
function router(people: Person[], width: number, passed: Map<string, number>, within?: Box) {
  /** How long a detour is worth making, to keep a straight line off this person. */
  function toll(a: Place, b: Place, person: Person): number {
    const far = ROUTING.out_of_reach;
    const { x, y } = person;
    if (isOutside(a, b, [x - far, y - far, x + far, y + far])) return 0;
    const nearest = between(a, b, clamp(shareOf(a, b, person), 0, 1));
    const clearance = distance(nearest, person) - reach(person, width);
    if (clearance > far) return 0;
    // The deeper, the dearer: a way that only just fails can still be mended.
    if (clearance < 0)
      return ROUTING.under_person + ROUTING.under_name * Math.floor(-clearance / ROUTING.squeeze);
    const touches =
      clearance < ROUTING.graze || boxesOf(person, width).some((box) => crosses(a, b, box));
    return touches ? ROUTING.under_name : 0;
  }

  function tolls(points: Place[]): number {
    const legs = legsOf(points);
    return sum(
      people.map((each) => legs.reduce((most, [a, b]) => Math.max(most, toll(a, b, each)), 0)),
    );
  }

  function cost(points: Place[]): number {
    const legs = legsOf(points);
    const length = sum(legs.map(([a, b]) => distance(a, b)));
    const headings = legs.map(([a, b]) => direction(a, b));
    const turning = sum(legsOf(headings).map(([a, b]) => 1 - a.x * b.x - a.y * b.y));
    return Math.round(length + ROUTING.right_angle * turning) + tolls(points);
  }

  function pegsRound(a: Place, b: Place, person: Person): Peg[] {
    // Each line passes further out than the last, so that two do not merge.
    const gap = ROUTING.gap + ROUTING.spread * ((passed.get(person.id) ?? 0) % ROUTING.spreads);
    const heading = direction(a, b);
    const near = reach(person, width) + gap;
    const tight = reach(person, width) + ROUTING.squeeze;
    const places = [near, -near, 2 * near, -2 * near, tight, -tight].map((side) => ({
      x: person.x - heading.y * side,
      y: person.y + heading.x * side,
    }));
    return [...places, ...boxesOf(person, width + gap - ROUTING.graze).flatMap(cornersOf)]
      .filter((place) => shareOf(a, b, place) > 0 && shareOf(a, b, place) < 1)
      .filter(({ x }) => !within || (x > within.x + width && x < within.x + within.width - width))
      .filter((place) => people.every((each) => toll(place, place, each) < ROUTING.under_person))
      .map((place) => ({ ...place, person: person.id }));
  }

  /** Goes round whoever is most in the way, and then does the same for each half. */
  function detour(a: Place, b: Place, depth: number, tries = 1): Peg[] {
    const inTheWay = people.map((each) => toll(a, b, each));
    const worthIt = depth > ROUTING.depth_for_faces ? ROUTING.under_name : ROUTING.under_person;
    if (!depth || Math.max(...inTheWay) < worthIt) return [];
    const pegs = pegsRound(a, b, people[inTheWay.indexOf(Math.max(...inTheWay))])
      .map((peg) => ({ peg, cost: cost([a, peg, b]) }))
      .sort((one, other) => one.cost - other.cost);
    let best: Peg[] = [];
    for (const { peg } of pegs.slice(0, tries)) {
      const way = [...detour(a, peg, depth - 1), peg, ...detour(peg, b, depth - 1)];
      if (cost([a, ...way, b]) < cost([a, ...best, b])) best = way;
      if (tolls([a, ...best, b]) < ROUTING.under_person) break;
    }
    return best;
  }

  /** Drops the pegs that later ones made needless. */
  function pulledTight(a: Place, pegs: Peg[], b: Place): Peg[] {
    let kept = pegs;
    for (const peg of pegs) {
      const without = kept.filter((each) => each !== peg);
      if (cost([a, ...without, b]) <= cost([a, ...kept, b])) kept = without;
    }
    return kept;
  }

  /** The fullest curve through the corners that touches nobody whom they avoid. */
  function rounded(corners: Place[]): Place[] {
    if (corners.length === 2) return corners;
    const most = tolls(corners);
    const curves = ROUTING.fullness.map((fullness) => curve(corners, fullness));
    return curves.find((each) => tolls(each) <= most) ?? corners;
  }

  return { detour, pulledTight, rounded };
}

/**
 * Each bond with the people at its ends, and points along its middle from `a` to `b`. Detours stay
 * between the sides of `within`.
 */
export function routes<P extends Person>(people: P[], bonds: MapBond[], within?: Box) {
  const passed = new Map<string, number>();
  const isTangle = bonds.length > ROUTING.tangle;
  const [depth, tries] = isTangle ? [ROUTING.depth_for_faces, 1] : [ROUTING.depth, ROUTING.tries];
  return bonds.flatMap((bond) => {
    const a = people.find(({ id }) => id === bond.a);
    const b = people.find(({ id }) => id === bond.b);
    if (!a || !b) return [];
    const width = Math.max(...bond.links.map(({ lane = 0 }) => Math.abs(lane))) + ROUTING.half_line;
    // There is no way round someone who stands on an end.
    const others = people.filter(
      (each) => Math.min(distance(each, a), distance(each, b)) > reach(each, width),
    );
    const { detour, pulledTight, rounded } = router(others, width, passed, within);
    const pegs = pulledTight(a, detour(a, b, depth, tries), b);
    for (const { person } of pegs) passed.set(person, (passed.get(person) ?? 0) + 1);
    return { bond, a, b, route: rounded([a, ...pegs, b]) };
  });
}
