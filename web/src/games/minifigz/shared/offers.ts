/**
 * What a seat may do, read from its offers. The view is the same for every seat, and cannot say.
 */

import type { Offer } from "@shell";
import type { T } from "../table";
import type { Command } from "../types.gen";

/** The choices that an offer gives for one field, or none if there is no such offer. */
export function choicesIn<Value extends string | number>(offer: Offer | undefined, field: string) {
  const blank = offer?.blanks?.find((each) => each.field === field);
  return (blank?.kind === "pick" ? blank.choices : []) as { value: Value; label: string }[];
}

/**
 * The sides that an offer is for: those that it lets one pick, or those that its figure may be of.
 */
function sidesIn(offer: Offer): number[] {
  const figure = offer.blanks?.find((each) => each.field === "figure");
  if (figure?.kind === "number") return figure.where?.side ?? [];
  return choicesIn<number>(offer, "side").map(({ value }) => value);
}

/** Whether this seat may now send a command for this side, or for one of its figures. */
export function isOffered(table: T, type: Command["type"], side: number): boolean {
  return table.offersOf(type).some((offer) => !offer.why_not && sidesIn(offer).includes(side));
}

/** Whether this seat gives a side its orders. "Ask me first" is offered for those, in any go. */
export const givesOrders = (table: T, side: number) => isOffered(table, "ask_first", side);
