/** What batches of simulated fights add up to. */

import type { Verdict } from "../../types.gen";

/** Each word, with the least chance of victory that earns it. */
const GRADES = [
  { least: 0.995, word: "Easy", tone: "good" },
  { least: 0.9, word: "Fair", tone: "good" },
  { least: 0.7, word: "Hard", tone: "warn" },
  { least: 0.35, word: "Deadly", tone: "bad" },
];
const HOPELESS = { least: 0, word: "Hopeless", tone: "bad" };

export const gradeOf = (victory: number) =>
  GRADES.find(({ least }) => victory >= least) ?? HOPELESS;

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
