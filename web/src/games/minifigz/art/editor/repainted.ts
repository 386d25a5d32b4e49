import type { Look } from "../look";
import { paintOf } from "../sides";
import { type Colour, ownColours } from "../toys/palette";

/**
 * The colours after the main one (0) or the trim (1) is picked, or put back as it comes.
 * A kit cannot name a trim alone, so a trim keeps the main colour that the toy shows now.
 */
export function repainted(look: Look, side: number, place: 0 | 1, picked?: Colour): Colour[] {
  const [main, trim] = place ? [look.colours[0], picked] : [picked, look.colours[1]];
  if (!trim) return main ? [main] : [];
  if (!place && !picked) return [];
  const [own] = ownColours(look);
  const sides = paintOf(side).name.toLowerCase() as Colour;
  return [main ?? (own === "side" ? sides : own), trim];
}
