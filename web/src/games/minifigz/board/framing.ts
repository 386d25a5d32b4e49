/** The camera's arithmetic: which shot shows what, on a screen of a given size. */

import { clamp } from "@shell";
import { type Box, minus, type Point, pointOf } from "../shared/geometry";
import { bases, type View } from "../table";
import type { Field } from "../types.gen";
import { crowdAt, type Disc, tightest } from "./crowds";

/** The middle of the screen in inches, and the pixels to an inch. */
export type Shot = { x: number; y: number; scale: number };
/** In pixels. It is `touched` if fingers work it. */
export type ScreenSize = { width: number; height: number; touched?: boolean };

const MAX_SCALE = 140;
/** At fewer pixels to the inch than this, a figure is too small to make out or to tap. */
export const LEGIBLE_SCALE = 9;
/** Of the scale that just shows the whole field. */
const FURTHEST_ZOOM = 0.8;
const MARGIN = 2;
const MIN_INCHES_ACROSS = 17;
/** Pixels between the middles of neighbours: too few to pick one out, and enough to spare. */
const TOO_TIGHT = { finger: 24, mouse: 14 };
const ROOMY = 40;
/** Inches of ground kept in sight round a crowd. */
const CROWD_MARGIN = 1.2;

/** The field with its rim, and room for the heads of those at its far edge. */
export const wholeField = (field: Field): Box => ({
  left: -0.9,
  top: -1.4,
  right: field.width + 0.9,
  bottom: field.depth + 0.9,
});

function boxAround(field: Field, discs: Disc[], margin: number, least = MIN_INCHES_ACROSS): Box {
  const all = wholeField(field);
  if (!discs.length) return all;
  const span = (axis: "x" | "y", low: number, high: number) => {
    const from = Math.min(...discs.map((disc) => disc[axis] - disc.radius)) - margin;
    const to = Math.max(...discs.map((disc) => disc[axis] + disc.radius)) + margin;
    const spare = Math.max(0, least - (to - from)) / 2;
    return [Math.max(low, from - spare), Math.min(high, to + spare)];
  };
  const [left, right] = span("x", all.left, all.right);
  const [top, bottom] = span("y", all.top, all.bottom);
  return { left, top, right, bottom };
}

/** The closest shot that shows all of `box`, unless that is further off than `minScale`. */
export function shotOf(box: Box, field: Field, screen: ScreenSize, minScale = 0): Shot {
  const fitting = Math.min(
    screen.width / (box.right - box.left),
    screen.height / (box.bottom - box.top),
  );
  const scale = Math.max(minScale, fitting);
  // Spare room goes to more of the field before it goes to the table around it.
  const keptWithin = (middle: number, low: number, high: number, pixels: number) => {
    const half = pixels / 2 / scale;
    return high - low < 2 * half ? (low + high) / 2 : clamp(middle, low + half, high - half);
  };
  const all = wholeField(field);
  const x = keptWithin((box.left + box.right) / 2, all.left, all.right, screen.width);
  const y = keptWithin((box.top + box.bottom) / 2, all.top, all.bottom, screen.height);
  return { x, y, scale };
}

type Fight = {
  subjects: Disc[];
  box: Box;
  /** The one side that is followed, if not all are. */
  side: number | null;
};

/** What to keep on screen: everyone or, if they would be too small, the side that is to play. */
export function fightIn(view: View, screen: ScreenSize): Fight {
  const { field, active } = view;
  const everyone: Disc[] = bases(view);
  if (view.rules.goal === "hold" && view.turn) {
    const [x, y] = field.flag;
    everyone.push({ x, y, radius: 1 });
  }
  const box = boxAround(field, everyone, MARGIN);
  if (active === null || shotOf(box, field, screen).scale >= LEGIBLE_SCALE)
    return { subjects: everyone, box, side: null };
  const subjects = bases(view).filter(({ side }) => side === active);
  return { subjects, box: boxAround(field, subjects, 3 * MARGIN), side: active };
}

/** A shot close enough to pick out each of a crowd, if at `scale` they are a heap. */
function closeUpOf(crowd: Disc[], field: Field, screen: ScreenSize, scale: number) {
  const gap = tightest(crowd);
  const tooTight = TOO_TIGHT[screen.touched ? "finger" : "mouse"];
  if (gap * scale >= tooTight) return undefined;
  const across = Math.min(screen.width, screen.height) / Math.min(MAX_SCALE, ROOMY / gap);
  const box = boxAround(field, crowd, CROWD_MARGIN, across);
  return shotOf(box, field, screen, Math.min(MAX_SCALE, (tooTight + 1) / gap));
}

/** The close-up that the figure on a point needs, if it needs one at `scale`. */
export const closeUpAt = (at: Point, view: View, screen: ScreenSize, scale: number) =>
  closeUpOf(crowdAt(at, bases(view)), view.field, screen, scale);

/** The close-up of a melee that most of those still standing are in, if it needs one. */
export function closeUpOfMelee(view: View, screen: ScreenSize, scale: number) {
  const everyone = bases(view);
  const melee = everyone
    .map((each) => crowdAt(pointOf(each), everyone))
    .find(
      (crowd) =>
        2 * crowd.length > everyone.length && crowd.some(({ side }) => side !== crowd[0].side),
    );
  return melee && closeUpOf(melee, view.field, screen, scale);
}

/** The least pan that brings a point `margin` pixels inside the edge, if one is needed. */
export function pannedTo(shot: Shot, [x, y]: Point, screen: ScreenSize, margin: number) {
  if (!shot.scale) return undefined;
  const across = Math.max(0, screen.width / 2 - margin) / shot.scale;
  const down = Math.max(0, screen.height / 2 - margin) / shot.scale;
  const panned: Shot = {
    x: clamp(shot.x, x - across, x + across),
    y: clamp(shot.y, y - down, y + down),
    scale: shot.scale,
  };
  return panned.x === shot.x && panned.y === shot.y ? undefined : panned;
}

/** What is under a point on screen, which is given in pixels from the middle. */
export const pointUnder = (shot: Shot, [x, y]: Point): Point => [
  shot.x + x / shot.scale,
  shot.y + y / shot.scale,
];

/** What was under `from` comes to be under `to`. Both are in pixels from the screen's middle. */
type Gesture = { factor: number; from?: Point; to?: Point };

/** The shot after a zoom by `factor`, a pan, or both at once. */
export function shifted(shot: Shot, gesture: Gesture, field: Field, screen: ScreenSize): Shot {
  const { factor, from, to } = gesture;
  const minScale = shotOf(wholeField(field), field, screen).scale * FURTHEST_ZOOM;
  const zoomed = { ...shot, scale: clamp(shot.scale * factor, minScale, MAX_SCALE) };
  if (!from || !to) return zoomed;
  const [right, down] = minus(pointUnder(shot, from), pointUnder(zoomed, to));
  return {
    x: clamp(zoomed.x + right, 0, field.width),
    y: clamp(zoomed.y + down, 0, field.depth),
    scale: zoomed.scale,
  };
}

/** A frame of a glide that slows as it arrives. `progress` runs from 0 to 1. */
export function partWay(from: Shot, to: Shot, progress: number): Shot {
  const eased = progress * (2 - progress);
  const mix = (part: keyof Shot) => from[part] + (to[part] - from[part]) * eased;
  return { x: mix("x"), y: mix("y"), scale: mix("scale") };
}
