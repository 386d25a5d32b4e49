/** What a blank of an offer holds, and what is sent for it. */

import { clamp, readNumber } from "../../lib/values";
import type { Offer } from "../../types.gen";

export type Blank = NonNullable<Offer["blanks" | "pictures"]>[number];

/** What a blank holds: what was entered, if that still fits the offer, or else its default. */
export function shownValue(blank: Blank, entered: unknown): unknown {
  switch (blank.kind) {
    case "text":
    case "picture":
      return entered ?? blank.value ?? "";
    case "flag":
      return entered ?? blank.value ?? false;
    case "data":
      return entered ?? "";
    case "number": {
      const value = entered ?? blank.value;
      if (blank.optional) return value ?? "";
      return clamp(Number(value ?? 0), blank.low, blank.high);
    }
    case "pick": {
      const offered = (value: unknown) => blank.choices.some((choice) => choice.value === value);
      if (blank.most != null) return Array.isArray(entered) ? entered.filter(offered) : [];
      if (offered(entered) || (entered === null && blank.optional)) return entered;
      const only = blank.choices.length === 1 && !blank.optional ? blank.choices[0].value : null;
      return blank.value ?? only;
    }
  }
}

/** The value to send, or undefined to leave the field out. Throws a sentence if it will not do. */
export function sentValue(blank: Blank, value: unknown): unknown {
  if (blank.kind === "picture") return value;
  // Text that started out filled in is sent even when emptied, which is how it is cleared.
  if (blank.kind === "text" && value === "" && blank.optional && blank.value) return "";
  if (value === "" || value === null) {
    if ("optional" in blank && blank.optional) return undefined;
    throw new Error(`${blank.kind === "pick" ? "Choose" : "Fill in"} “${blank.label}” first.`);
  }
  if (blank.kind === "number") {
    const number = readNumber(String(value), { whole: true });
    if (Number.isInteger(number) && number >= blank.low && number <= blank.high) return number;
    throw new Error(`“${blank.label}” must be a whole number from ${blank.low} to ${blank.high}.`);
  }
  if (blank.kind === "pick" && Array.isArray(value) && value.length < (blank.least ?? 0))
    throw new Error(`Choose at least ${blank.least} for “${blank.label}”.`);
  if (blank.kind !== "data") return value;
  try {
    return JSON.parse(String(value));
  } catch {
    throw new Error(`“${blank.label}” must be written as JSON.`);
  }
}
