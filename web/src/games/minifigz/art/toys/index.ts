/** Which drawing a look gets, and at what size. */

import type { Look } from "../look";
import { IRON } from "../paint";
import { ADVENTURERS } from "./adventurers";
import { BEASTS } from "./beasts";
import { PLAIN_BODIES } from "./bodies";
import type { Body, Mould } from "./body";
import { CASTLE_FOLK } from "./castleFolk";
import type { Costume, Wardrobe } from "./costume";
import { MACHINES } from "./machines";
import type { Palette } from "./palette";
import { robotHead, STRANGERS } from "./strangers";

const THINGS = { ...BEASTS, ...MACHINES } satisfies Record<string, Mould>;
type Thing = keyof typeof THINGS;

/** Its type is what makes a new look without a drawing fail to compile. */
const PEOPLE: Wardrobe<Exclude<Look["like"], Thing | "plain">> = {
  ...CASTLE_FOLK,
  ...ADVENTURERS,
  ...STRANGERS,
};

const isThing = (like: string): like is Thing => like in THINGS;

/** Half the width of a thing, and the size of a person, on each body of the rules. */
export const SIZES: Record<Look["body"], { halfWidth: number; person: number }> = {
  minifig: { halfWidth: 78, person: 1 },
  horse: { halfWidth: 98, person: 1.15 },
  cycle: { halfWidth: 100, person: 1.1 },
  "horse and cart": { halfWidth: 140, person: 1.3 },
  car: { halfWidth: 132, person: 1.4 },
  "big fig": { halfWidth: 134, person: 1.45 },
  "old tank": { halfWidth: 138, person: 1.45 },
  "modern tank": { halfWidth: 140, person: 1.45 },
};

/** Nothing for a figure that is drawn as a person. */
export function bodyOf(look: Look, palette: Palette): Body | undefined {
  if (isThing(look.like)) return THINGS[look.like](palette, look);
  return look.like === "plain" ? PLAIN_BODIES[look.body]?.(palette, look) : undefined;
}

export function costumeOf({ like, fistproof, colours }: Look, palette: Palette): Costume {
  if (like !== "plain" && !isThing(like)) return PEOPLE[like](palette);
  const trousers = colours[1] && palette.trim;
  return fistproof ? { trousers, skin: IRON, head: robotHead(IRON, palette.main) } : { trousers };
}
