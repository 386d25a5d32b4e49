/**
 * Traces the map's lines. The server says how each bends, which lane it keeps and what it must
 * stay clear of. They are traced here because a drag and the close-up both move their ends.
 */

import { COURSE_STEPS, FEELINGS, RIM_GAP } from "../../../constants.gen";
import type { Link, PersonView } from "../../../types.gen";

export type Place = { x: number; y: number };
export type Box = Place & { width: number; height: number };
/** Someone at the end of a line. */
export type End = Pick<PersonView, "x" | "y" | "radius" | "keep_clear">;

/** The least that the screen shows each way from the centre, which takes in the first rings. */
const MIN_REACH = { x: 440, y: 230 };
const MARGIN = { side: 100, top: 56, bottom: 92 };

export const isTie = (kind: Link["kind"]) => !FEELINGS.some((feeling) => feeling === kind);

function covers(person: End, { x, y }: Place): boolean {
  const across = x - person.x;
  const down = y - person.y;
  if (Math.hypot(across, down) < person.radius + RIM_GAP) return true;
  return person.keep_clear.some(
    ([halfWidth, top, bottom]) => Math.abs(across) < halfWidth && top < down && down < bottom,
  );
}

/** Points along a line from `a` to `b`, clear of both. */
export function course(a: End, b: End, { bend, lane }: { bend: number; lane: number }): Place[] {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const normal = { x: (a.y - b.y) / length, y: (b.x - a.x) / length };
  const points = Array.from({ length: COURSE_STEPS + 1 }, (_, step) => {
    const share = step / COURSE_STEPS;
    const aside = lane + 2 * share * (1 - share) * bend * length;
    return {
      x: a.x + (b.x - a.x) * share + normal.x * aside,
      y: a.y + (b.y - a.y) * share + normal.y * aside,
    };
  });
  const clear = points.filter((each) => !covers(a, each) && !covers(b, each));
  // Two people who stand on each other still get a stub.
  const middle = COURSE_STEPS / 2;
  return clear.length > 1 ? clear : points.slice(middle - 1, middle + 2);
}

const rounded = ({ x, y }: Place) => `${Math.round(x)} ${Math.round(y)}`;

/** The SVG path through a course, and the transform that puts an arrowhead on its end. */
export function curve(points: Place[]): { path: string; head: string } {
  const last = points.length - 1;
  const from = points[0];
  const to = points[last];
  const beforeMiddle = points[Math.floor(last / 2)];
  const afterMiddle = points[Math.ceil(last / 2)];
  const control = {
    x: beforeMiddle.x + afterMiddle.x - (from.x + to.x) / 2,
    y: beforeMiddle.y + afterMiddle.y - (from.y + to.y) / 2,
  };
  const degrees = (Math.atan2(to.y - control.y, to.x - control.x) * 180) / Math.PI;
  return {
    path: `M${rounded(from)}Q${rounded(control)} ${rounded(to)}`,
    head: `translate(${rounded(to)}) rotate(${Math.round(degrees)})`,
  };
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
