/** Which part of the field is on screen. It follows the fight until someone moves it by hand. */

import { useReducedMotion } from "@shell";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { minus, type Point, plus } from "../shared/geometry";
import type { View } from "../table";
import {
  fightIn,
  LEGIBLE_SCALE,
  pannedTo,
  partWay,
  pointUnder,
  type ScreenSize,
  type Shot,
  shifted,
  shotOf,
  wholeField,
} from "./framing";

type Mode = "fight" | "field" | "by hand";

const GLIDE_MS = 450;
/** Pixels to keep clear of the screen's edge. */
const ROOM_FOR_A_LABEL = 44;
const ROOM_FOR_A_FIGURE = 16;
const NO_SHOT: Shot = { x: 0, y: 0, scale: 0 };

export type Camera = ReturnType<typeof useCamera>;

function useSize(element: RefObject<HTMLElement | null>): ScreenSize {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** A shot that can glide to another. `now` and `goal` are current between renders too. */
function useGlidingShot() {
  const [shot, setShot] = useState(NO_SHOT);
  const now = useRef(shot);
  const goal = useRef(shot);
  const frameRequest = useRef(0);
  const reducedMotion = useReducedMotion();

  function show(next: Shot) {
    now.current = next;
    setShot(next);
  }

  function halt() {
    cancelAnimationFrame(frameRequest.current);
    goal.current = now.current;
  }

  function cutTo(to: Shot) {
    show(to);
    halt();
  }

  function glideTo(to: Shot) {
    const from = now.current;
    if (reducedMotion || !from.scale) return cutTo(to);
    halt();
    goal.current = to;
    const began = performance.now();
    const step = () => {
      const progress = Math.min(1, (performance.now() - began) / GLIDE_MS);
      show(partWay(from, to, progress));
      if (progress < 1) frameRequest.current = requestAnimationFrame(step);
    };
    step();
  }

  useLayoutEffect(() => halt, []);
  return { shot, now, goal, halt, cutTo, glideTo };
}

/** Each phase frames the fight afresh. `look` is a point to keep in sight. */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  view: View,
  whole: boolean,
  look?: Point | null,
) {
  const { field } = view;
  const screen = useSize(element);
  const { width, height } = screen;
  const { shot, now, goal, halt, cutTo, glideTo } = useGlidingShot();
  const [mode, setMode] = useState<Mode>(whole ? "field" : "fight");
  const fight = fightIn(view, screen);

  function reframe() {
    if (!width || !height) return;
    if (mode === "field") glideTo(shotOf(wholeField(field), field, screen));
    if (mode === "fight") glideTo(shotOf(fight.box, field, screen, LEGIBLE_SCALE));
  }

  const attacking = view.phase === "attack";
  const scene = [field.width, field.depth, view.turn, attacking, view.figures.length, fight.side];
  useLayoutEffect(reframe, [mode, width, height, ...scene]);
  useLayoutEffect(() => setMode(whole ? "field" : "fight"), [whole]);
  useLayoutEffect(() => {
    const fits = shotOf(fight.box, field, screen).scale >= LEGIBLE_SCALE;
    const someoneIsOffScreen = fight.subjects.some(({ x, y }) =>
      pannedTo(goal.current, [x, y - 0.4], screen, ROOM_FOR_A_FIGURE),
    );
    if (fits && someoneIsOffScreen) reframe();
  }, [view]);
  useLayoutEffect(() => {
    if (!look) return;
    const panned = pannedTo(goal.current, plus(look, [0, -0.6]), screen, ROOM_FOR_A_LABEL);
    if (panned) glideTo(panned);
  }, [look?.[0], look?.[1], width, height]);

  function fromMiddle(inWindow: Point): Point {
    const box = (element.current as HTMLElement).getBoundingClientRect();
    return minus(inWindow, [box.left + box.width / 2, box.top + box.height / 2]);
  }

  /** Zooms by `factor`, and brings what is under `from` in the window to `to`. */
  function shift(factor: number, from?: Point, to = from) {
    const gesture = { factor, from: from && fromMiddle(from), to: to && fromMiddle(to) };
    setMode("by hand");
    cutTo(shifted(now.current, gesture, field, screen));
  }

  const textSize = useMemo(
    () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
    [width],
  );
  const scale = shot.scale || 1;
  const across = (width || 1) / scale;
  const down = (height || 1) / scale;
  const left = shot.x - across / 2;
  const top = shot.y - down / 2;
  return {
    scale,
    /** A pixel counts for more where the text is larger, as on a TV. */
    inchesPerPixel: textSize / scale,
    mode,
    edges: { left, top, right: left + across, bottom: top + down },
    viewBox: `${left} ${top} ${across} ${down}`,
    /** From a place in the window to inches. */
    toField: (inWindow: Point) => pointUnder(now.current, fromMiddle(inWindow)),
    shift,
    halt,
    /** Changes between following the fight and showing the whole field. */
    toggleMode: () => setMode(mode === "fight" ? "field" : "fight"),
  };
}
