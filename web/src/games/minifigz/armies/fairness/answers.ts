/** Asks how to even a fight up: the estimate comes at once, and battles then improve on it. */

import { messageOf } from "@shell";
import { useEffect, useState } from "preact/hooks";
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

type Progress = { key: string; answers: Evened[]; error?: string };

/** The answers so far. They stop coming while `paused`, and start afresh when it ends. */
export function useAnswers(arena: Arena, question: Question, paused: boolean) {
  const key = arena.key + JSON.stringify(question);
  const [progress, setProgress] = useState<Progress>({ key, answers: [] });
  useEffect(() => {
    if (paused) return;
    const asking = new AbortController();
    async function ask() {
      let answers: Evened[] = [];
      try {
        for await (const answer of answersTo(arena, question, asking.signal)) {
          if (asking.signal.aborted) return;
          answers = [...answers, answer];
          setProgress({ key, answers });
        }
      } catch (error) {
        if (!asking.signal.aborted) setProgress({ key, answers, error: messageOf(error) });
      }
    }
    ask();
    return () => asking.abort();
  }, [key, paused]);
  // An answer to an earlier question must never be played.
  return paused || progress.key === key ? progress : { key, answers: [] };
}
