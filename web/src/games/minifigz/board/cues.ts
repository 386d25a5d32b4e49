/** Turns the log's news into things to animate, each with its moment. */

import { type Line, useEntries } from "@shell";
import { useEffect, useRef, useState } from "preact/hooks";
import { apart, type Point, spot } from "../geometry";
import type { View } from "../table";
import type { Attacked, Moved, Rammed, Ranked } from "../types.gen";

type News = Moved | Attacked | Rammed | Ranked;
/** It starts `delay` milliseconds after it was `heard`. */
export type Cue = {
  id: number;
  line: Line;
  news: News;
  heard: number;
  delay: number;
  lasts: number;
};

export const STRIKE_MS = 600;
const SHOWN_MS = 4500;
const LONGEST_WAIT_MS = 2500;
let serial = 0;

export function newsOf(line: Line): News | undefined {
  const news = line.data as News | undefined;
  return ["moved", "attacked", "rammed", "ranked"].includes(news?.type ?? "") ? news : undefined;
}

/** How far along a path each of its points is. */
export function milestones(path: Point[]): number[] {
  let gone = 0;
  return path.map((point, n) => {
    gone += n && apart(path[n - 1], point);
    return gone;
  });
}

/** A group walks together. Whatever follows a blow waits for it to land. */
export function cuesFor(lines: Line[]): Cue[] {
  let delay = 0;
  return lines.flatMap((line) => {
    const news = newsOf(line);
    if (!news) return [];
    const length = news.type === "moved" ? (milestones(news.path).at(-1) ?? 0) : 0;
    const lasts = news.type === "moved" ? Math.min(900, 220 + length * 55) : STRIKE_MS;
    const cue = { id: serial++, line, news, heard: performance.now(), delay, lasts };
    if (news.type === "attacked") delay = Math.min(LONGEST_WAIT_MS, delay + STRIKE_MS + 300);
    return [cue];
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
    setCues((old) => [...old.slice(-12), ...fresh]);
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
export function sceneOf(cues: Cue[], view: View): Point | undefined {
  const news = cues.at(-1)?.news;
  if (news?.type === "moved") return news.path.at(-1);
  const target = news?.type === "attacked" && view.figures[news.target ?? -1];
  return target ? spot(target) : undefined;
}

/** The cue in which a figure fell, if it has only just fallen. */
export const fallOf = (cues: Cue[], figure: number) =>
  cues.findLast(
    ({ news }) =>
      (news.type === "attacked" && news.killed && news.target === figure) ||
      (news.type === "rammed" && news.killed && news.victim === figure) ||
      (news.type === "rammed" && news.wrecked && news.figure === figure),
  );
