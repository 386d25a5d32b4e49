/** Reading the faces of real dice as people type them. */

import { counted } from "../../../lib/words";
import type { DicePrompt } from "../../../types.gen";

type Dice = Pick<DicePrompt, "sides" | "count">;

/** By sides: how a real die shows its highest face. */
const NOUGHTS: Record<number, RegExp | undefined> = { 10: /^0$/, 100: /^000?$/ };

/** One word for each die. A d100 is often a pair: tens, then units. */
export function facesIn(text: string, { sides, count }: Dice): string[] {
  const words = text.split(/[\s,+]+/).filter(Boolean);
  const pair = sides === 100 && count === 1 && /^(\d)0? (\d)$/.exec(words.join(" "));
  if (pair) {
    const [, tens, units] = pair;
    return [String(Number(tens + units) || 100)];
  }
  return words.map((word) => (NOUGHTS[sides]?.test(word) ? String(sides) : word));
}

export function isFace(word: string, sides: number): boolean {
  return /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= sides;
}

/** Why these cannot be the faces. The server checks too, but an answer may be queued offline. */
export function faultIn(words: string[], { sides, count }: Dice): string | null {
  const wrong = words.find((word) => !isFace(word, sides));
  if (wrong) return `A d${sides} has no ${wrong}. Its faces are 1 to ${sides}.`;
  if (words.length === count) return null;
  return `This roll takes ${counted(count, "die", "dice")}, not ${words.length}.`;
}
