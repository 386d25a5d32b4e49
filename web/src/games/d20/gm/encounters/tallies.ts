/** What batches of simulated fights add up to. */

import { capital } from "@shell";
import { LEAST_VICTORY } from "../../constants.gen";
import type { Suggestion, Verdict } from "../../types.gen";

type Grade = Suggestion["grade"];
const TONES = { easy: "good", fair: "good", hard: "warn", deadly: "bad", hopeless: "bad" };

export const lookOf = (grade: Grade) => ({ word: capital(grade), tone: TONES[grade] });

export function gradeOf(victory: number) {
  const grades = Object.keys(LEAST_VICTORY) as Grade[];
  return lookOf(grades.find((grade) => victory >= LEAST_VICTORY[grade]) ?? "hopeless");
}

export function sum(a: Verdict, b: Verdict): Verdict {
  return {
    ...a,
    fights: a.fights + b.fights,
    wins: a.wins + b.wins,
    falls: a.falls + b.falls,
    deaths: a.deaths + b.deaths,
    stalemates: a.stalemates + b.stalemates,
    rounds: a.rounds.map((fights, index) => fights + b.rounds[index]),
  };
}

/** The rounds within which this share of the fights had ended. */
function roundsBy(tally: Verdict, share: number): number {
  let ended = 0;
  return tally.rounds.findIndex((fights) => {
    ended += fights;
    return ended >= tally.fights * share;
  });
}

/** The rounds between which the middle half of the fights ended: one number if they are the same. */
export const likelyRounds = (tally: Verdict) => [
  ...new Set([roundsBy(tally, 0.25), roundsBy(tally, 0.75)]),
];
