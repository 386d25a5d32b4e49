/** The requests for real dice that this device can answer. */

import type { Table } from "../../../contract";
import type { TableSession } from "../../../session/session";
import type { DicePrompt } from "../../../types.gen";

/** `via` is the seat on this device that answers, when that is not the seat on screen. */
export type AnswerablePrompt = { prompt: DicePrompt; via?: string };

export function requestText(table: Table, { seat, count, sides, secret }: DicePrompt): string {
  const dice = `${count > 1 ? count : ""}d${sides}`;
  return `${table.seatName(seat)}, roll ${dice}${secret ? " in secret" : ""}`;
}

/** What the seat on screen may answer, and what this device may that is no secret from that seat. */
export function answerablePrompts({
  connection,
  snapshot,
  table,
}: TableSession): AnswerablePrompt[] {
  const byStep = new Map<string, AnswerablePrompt>();
  // The seat that rolls answers for itself, if it can. Otherwise the host does.
  for (const [via, feed] of connection.feeds.value) {
    for (const prompt of feed.snapshot.value?.dice ?? []) {
      const answers = prompt.seat === via || (feed.isHost && !byStep.has(prompt.step));
      if (prompt.secret || !answers) continue;
      const so_far = table.waiting.find((wait) => wait.id === prompt.step)?.so_far ?? [];
      byStep.set(prompt.step, { prompt: { ...prompt, so_far }, via });
    }
  }
  for (const prompt of snapshot.dice) {
    const answers = prompt.seat === table.me || (table.isHost && !byStep.has(prompt.step));
    if (answers) byStep.set(prompt.step, { prompt });
  }
  return [...byStep.values()];
}
