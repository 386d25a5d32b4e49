import type { Offer } from "@shell";

/** Whether the offer can be taken for this hero: its `hero` blank lists them. */
export function listsHero(offer: Offer | undefined, heroId: string): boolean {
  const blank = offer?.blanks?.find(({ field }) => field === "hero");
  return blank?.kind === "pick" && blank.choices.some(({ value }) => value === heroId);
}
