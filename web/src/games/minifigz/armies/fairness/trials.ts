/** Asks for a contest's battles batch by batch, and then for advice, until the server is done. */

import { messageOf } from "@shell";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Evened, Tally, Trial } from "../../types.gen";
import { answersTo } from "./answers";
import type { Arena, Entrants } from "./arenas";

export type Contest = { arena: Arena; entrants: Entrants };

type Findings = {
  stage: "idle" | "fighting" | "advising" | "stopped" | "done";
  batches: Trial[];
  /** At the pace so far. */
  secondsLeft?: number;
  advice?: Evened;
  error?: string;
};

const NOTHING_YET: Findings = { stage: "idle", batches: [] };

async function* batchesOf(
  { arena, entrants }: Contest,
  battles: number,
  signal: AbortSignal,
  from?: Trial,
) {
  let latest = from;
  while (!latest || latest.battles < battles) {
    latest = await arena.trial(entrants, { battles, so_far: latest?.tally }, signal);
    yield latest;
  }
}

/** A top-up for the weaker army, unless nothing would help. */
async function adviceOn({ arena, entrants }: Contest, trial: Tally, signal: AbortSignal) {
  let best: Evened | undefined;
  for await (const answer of answersTo(arena, { task: "top up", ...entrants, trial }, signal))
    best = answer;
  return best?.helped === null ? undefined : best;
}

/** With `eager` the battles begin at once, and again whenever the contest changes. */
export function useTrials(contest: Contest, battles: number, eager: boolean) {
  const [findings, setFindings] = useState(NOTHING_YET);
  const running = useRef<AbortController | null>(null);
  useEffect(() => {
    if (eager) run([]);
    else setFindings(NOTHING_YET);
    return () => running.current?.abort();
  }, [contest.arena.key, JSON.stringify(contest.entrants)]);

  async function run(earlier: Trial[]) {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const began = Date.now();
    let batches = earlier;
    function show(progress: Omit<Findings, "batches">) {
      if (!signal.aborted) setFindings({ ...progress, batches });
    }
    try {
      show({ stage: "fighting" });
      for await (const trial of batchesOf(contest, battles, signal, batches.at(-1))) {
        batches = [...batches, trial];
        const fought = trial.battles - (earlier.at(-1)?.battles ?? 0);
        const secondsEach = (Date.now() - began) / 1000 / fought;
        show({ stage: "fighting", secondsLeft: secondsEach * (battles - trial.battles) });
      }
      const { weaker, tally } = batches[batches.length - 1];
      if (weaker === null) return show({ stage: "done" });
      show({ stage: "advising" });
      show({ stage: "done", advice: await adviceOn(contest, tally, signal) });
    } catch (error) {
      show({ stage: "stopped", error: messageOf(error) });
    }
  }

  function stop() {
    running.current?.abort();
    setFindings(({ batches }) => ({ stage: "stopped", batches }));
  }

  return { ...findings, start: () => run(findings.batches), stop };
}
