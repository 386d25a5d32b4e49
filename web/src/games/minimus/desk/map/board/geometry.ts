/** Shapes on the map. The server's SVG export draws the same ones. */

import type { LinkView, MapBond, PersonView } from "../../../types.gen";

export type Place = { x: number; y: number };
export type Box = Place & { width: number; height: number };

const STEPS = 40;

export const isTie = (kind: string) => kind !== "like" && kind !== "dislike";
export const radius = (person: PersonView) => (person.character || person.antagonist ? 36 : 25);

function covers(person: PersonView, { x, y }: Place): boolean {
  const [across, down, reach] = [x - person.x, y - person.y, radius(person)];
  const wide = 6.2 * Math.max(...person.label.map((line) => line.length)) + 6;
  const name =
    Math.abs(across) < wide && down > reach - 2 && down < reach + 24 * person.label.length + 8;
  const crown = person.antagonist && Math.abs(across) < 26 && down < 0 && down > -72;
  return Math.hypot(across, down) < reach + 8 || name || !!crown;
}

/** Points along a link, clear of both ends. A feeling keeps to its own side of the curve. */
export function course(bond: MapBond, { link }: LinkView, a: PersonView, b: PersonView): Place[] {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const [nx, ny] = [(a.y - b.y) / length, (b.x - a.x) / length];
  const tie = isTie(link.kind);
  const overlaid =
    link.secret &&
    bond.links.some(
      ({ link: other }) =>
        !other.secret && isTie(other.kind) === tie && (tie || other.source === link.source),
    );
  const lane = (tie || bond.links.length === 1 ? 0 : 13) + (overlaid ? 13 : 0);
  const aside = tie || link.source === a.id ? lane : -lane;
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const t = step / STEPS;
    const out = aside + 2 * t * (1 - t) * bond.bend * length;
    return { x: a.x + (b.x - a.x) * t + nx * out, y: a.y + (b.y - a.y) * t + ny * out };
  });
  const clear = points.filter((each) => !covers(a, each) && !covers(b, each));
  const drawn = clear.length > 1 ? clear : points.slice(STEPS / 2 - 1, STEPS / 2 + 2);
  return link.source === a.id ? drawn : drawn.reverse();
}

/** The curve through a course, and where its arrowhead goes. */
export function curve(points: Place[]): { path: string; head: string } {
  const last = points.length - 1;
  const [from, to] = [points[0], points[last]];
  const [early, late] = [points[Math.floor(last / 2)], points[Math.ceil(last / 2)]];
  const cx = early.x + late.x - (from.x + to.x) / 2;
  const cy = early.y + late.y - (from.y + to.y) / 2;
  const angle = (Math.atan2(to.y - cy, to.x - cx) * 180) / Math.PI;
  const at = (x: number, y: number) => `${Math.round(x)} ${Math.round(y)}`;
  return {
    path: `M${at(from.x, from.y)}Q${at(cx, cy)} ${at(to.x, to.y)}`,
    head: `translate(${at(to.x, to.y)}) rotate(${Math.round(angle)})`,
  };
}

/** Everyone, and never less than the first rings, so that a small map does not loom or jump. */
export function frame(people: Place[]): Box {
  const xs = [-440, 440, ...people.map(({ x }) => x)];
  const ys = [-230, 230, ...people.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 100, Math.min(...ys) - 56];
  return { x, y, width: Math.max(...xs) + 100 - x, height: Math.max(...ys) + 92 - y };
}

export const viewBox = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;
