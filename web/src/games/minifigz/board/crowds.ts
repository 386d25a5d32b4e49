/** Figures that stand close together: how large each may be drawn, and who is in the crowd. */

import { distance, type Point, pointOf } from "../shared/geometry";

export type Disc = { x: number; y: number; radius: number };

/** Bases with less than this between them are in one crowd. It is more than the usual reach. */
const ELBOW_ROOM = 1.3;
/** A crowd is not followed further than this from where it was asked about. */
const WIDEST = 5;
/** At life size, how far a figure stands above its base, and how much wider it is. */
const HEADROOM = 0.6;
const GIRTH = 1.2;

const apart = (one: Disc, other: Disc) => distance(pointOf(one), pointOf(other));

/** How many times life size a figure can be drawn before it hides a neighbour. */
export function roomFor(figure: Disc, all: Disc[]): number {
  let room = Infinity;
  for (const other of all) {
    if (other === figure) continue;
    const bases = figure.radius + other.radius;
    const across = Math.abs(other.x - figure.x) / (bases * GIRTH);
    const down = Math.abs(other.y - figure.y) / (bases + HEADROOM);
    room = Math.min(room, Math.max(across, down));
  }
  return room;
}

/** The figure whose base is on a point, and those who stand elbow to elbow with it. */
export function crowdAt<Figure extends Disc>(at: Point, all: Figure[]): Figure[] {
  const near = all.filter((each) => distance(pointOf(each), at) < WIDEST);
  const crowd = new Set(near.filter((each) => distance(pointOf(each), at) <= each.radius));
  for (const member of crowd)
    for (const each of near)
      if (apart(member, each) - member.radius - each.radius < ELBOW_ROOM) crowd.add(each);
  return [...crowd];
}

/** The inches between the middles of the nearest two. */
export const tightest = (crowd: Disc[]) =>
  Math.min(...crowd.flatMap((one, n) => crowd.slice(n + 1).map((other) => apart(one, other))));
