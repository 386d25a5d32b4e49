import type { Offer } from "@shell";

/** What the offer's blank for this field lets one pick. */
export function choicesOf(offer: Offer | undefined, field: string) {
  const blank = offer?.blanks?.find((each) => each.field === field);
  return blank?.kind === "pick"
    ? blank.choices.map(({ value, label }) => ({ value: String(value), label }))
    : [];
}

/** Whether the offer can be taken for this hero: its `hero` blank lists them. */
export const listsHero = (offer: Offer | undefined, heroId: string) =>
  choicesOf(offer, "hero").some(({ value }) => value === heroId);
