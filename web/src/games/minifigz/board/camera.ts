/** Which part of the field is on screen. It follows the fight until someone moves it by hand. */

import { clamp, useReducedMotion } from "@shell";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../geometry";
import { bases, type View } from "../table";

/** The middle of the screen in inches, and the pixels to an inch. */
type Shot = { x: number; y: number; scale: number };
type Box = [left: number, top: number, right: number, bottom: number];
type Thing = { x: number; y: number; radius: number };
type Mode = "fight" | "field" | "by hand";

const CLOSEST = 140;
/** At fewer pixels to the inch than this, a figure is too small to make out or to tap. */
const LEGIBLE = 9;
const GLIDE_MS = 450;
const MARGIN = 2;
const LEAST_ACROSS = 17;
const ROOM_FOR_A_LABEL = 44;
/** The pixels at the bottom that the ruler and zoom buttons float over. */
const ROOM_FOR_TOOLS = 26;

const wholeField = ({ field }: View): Box => [-0.9, -1.4, field.width + 0.9, field.depth + 0.9];

function everyone(view: View): Thing[] {
  const [x, y] = view.field.flag;
  return [
    ...bases(view),
    ...(view.rules.goal === "hold" && view.turn ? [{ x, y, radius: 1 }] : []),
  ];
}

function around(view: View, things: Thing[], margin = MARGIN): Box {
  const all = wholeField(view);
  if (!things.length) return all;
  const span = (axis: "x" | "y", low: number, high: number) => {
    const from = Math.min(...things.map((thing) => thing[axis] - thing.radius)) - margin;
    const to = Math.max(...things.map((thing) => thing[axis] + thing.radius)) + margin;
    const spare = Math.max(0, LEAST_ACROSS - (to - from)) / 2;
    return [Math.max(low, from - spare), Math.min(high, to + spare)];
  };
  const [left, right] = span("x", all[0], all[2]);
  const [top, bottom] = span("y", all[1], all[3]);
  return [left, top, right, bottom];
}

export type Camera = ReturnType<typeof useCamera>;

/** Each phase frames the fight afresh. `look` is a point to keep in sight. */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  view: View,
  whole: boolean,
  look?: Point | null,
) {
  const [[width, height], setSize] = useState([0, 0]);
  const [shot, setShot] = useState<Shot>({ x: 0, y: 0, scale: 0 });
  const [mode, setMode] = useState<Mode>(whole ? "field" : "fight");
  const now = useRef(shot);
  const goal = useRef(shot);
  const gliding = useRef(0);
  const still = useReducedMotion();

  function framing([left, top, right, bottom]: Box, smallest = 0): Shot {
    const clear = Math.max(1, height - ROOM_FOR_TOOLS);
    const scale = Math.max(smallest, Math.min(width / (right - left), clear / (bottom - top)));
    const [least, first, most, last] = wholeField(view);
    // Spare room goes to more of the field before it goes to the table around it.
    const within = (middle: number, low: number, high: number, half: number) =>
      high - low < 2 * half ? (low + high) / 2 : clamp(middle, low + half, high - half);
    return {
      x: within((left + right) / 2, least, most, width / 2 / scale),
      y: within((top + bottom) / 2, first, last, clear / 2 / scale) + ROOM_FOR_TOOLS / 2 / scale,
      scale,
    };
  }

  function cut(next: Shot) {
    now.current = next;
    setShot(next);
  }

  function halt() {
    cancelAnimationFrame(gliding.current);
    goal.current = now.current;
  }

  function glide(to: Shot) {
    halt();
    goal.current = to;
    const from = now.current;
    if (still || !from.scale) return cut(to);
    const began = performance.now();
    const step = () => {
      const gone = Math.min(1, (performance.now() - began) / GLIDE_MS);
      const mix = (part: keyof Shot) => from[part] + (to[part] - from[part]) * gone * (2 - gone);
      cut({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      if (gone < 1) gliding.current = requestAnimationFrame(step);
    };
    step();
  }

  /** The least pan that brings a point this many pixels inside the edge, if one is needed. */
  function panTo([x, y]: Point, margin: number): Shot | undefined {
    const from = goal.current;
    if (!from.scale) return undefined;
    const [across, down] = [width, height].map(
      (side) => Math.max(0, side / 2 - margin) / from.scale,
    );
    const to = {
      ...from,
      x: clamp(from.x, x - across, x + across),
      y: clamp(from.y, y - down, y + down),
    };
    return to.x === from.x && to.y === from.y ? undefined : to;
  }

  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const measure = () => setSize([box.clientWidth, box.clientHeight]);
    const watcher = new ResizeObserver(measure);
    watcher.observe(box);
    measure();
    return () => {
      watcher.disconnect();
      halt();
    };
  }, []);

  const sprawling = framing(around(view, everyone(view))).scale < LEGIBLE;
  const followed = sprawling ? view.active : null;
  const cast =
    followed === null ? everyone(view) : bases(view).filter(({ side }) => side === followed);
  const fight = around(view, cast, followed === null ? MARGIN : 3 * MARGIN);
  const reframe = () => {
    if (width && height && mode !== "by hand")
      glide(mode === "field" ? framing(wholeField(view)) : framing(fight, LEGIBLE));
  };
  const { field } = view;
  const scene = `${field.width} ${field.depth} ${view.turn} ${view.phase === "attack"} ${view.figures.length} ${followed}`;
  useLayoutEffect(reframe, [mode, width, height, scene]);
  useLayoutEffect(() => setMode(whole ? "field" : "fight"), [whole]);
  useLayoutEffect(() => {
    if (framing(fight).scale >= LEGIBLE && cast.some(({ x, y }) => panTo([x, y - 0.4], 16)))
      reframe();
  }, [view]);
  useLayoutEffect(() => {
    const pan = look && panTo([look[0], look[1] - 0.6], ROOM_FOR_A_LABEL);
    if (pan) glide(pan);
  }, [look?.[0], look?.[1], width, height]);

  /** From a place in the window to inches. */
  function toField([x, y]: Point, from = now.current): Point {
    const box = (element.current as HTMLElement).getBoundingClientRect();
    return [
      from.x + (x - box.left - box.width / 2) / from.scale,
      from.y + (y - box.top - box.height / 2) / from.scale,
    ];
  }

  /** Zooms by `factor`, and brings what is under `from` in the window to `to`. */
  function shift(factor: number, from?: Point, to = from) {
    halt();
    const furthest = framing(wholeField(view)).scale * 0.8;
    const next = { ...now.current, scale: clamp(now.current.scale * factor, furthest, CLOSEST) };
    if (from && to) {
      const [held, under] = [toField(from), toField(to, next)];
      next.x = clamp(next.x + held[0] - under[0], 0, field.width);
      next.y = clamp(next.y + held[1] - under[1], 0, field.depth);
    }
    setMode("by hand");
    goal.current = next;
    cut(next);
  }

  const textSize = useMemo(
    () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
    [width],
  );
  const scale = shot.scale || 1;
  const [across, down] = [(width || 1) / scale, (height || 1) / scale];
  const [left, top] = [shot.x - across / 2, shot.y - down / 2];
  return {
    scale,
    /** The inches in one pixel, which counts for more where the text is larger, as on a TV. */
    dot: textSize / scale,
    mode,
    edges: { left, top, right: left + across, bottom: top + down },
    viewBox: `${left} ${top} ${across} ${down}`,
    toField,
    shift,
    halt,
    fit: () => setMode(mode === "fight" ? "field" : "fight"),
  };
}
