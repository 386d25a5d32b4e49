/** Plain forms, made from an offer's blanks. */

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { AnyCommand, Fields } from "../contract";
import { useStored } from "../device/drafts";
import { useTable } from "../table/context";
import type { Offer, PickBlank } from "../types.gen";
import { cx } from "../words";
import { Button, type ButtonLook, Chip } from "./buttons";
import { Dialog } from "./Dialog";
import { Choices, Select, Stepper, TextField, Toggle } from "./fields";
import { Notice } from "./panels";

type Blank = NonNullable<Offer["blanks"]>[number];
type FieldProps<B> = { blank: B; value: unknown; set: (value: unknown) => void };

const MOST_CHIPS = 8;
const LINE_LENGTH = 400;

/** What a blank holds: what was entered, if that still fits the offer, or else its default. */
function filled(blank: Blank, entered: unknown): unknown {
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
      return Math.min(blank.high, Math.max(blank.low, Number(value ?? 0)));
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
function sent(blank: Blank, value: unknown): unknown {
  // Text that started out filled in is sent even when emptied, which is how it is cleared.
  if (blank.kind === "text" && value === "" && blank.optional && blank.value) return "";
  if (value === "" || value === null) {
    if ("optional" in blank && blank.optional) return undefined;
    throw `${blank.kind === "pick" ? "Choose" : "Fill in"} “${blank.label}” first.`;
  }
  if (blank.kind === "number") {
    const number = Number(String(value).replace("−", "-"));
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
    const OneOf = options.length > MOST_CHIPS ? Select : Choices;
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
          const others = chosen.filter((each) => each !== choice.value);
          return (
            <Chip
              key={choice.value}
              selected={on}
              disabled={!on && chosen.length >= most}
              onClick={() => set(on ? others : [...others, choice.value])}
            >
              {choice.label}
            </Chip>
          );
        })}
      </div>
    </fieldset>
  );
}

function BlankField({ blank, value, set }: FieldProps<Blank>) {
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
          maxLength={longest}
          multiline={longest > LINE_LENGTH}
          suggestions={blank.suggestions}
          placeholder={blank.optional ? "Optional" : undefined}
        />
      );
    }
  }
}

function openBlanks(offer: Offer, fields: Fields = {}): Blank[] {
  return offer.blanks?.filter((blank) => !(blank.field in fields)) ?? [];
}

type FormProps = {
  offer: Offer | undefined;
  /** Settles blanks, which then do not show. */
  fields?: Fields;
  onDone?: () => void;
  submit?: ComponentChildren;
  class?: string;
};

export function OfferForm({ offer, fields, onDone, submit, class: name }: FormProps) {
  const table = useTable();
  const settled = { ...offer?.command, ...fields };
  const [entered, setEntered] = useStored<Fields | undefined>(
    `form:${JSON.stringify(settled)}`,
    undefined,
  );
  const [problem, setProblem] = useState<string | null>(null);
  if (!offer) return null;
  const blanks = openBlanks(offer, fields);
  const shown = (blank: Blank) => filled(blank, entered?.[blank.field]);

  async function onSubmit(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    let command: Fields;
    try {
      const answers = blanks.map((blank) => [blank.field, sent(blank, shown(blank))]);
      command = { ...settled, ...Object.fromEntries(answers) };
    } catch (sentence) {
      return setProblem(String(sentence));
    }
    const refusal = await table.attempt(command as AnyCommand);
    setProblem(refusal);
    if (refusal) return;
    setEntered(undefined);
    onDone?.();
  }

  return (
    <form class={cx("stack", name)} onSubmit={onSubmit}>
      {blanks.map((blank) => (
        <BlankField
          key={blank.field}
          blank={blank}
          value={shown(blank)}
          set={(value) => setEntered((old) => ({ ...old, [blank.field]: value }))}
        />
      ))}
      {problem && <Notice tone="bad">{problem}</Notice>}
      {offer.why_not && <Notice>{offer.why_not}</Notice>}
      <Button type="submit" kind="primary" disabled={!!offer.why_not}>
        {submit ?? offer.label}
      </Button>
    </form>
  );
}

type ButtonProps = ButtonLook & Omit<FormProps, "submit"> & { children?: ComponentChildren };

/** Takes the offer at once, or asks for its blanks first. */
export function OfferButton({ offer, fields, onDone, children, ...look }: ButtonProps) {
  const table = useTable();
  const id = useId();
  const [asking, setAsking] = useState(false);
  if (!offer) return null;
  const label = children ?? offer.label;
  if (offer.why_not)
    return (
      <span class={cx("offer-barred", look.wide && "is-wide")}>
        <Button {...look} disabled aria-describedby={id}>
          {label}
        </Button>
        <small id={id}>{offer.why_not}</small>
      </span>
    );
  const finish = () => {
    setAsking(false);
    onDone?.();
  };
  const onClick = async () => {
    if (openBlanks(offer, fields).length) setAsking(true);
    else if (await table.take(offer, fields)) finish();
  };
  return (
    <>
      <Button {...look} onClick={onClick}>
        {label}
      </Button>
      {asking && (
        <Dialog title={offer.label} onClose={() => setAsking(false)}>
          <OfferForm offer={offer} fields={fields} onDone={finish} />
        </Dialog>
      )}
    </>
  );
}
