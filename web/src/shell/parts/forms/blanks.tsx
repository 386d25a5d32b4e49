/** One blank of an offer: its field, what it holds, and what is sent for it. */

import { clamp, readNumber, toggled } from "../../lib/values";
import type { Offer, PickBlank } from "../../types.gen";
import { Chip } from "../buttons";
import { Choices, Select, TextField, Toggle } from "./fields";
import { Stepper } from "./Stepper";

export type Blank = NonNullable<Offer["blanks"]>[number];
type FieldProps<B> = { blank: B; value: unknown; set: (value: unknown) => void };

const MAX_CHIPS = 8;
const LINE_LENGTH = 400;

/** What a blank holds: what was entered, if that still fits the offer, or else its default. */
export function filled(blank: Blank, entered: unknown): unknown {
  switch (blank.kind) {
    case "text":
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
export function sent(blank: Blank, value: unknown): unknown {
  // Text that started out filled in is sent even when emptied, which is how it is cleared.
  if (blank.kind === "text" && value === "" && blank.optional && blank.value) return "";
  if (value === "" || value === null) {
    if ("optional" in blank && blank.optional) return undefined;
    throw `${blank.kind === "pick" ? "Choose" : "Fill in"} “${blank.label}” first.`;
  }
  if (blank.kind === "number") {
    const number = readNumber(String(value), { whole: true });
    if (Number.isInteger(number) && number >= blank.low && number <= blank.high) return number;
    throw `“${blank.label}” must be a whole number from ${blank.low} to ${blank.high}.`;
  }
  if (blank.kind === "pick" && Array.isArray(value) && value.length < (blank.least ?? 0))
    throw `Choose at least ${blank.least} for “${blank.label}”.`;
  if (blank.kind !== "data") return value;
  try {
    return JSON.parse(String(value));
  } catch {
    throw `“${blank.label}” must be written as JSON.`;
  }
}

function PickField({ blank, value, set }: FieldProps<PickBlank>) {
  const { label, choices, most, least = 0 } = blank;
  if (most == null) {
    const options = blank.optional ? [{ value: null, label: "None" }, ...choices] : choices;
    const OneOf = options.length > MAX_CHIPS ? Select : Choices;
    return <OneOf<unknown> label={label} options={options} value={value} onChange={set} />;
  }
  const chosen = value as unknown[];
  return (
    <fieldset class="field">
      <legend class="field-label">
        {label}{" "}
        <small>({least === most ? most : least ? `${least} to ${most}` : `up to ${most}`})</small>
      </legend>
      <div class="row tight">
        {choices.map((choice) => {
          const on = chosen.includes(choice.value);
          return (
            <Chip
              key={choice.value}
              selected={on}
              disabled={!on && chosen.length >= most}
              onClick={() => set(toggled(chosen, choice.value))}
            >
              {choice.label}
            </Chip>
          );
        })}
      </div>
    </fieldset>
  );
}

export function BlankField({ blank, value, set, focus }: FieldProps<Blank> & { focus?: boolean }) {
  const { label } = blank;
  const text = { label, value: String(value), onValue: set };
  switch (blank.kind) {
    case "pick":
      return <PickField blank={blank} value={value} set={set} />;
    case "flag":
      return <Toggle label={label} checked={!!value} onChange={set} />;
    case "data":
      return <TextField {...text} multiline hint="Written as JSON." />;
    case "number":
      return blank.optional ? (
        <TextField {...text} placeholder={`Optional: ${blank.low} to ${blank.high}`} />
      ) : (
        <Stepper
          label={label}
          value={Number(value)}
          min={blank.low}
          max={blank.high}
          onChange={set}
        />
      );
    case "text": {
      const longest = blank.max_length ?? LINE_LENGTH;
      return (
        <TextField
          {...text}
          autofocus={focus && !blank.optional}
          maxLength={longest}
          multiline={longest > LINE_LENGTH}
          suggestions={blank.suggestions}
          placeholder={blank.optional ? "Optional" : undefined}
        />
      );
    }
  }
}
