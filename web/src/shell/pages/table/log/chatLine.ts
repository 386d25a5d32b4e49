/** What a line typed in the chat box means. */

import type { TableCommand } from "../../../types.gen";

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
export function objectionTo(text: string, secret: boolean): string | undefined {
  if (isRoll(text)) {
    const word = !secret && !asksForSecrecy(text) && text.match(SECRET_LABEL)?.[1];
    if (!word) return;
    return `“${word}” would not hide this roll. Start with /gmroll to roll in secret, or put # before the word to make it a label.`;
  }
  const name = text.match(SLASH_COMMAND)?.[1];
  if (!name) return;
  return `“${name.slice(0, 30)}” is not a command here, so this will not be sent. /r rolls, /gmroll rolls in secret, and the eye button keeps a message for the host.`;
}

export function commandFor(text: string, secret: boolean): TableCommand {
  return isRoll(text)
    ? { type: "roll", expression: text, secret: secret || asksForSecrecy(text) }
    : { type: "say", text, secret };
}

/** The roll that a line of talk seems to ask for, as in "2d6+1" and "I attack [[d20+5]]". */
export function rollWithin(text: string): string | undefined {
  const inline = text.match(INLINE_DICE)?.[1];
  // The rest of a whisper must not be offered as the label of an open roll.
  if (!inline || SLASH_COMMAND.test(text)) return text.match(BARE_DICE)?.[1];
  const words = text.replace(INLINE_DICE, "").trim();
  return words ? `${inline} # ${words}` : inline;
}
