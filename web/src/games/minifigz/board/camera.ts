/** Which part of the field is on screen. It follows the fight until someone moves it by hand. */

import { useReducedMotion } from "@shell";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { minus, type Point, plus, pointOf } from "../shared/geometry";
import { bases, type View } from "../table";
import {
  closeUpAt,
  closeUpOfMelee,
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

/** A point to keep in sight. */
export type Focus = {
  at: Point;
  /** It is a figure to be told from its neighbours, so a crowd there is shown close up. */
  close?: boolean;
  /** Points that matter with it, such as those it could shoot. */
  around?: Point[];
};

const GLIDE_MS = 450;
/** How long a close-up outlasts its use, so that a move or a blow is seen to its end. */
const LINGER_MS = 1200;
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
  return { ...size, touched: matchMedia("(pointer: coarse)").matches };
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

/**
 * Each phase frames the fight afresh. `look` is what the player has in hand. `news` is where
 * something has just happened, which never moves a camera that the player has moved.
 */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  view: View,
  whole: boolean,
  look?: Focus | null,
  news?: Focus,
) {
  const { field } = view;
  const screen = useSize(element);
  const { width, height } = screen;
  const { shot, now, goal, halt, cutTo, glideTo } = useGlidingShot();
  const [mode, setMode] = useState<Mode>(whole ? "field" : "fight");
  const closeUp = useRef(false);
  const lingering = useRef(0);
  const fight = fightIn(view, screen);
  const moving = view.phase === "move";

  const sees = (at: Point, margin = ROOM_FOR_A_FIGURE) =>
    !pannedTo(goal.current, plus(at, [0, -0.4]), screen, margin);
  const wideShot = () =>
    mode === "field"
      ? shotOf(wholeField(field), field, screen)
      : shotOf(fight.box, field, screen, LEGIBLE_SCALE);

  function go(close: Shot | undefined, otherwise: Shot, keeping?: Point) {
    const to = close ?? otherwise;
    const panned = keeping && pannedTo(to, plus(keeping, [0, -0.6]), screen, ROOM_FOR_A_LABEL);
    glideTo(panned ?? to);
    closeUp.current = !!close;
  }

  function reframe() {
    if (!width || !height || mode === "by hand") return;
    const wide = wideShot();
    const fighting = mode === "fight" && view.turn && !moving;
    go(fighting ? closeUpOfMelee(view, screen, wide.scale) : undefined, wide);
  }

  /** Moves no more than it must, so that the next tap lands where the finger was heading. */
  function attend({ at, close, around = [] }: Focus) {
    const { scale } = goal.current;
    if (!scale) return;
    const free = mode !== "by hand";
    const wide = wideShot();
    const closer = close ? closeUpAt(at, view, screen, scale) : undefined;
    if (closer) return go(closer, wide, at);
    const needed = close && free ? closeUpAt(at, view, screen, wide.scale) : undefined;
    const inSight = sees(at) && (needed || around.every((each) => sees(each)));
    if (free && !inSight) return go(needed, wide, at);
    const panned = pannedTo(goal.current, plus(at, [0, -0.6]), screen, ROOM_FOR_A_LABEL);
    if (panned) glideTo(panned);
  }

  useLayoutEffect(() => {
    if (news && !look && mode === "fight") attend(news);
  }, [news]);
  // The last blow of a turn is left on screen until the next turn's moving begins.
  const scene = [field.width, field.depth, moving && view.turn, view.figures.length];
  useLayoutEffect(reframe, [mode, width, height, ...scene, view.turn > 0]);
  useLayoutEffect(() => setMode(whole ? "field" : "fight"), [whole]);
  useLayoutEffect(() => {
    if (!closeUp.current) reframe();
  }, [fight.side]);
  useLayoutEffect(() => {
    const fits = shotOf(fight.box, field, screen).scale >= LEGIBLE_SCALE;
    const someoneIsOffScreen = fight.subjects.some((each) => !sees(pointOf(each)));
    if (fits && someoneIsOffScreen && !closeUp.current) reframe();
  }, [view]);
  useLayoutEffect(() => {
    if (look) attend(look);
  }, [look?.at[0], look?.at[1], width, height]);
  useLayoutEffect(() => {
    if (!closeUp.current || look || mode === "by hand") return;
    const next = view.turn ? view.figures.filter(({ ready }) => ready) : bases(view);
    const hidden = next.filter((each) => !sees(pointOf(each)));
    // Anyone may move next, but a melee that holds most of the attackers stays.
    if (hidden.length && (2 * hidden.length > next.length || moving || !view.turn))
      lingering.current = window.setTimeout(() => go(undefined, wideShot()), LINGER_MS);
    return () => clearTimeout(lingering.current);
  }, [view, !look, news, mode]);

  function hold() {
    clearTimeout(lingering.current);
    halt();
  }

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
    halt: hold,
    /** Changes between following the fight and showing the whole field. */
    toggleMode: () => setMode(mode === "fight" ? "field" : "fight"),
  };
}
