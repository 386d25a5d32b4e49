/** What a line typed in the chat box means. */

import type { SeatView, TableCommand } from "../../../types.gen";
import { readWhisper } from "./whispers";

// The server decides all of this again. It is known here too so that chat works offline.
const ROLL =
  /^\s*(?:[/\\]\s*|!)(?:(?<secret>(?:gm?|b|blind|s|self|secret|private)r(?:oll)?)|rr|multiroll|(?:p|public)?r(?:oll)?)(?=$|[^a-z]|d[\d%f])/i;
const SLASH_COMMAND =
  /^[\s\p{Cf}]*(?![/\\][om][/\\])([/\\\uff0f]+\s*(?:\p{L}[\p{L}\d]*|\d+d\d+)|!w(?:hisper)?\b)/iu;
const BARE_DICE = /^\s*(?:[/\\!]|r(?:oll)?\s+)?((?:\d+\s*[#x ]\s*)?[-+*\d({[]*\)?d(?:\d|%|f\b).*)/i;
const INLINE_DICE = /\[\[([^[\]]*d[\d%][^[\]]*)\]\]/i;
const SECRET_LABEL = /^[^#]*\d\s+((?:in )?(?:secret|private)(?:ly)?|hidden|(?:to )?gm)\s*$/i;

export const isRoll = (text: string) => ROLL.test(text);

export const asksForSecrecy = (text: string) => !!text.match(ROLL)?.groups?.secret;

/** Why the line must stay in the box, if it may be meant for fewer people than would read it. */
function objectionTo(text: string, secret: boolean): string | undefined {
  if (isRoll(text)) {
    const word = !secret && !asksForSecrecy(text) && text.match(SECRET_LABEL)?.[1];
    if (!word) return;
    return `“${word}” would not hide this roll. Start with /gmroll to roll in secret, or put # before the word to make it a label.`;
  }
  const name = text.match(SLASH_COMMAND)?.[1];
  if (!name) return;
  return `“${name.slice(0, 30)}” is not a command here, so this will not be sent. /r rolls, /gmroll rolls in secret, and /w Name whispers.`;
}

/** `secret` is for the writer and the host, and `to` for the writer and those seats. */
export type Hearers = { secret: boolean; to?: string[] };
export const ALOUD: Hearers = { secret: false };

/** The words to say or roll, and who will get them; or why they must stay in the box. */
export type ChatLine = { words: string; hearers: Hearers; objection?: string };

/** `others` are the seats besides the writer's. */
export function readLine(text: string, chosen: Hearers, others: SeatView[]): ChatLine {
  const whisper = readWhisper(text, others);
  if (whisper && "problem" in whisper)
    return { words: "", hearers: chosen, objection: whisper.problem };
  const words = whisper?.words ?? text.trim();
  const to = whisper ? [whisper.seat.id] : chosen.to;
  if (!to) {
    const secret = chosen.secret || asksForSecrecy(words);
    return { words, hearers: { secret }, objection: objectionTo(words, secret) };
  }
  let objection = objectionTo(words, true);
  if (asksForSecrecy(words))
    objection =
      "That roll is for the host, and this is a whisper. Use /r, or choose Everyone under To.";
  else if (to.some((id) => !others.some((seat) => seat.id === id)))
    objection = "Someone that this was for has left the table. Choose again under To.";
  return { words, hearers: { secret: false, to }, objection };
}

export function commandFor({ words, hearers }: ChatLine): TableCommand {
  return isRoll(words)
    ? { type: "roll", expression: words, ...hearers }
    : { type: "say", text: words, ...hearers };
}

/** The roll that a line of talk seems to ask for, as in "2d6+1" and "I attack [[d20+5]]". */
export function rollWithin(text: string): string | undefined {
  const inline = text.match(INLINE_DICE)?.[1];
  // The rest of a whisper must not be offered as the label of an open roll.
  if (!inline || SLASH_COMMAND.test(text)) return text.match(BARE_DICE)?.[1];
  const words = text.replace(INLINE_DICE, "").trim();
  return words ? `${inline} # ${words}` : inline;
}
