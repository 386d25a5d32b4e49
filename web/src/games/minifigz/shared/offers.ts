/** What a seat may do, read from its offers. The view is the same for every seat, and cannot say. */

import type { Offer } from "@shell";
import type { T } from "../table";
import type { Command } from "../types.gen";

/** The choices that an offer gives for one field, or none if there is no such offer. */
export function choicesIn<Value extends string | number>(offer: Offer | undefined, field: string) {
  const blank = offer?.blanks?.find((each) => each.field === field);
  return (blank?.kind === "pick" ? blank.choices : []) as { value: Value; label: string }[];
}

/** The sides that an offer is for. */
function sidesIn(offer: Offer): unknown[] {
  return choicesIn(offer, "side").map(({ value }) => value);
}

/** Whether this seat may now send a command for this side, or for one of its figures. */
export function isOffered(table: T, type: Command["type"], side: number): boolean {
  return table.offersOf(type).some((offer) => !offer.why_not && sidesIn(offer).includes(side));
}
