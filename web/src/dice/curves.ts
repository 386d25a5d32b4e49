/** AnswerablePrompt for odds, and reading the answers. */

import { callTool } from "@shell";
import type { Curve, OddsAnswer } from "./types.gen";

export const MODES = { exactly: "Exactly", at_least: "At least", at_most: "At most" };
export type Mode = keyof typeof MODES;

/** `look` picks the colour, the marker and the dashes, and stays with an expression. */
export type Series = { look: number; name: string; curve: Curve };

let queue: Promise<unknown> = Promise.resolve();

/** Asks one at a time, and never dropped midway, as the server limits the work for each address. */
export function askOdds(expression: string, signal: AbortSignal): Promise<OddsAnswer> {
  const answer = queue.then(() => {
    signal.throwIfAborted();
    return callTool<OddsAnswer>("dice", "odds", { expression });
  });
  queue = answer.catch(() => {});
  return answer;
}

type Reading = { chance: number; fraction?: string; rough?: boolean };

/** The chance of exactly, at least or at most `total`. */
export function read(curve: Curve, mode: Mode, total: number): Reading {
  const { totals, lowest, highest, sampled } = curve;
  const never = { chance: 0 };
  const always = { chance: 1 };
  const nearlyAlways = { chance: 1 - 1e-9 };
  const rare = { chance: Number.MIN_VALUE };
  if (total < lowest || total > highest) {
    const beyond = total < lowest ? "at_least" : "at_most";
    // Totals past the ends of exploding dice may be possible, though they are not worked out.
    const endless = curve.cut_off > 0 && (total > highest || lowest < 0);
    if (mode === beyond) return endless ? nearlyAlways : always;
    return endless ? rare : never;
  }
  const next = firstFrom(totals, total);
  const exact = totals[next] === total;
  const row = exact || mode === "at_least" ? next : next - 1;
  // Possible, but in an end too rare for the server to list.
  const trimmed = !exact && (next === 0 || next === totals.length);
  if (trimmed) {
    const atTop = next > 0;
    const coversTheRest = mode === (atTop ? "at_most" : "at_least");
    if (!coversTheRest) return rare;
    return total === (atTop ? highest : lowest) ? always : nearlyAlways;
  }
  if (mode === "exactly" && !exact && !sampled) return never;
  const chance = curve[mode].chances[row] ?? 0;
  return sampled && !exact
    ? { chance, rough: true }
    : { chance, fraction: curve[mode].fractions[row] };
}

/** The index of the first total that is `total` or more. */
export function firstFrom(totals: number[], total: number): number {
  const index = totals.findIndex((each) => each >= total);
  return index < 0 ? totals.length : index;
}

/** The totals of all the curves, without long ends that would only flatten the chart. */
export function visibleTotals(series: Series[], wanted: (number | null)[]): number[] {
  const totals = series.flatMap(({ curve }) => {
    const likely = curve.totals.filter(
      (_, row) =>
        curve.totals.length <= 40 ||
        Math.min(curve.at_least.chances[row] ?? 0, curve.at_most.chances[row] ?? 0) > 1e-3,
    );
    // An end is drawn as far as a total that was asked for.
    const asked = wanted.filter((total) => total !== null).filter((total) => reaches(curve, total));
    const low = Math.min(likely[0] ?? Infinity, ...asked);
    const high = Math.max(likely.at(-1) ?? -Infinity, ...asked);
    return curve.totals.filter((total) => total >= low && total <= high);
  });
  return [...new Set(totals)].sort((a, b) => a - b);
}

export function reaches(curve: Curve, total: number): boolean {
  return total >= curve.lowest && total <= curve.highest;
}

export function chanceText({ chance, rough }: Reading): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 1e-4) return "<0.01%";
  return chance > 0.9999 ? ">99.99%" : `${rough ? "≈" : ""}${(chance * 100).toFixed(2)}%`;
}

export function numberText(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 2 }).replace("-", "−");
}
