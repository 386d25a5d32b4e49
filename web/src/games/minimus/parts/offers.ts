/** The server's offers, narrowed to one thing on the screen. */

import type { Offer } from "@shell";
import type { MinimusTable } from "../table";
import type { Command } from "../types.gen";

type Blank = NonNullable<Offer["blanks"]>[number];
type Subject = Partial<Command> & Pick<Command, "type">;
type Source = Pick<MinimusTable, "offers"> & { view: { mine: string | null } };

/** How a blank reads and what it starts with. Its bounds and choices stay the server's. */
type BlankWording = {
  label?: string;
  value?: string | number | boolean | null;
  optional?: boolean;
  suggestions?: string[];
};
type Wording = { label?: string; blanks?: Record<string, BlankWording> };

/** A command that leaves these out speaks for the seat's own character. */
const SPEAKERS = ["character", "actor"];

function admits(offer: Offer, field: string, value: unknown, mine: string | null): boolean {
  if (field in offer.command) return offer.command[field] === value;
  const blank = offer.blanks?.find((each) => each.field === field);
  if (!blank) return SPEAKERS.includes(field) && value === mine;
  return blank.kind !== "pick" || blank.choices.some((choice) => choice.value === value);
}

/** Whether the offer is about something that `subject` does not name, such as another goal. */
function needsMore(offer: Offer, subject: Subject): boolean {
  const ids = offer.blanks?.filter(({ kind }) => kind === "data").map(({ field }) => field) ?? [];
  const needed = [...Object.keys(withoutOccasion(offer).command), ...ids];
  return needed.some((field) => !(field in subject));
}

/**
 * The offer that covers `subject`, with those fields settled, or undefined if the seat has none.
 * Like `withoutOccasion`, it is for a form that keeps a draft.
 */
export function offerFor(
  table: Source,
  subject: Subject,
  wording: Wording = {},
): Offer | undefined {
  const fields = Object.entries(subject);
  const offer = table.offers.find(
    (each) =>
      fields.every(([field, value]) => admits(each, field, value, table.view.mine)) &&
      !needsMore(each, subject),
  );
  if (!offer) return undefined;
  const blanks = offer.blanks
    ?.filter(({ field }) => !(field in subject))
    .map((blank) => ({ ...blank, ...wording.blanks?.[blank.field] }) as Blank);
  return { ...offer, command: subject, label: wording.label ?? offer.label, blanks };
}

/**
 * A form files its draft under its command, so a new occasion would take the typed words away.
 * The table adds the occasion again as the form is sent.
 */
export function withoutOccasion(offer: Offer): Offer {
  const { answers: _, ...command } = offer.command;
  return { ...offer, command };
}
