/** Asks how to even a fight up: the estimate comes at once, and battles then improve on it. */

import { useAsync } from "@shell";
import { useState } from "preact/hooks";
import type { Evened } from "../../types.gen";
import type { Arena, Question } from "./arenas";

export async function* answersTo(arena: Arena, question: Question, signal: AbortSignal) {
  let so_far: Evened["so_far"] = null;
  do {
    const answer: Evened = await arena.evenUp({ ...question, so_far }, signal);
    yield answer;
    so_far = answer.so_far;
  } while (so_far);
}

/** The answers so far. They stop coming while `paused` or offline, and then carry on. */
export function useAnswers(arena: Arena, question: Question, paused: boolean) {
  const key = arena.key + JSON.stringify(question);
  const [progress, setProgress] = useState({ key, answers: [] as Evened[] });
  // An answer to an earlier question must never be played.
  const answers = paused || progress.key === key ? progress.answers : [];
  const latest = answers.at(-1);
  async function askOn(signal: AbortSignal) {
    const answer = await arena.evenUp({ ...question, so_far: latest?.so_far }, signal);
    if (!signal.aborted) setProgress({ key, answers: [...answers, answer] });
  }
  const isFinal = latest && !latest.so_far;
  const { error } = useAsync(paused || isFinal ? null : askOn, [key, answers.length]);
  return { answers, error };
}
