/** Turns the log's events into things to animate, each with its moment. */

import { type Line, useEntries } from "@shell";
import { useEffect, useRef, useState } from "preact/hooks";
import { distance, type Point, pointOf } from "../../shared/geometry";
import { figureOf, type View } from "../../table";
import type { Attacked, Moved, Rammed, Ranked } from "../../types.gen";

type BattleEvent = Moved | Attacked | Rammed | Ranked;
/** It starts `delay` milliseconds after `heardAt`. */
export type Cue = {
  id: number;
  line: Line;
  event: BattleEvent;
  heardAt: number;
  delay: number;
  duration: number;
};

export const STRIKE_MS = 600;
const SHOWN_MS = 4500;
const MAX_DELAY_MS = 2500;
const PAUSE_AFTER_A_BLOW_MS = 300;
const MAX_EARLIER_CUES = 12;
const EVENT_TYPES: BattleEvent["type"][] = ["moved", "attacked", "rammed", "ranked"];
let serial = 0;

export function eventOf(line: Line): BattleEvent | undefined {
  const event = line.data as BattleEvent | undefined;
  return event && EVENT_TYPES.includes(event.type) ? event : undefined;
}

/** How far along a path each of its points is. */
export function distancesAlong(path: Point[]): number[] {
  let gone = 0;
  return path.map((point, n) => {
    if (n > 0) gone += distance(path[n - 1], point);
    return gone;
  });
}

function durationOf(event: BattleEvent): number {
  if (event.type !== "moved") return STRIKE_MS;
  const length = distancesAlong(event.path).at(-1) ?? 0;
  return Math.min(900, 220 + length * 55);
}

function oneToAFigure(event: BattleEvent): BattleEvent[] {
  if (event.type !== "moved") return [event];
  const { group = [], ...first } = event;
  return [first, ...group.map((stride) => ({ ...first, ...stride }))];
}

/**
 * Times a command's events. A group walks together. Whatever follows a blow waits for it to land.
 */
export function cuesFor(lines: Line[]): Cue[] {
  let delay = 0;
  return lines.flatMap((line) => {
    const event = eventOf(line);
    if (!event) return [];
    const cues = oneToAFigure(event).map((event) => {
      const duration = durationOf(event);
      return { id: serial++, line, event, heardAt: performance.now(), delay, duration };
    });
    if (event.type === "attacked")
      delay = Math.min(MAX_DELAY_MS, delay + STRIKE_MS + PAUSE_AFTER_A_BLOW_MS);
    return cues;
  });
}

/** What has just happened at the table. An undo wipes it away. */
export function useLiveCues(): Cue[] {
  const [cues, setCues] = useState<Cue[]>([]);
  const timers = useRef(new Set<number>()).current;
  useEntries((lines) => {
    if (lines.some((line) => line.kind === "undo")) return setCues([]);
    const fresh = cuesFor(lines);
    if (!fresh.length) return;
    setCues((old) => [...old.slice(-MAX_EARLIER_CUES), ...fresh]);
    const timer = setTimeout(
      () => {
        timers.delete(timer);
        setCues((old) => old.filter((cue) => !fresh.includes(cue)));
      },
      SHOWN_MS + fresh[fresh.length - 1].delay,
    );
    timers.add(timer);
  });
  useEffect(() => () => timers.forEach(clearTimeout), []);
  return cues;
}

/** Where the latest thing happened. */
export function whereLatest(cues: Cue[], view: View): Point | undefined {
  const event = cues.at(-1)?.event;
  if (event?.type === "moved") return event.path.at(-1);
  const target = event?.type === "attacked" && figureOf(view, event.target);
  return target ? pointOf(target) : undefined;
}

/** The cue in which a figure fell, if it has only just fallen. */
export const fallOf = (cues: Cue[], figure: number) =>
  cues.findLast(
    ({ event }) =>
      (event.type === "attacked" && event.killed && event.target === figure) ||
      (event.type === "rammed" && event.killed && event.victim === figure) ||
      (event.type === "rammed" && event.wrecked && event.figure === figure),
  );
