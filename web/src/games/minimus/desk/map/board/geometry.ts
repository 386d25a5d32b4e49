/** Places, the frame round them, and the part of a line that shows between two people. */

import { COURSE_STEP, FEELINGS, RIM_GAP } from "../../../constants.gen";
import type { Link, PersonView } from "../../../types.gen";

export type Place = { x: number; y: number };
export type Box = Place & { width: number; height: number };
/** Someone at the end of a line. */
export type End = Pick<PersonView, "x" | "y" | "radius" | "keep_clear">;

/** The least that the screen shows each way from the centre, which takes in the first rings. */
const MIN_REACH = { x: 440, y: 230 };
const MARGIN = { side: 100, top: 56, bottom: 92 };

export const isTie = (kind: Link["kind"]) => !FEELINGS.some((feeling) => feeling === kind);

export const distance = (a: Place, b: Place) => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);

export const between = (a: Place, b: Place, share: number): Place => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function direction(a: Place, b: Place): Place {
  const length = distance(a, b) || 1;
  return { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
}

export const legsOf = (points: Place[]) => points.slice(1).map((to, index) => [points[index], to]);

export function covers(person: End, { x, y }: Place): boolean {
  const across = x - person.x;
  const down = y - person.y;
  if (Math.hypot(across, down) < person.radius + RIM_GAP) return true;
  return person.keep_clear.some(
    ([halfWidth, top, bottom]) => Math.abs(across) < halfWidth && top < down && down < bottom,
  );
}

/** The line that runs `lane` to the right of a route. */
export const beside = (route: Place[], lane: number) =>
  route.map((place, index) => {
    const heading = direction(route[index - 1] ?? place, route[index + 1] ?? place);
    return { x: place.x - heading.y * lane, y: place.y + heading.x * lane };
  });

/** The part of a line that is clear of the people at its ends. */
export function course(line: Place[], a: End, b: End): Place[] {
  const clear = legsOf(line)
    .flatMap(([from, to]) => {
      const steps = Math.ceil(distance(from, to) / COURSE_STEP);
      return Array.from({ length: steps }, (_, step) => ({
        place: between(from, to, step / steps),
        isCorner: step === 0,
      }));
    })
    .filter(({ place }) => !covers(a, place) && !covers(b, place));
  // Two people who stand on each other still get a stub.
  if (clear.length < 2)
    return [0.45, 0.55].map((share) => between(line[0], line[line.length - 1], share));
  return clear
    .filter(({ isCorner }, index) => isCorner || index === 0 || index === clear.length - 1)
    .map(({ place }) => place);
}

const rounded = ({ x, y }: Place) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const pathOf = (points: Place[]) => `M${points.map(rounded).join("L")}`;

/** The transform that puts an arrowhead on the end of a line. */
export function headOf(points: Place[]): string {
  const [before, end] = points.slice(-2);
  const degrees = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  return `translate(${rounded(end)}) rotate(${Math.round(degrees)})`;
}

/** A box round everyone. It has a least size, so that a small map does not loom or jump. */
export function frame(people: Place[]): Box {
  const xs = people.map(({ x }) => x);
  const ys = people.map(({ y }) => y);
  const left = Math.min(-MIN_REACH.x, ...xs) - MARGIN.side;
  const right = Math.max(MIN_REACH.x, ...xs) + MARGIN.side;
  const top = Math.min(-MIN_REACH.y, ...ys) - MARGIN.top;
  const bottom = Math.max(MIN_REACH.y, ...ys) + MARGIN.bottom;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const viewBox = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;
