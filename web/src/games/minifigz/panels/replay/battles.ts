/** A table's history holds every battle fought at it, with the setting up between them. */

import type { Replay } from "@shell";
import type { T, View } from "../../table";

export type Frames = Replay["frames"];

export async function fetchHistory(table: T, signal: AbortSignal): Promise<Frames> {
  const frames: Frames = [];
  while (!signal.aborted) {
    const page = await table.replay(frames.at(-1)?.revision ?? 0);
    frames.push(...page.frames);
    if (!page.more || !page.frames.length) break;
  }
  return frames;
}

export function splitIntoBattles(history: Frames): Frames[] {
  const battles: Frames[] = [];
  let before: View | undefined;
  for (const frame of history) {
    const view = frame.view as View;
    const wasBetweenBattles = before?.phase === "setup" || before?.phase === "over";
    // An undo can take back a start or a rematch, and with it the battle that had begun.
    const rematchUndone = before && before.phase !== "setup" && view.rematches < before.rematches;
    const startUndone = before && !wasBetweenBattles && view.phase === "setup";
    if (rematchUndone || startUndone) battles.pop();
    if (view.phase !== "setup") {
      const begins = wasBetweenBattles && view.phase === "initiative" && view.turn === 1;
      if (begins || !battles.length) battles.push([]);
      battles[battles.length - 1].push(frame);
    }
    before = view;
  }
  return battles;
}
