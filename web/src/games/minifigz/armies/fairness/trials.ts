/** Runs a contest batch by batch, then looks for what would even it up. */

import { messageOf } from "@shell";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Army, Remedy, Trial } from "../../types.gen";
import type { Arena, Entrants } from "./arenas";

export type Contest = { arena: Arena; entrants: Entrants };

export type Advice = { side: number; remedy: Remedy; trial: Trial };

type Findings = {
  stage: "idle" | "fighting" | "advising" | "stopped" | "done";
  batches: Trial[];
  /** At the pace so far. */
  secondsLeft?: number;
  advice?: Advice;
  error?: string;
};

const NOTHING_YET: Findings = { stage: "idle", batches: [] };
/** Each remedy is tried with this share of the main trial's battles. */
const REMEDY_SHARE = 0.25;

async function* batchesOf(contest: Contest, battles: number, signal: AbortSignal, from?: Trial) {
  let latest = from;
  while (!latest || latest.battles < battles) {
    latest = await contest.arena.trial(
      contest.entrants,
      { battles, so_far: latest?.tally },
      signal,
    );
    yield latest;
  }
}

/** Halves the ladder of remedies until it finds the one nearest to an even fight. */
async function findAdvice(contest: Contest, side: number, battles: number, signal: AbortSignal) {
  const { arena, entrants } = contest;
  const { ladder } = await arena.remedies(entrants.armies[side], side, signal);
  const unevenness = (trial: Trial) => Math.abs(trial.score.share - 0.5);
  let best: Advice | undefined;
  let [low, high] = [0, ladder.length - 1];
  while (low <= high) {
    // Start low, where most remedies lie and battles are quick.
    const rung = low + Math.floor((high - low) / 3);
    const remedy = ladder[rung];
    const armies = entrants.armies.with(side, remedy.army) as [Army, Army];
    const reinforced = { arena, entrants: { ...entrants, armies } };
    for await (const trial of batchesOf(reinforced, battles, signal)) {
      if (trial.battles < battles && trial.verdict !== "unfair") continue;
      if (!best || unevenness(trial) < unevenness(best.trial)) best = { side, remedy, trial };
      if (trial.score.share < 0.5 === (side === 0)) low = rung + 1;
      else high = rung - 1;
      break;
    }
  }
  return best;
}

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
    const show = (news: Omit<Findings, "batches">) =>
      signal.aborted || setFindings({ ...news, batches });
    try {
      show({ stage: "fighting" });
      for await (const trial of batchesOf(contest, battles, signal, batches.at(-1))) {
        batches = [...batches, trial];
        const pace = (Date.now() - began) / 1000 / (trial.battles - (earlier.at(-1)?.battles ?? 0));
        show({ stage: "fighting", secondsLeft: pace * (battles - trial.battles) });
      }
      const { weaker, score } = batches[batches.length - 1];
      if (weaker === null) return show({ stage: "done" });
      show({ stage: "advising" });
      const found = await findAdvice(contest, weaker, Math.ceil(battles * REMEDY_SHARE), signal);
      const helps = found && Math.abs(found.trial.score.share - 0.5) < Math.abs(score.share - 0.5);
      show({ stage: "done", advice: helps ? found : undefined });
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
