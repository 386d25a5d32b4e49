/** The field for one blank of an offer. */

import { LINE_LENGTH } from "../../constants.gen";
import { toggled } from "../../lib/values";
import { PictureField } from "../../pictures/PictureField";
import type { PickBlank } from "../../types.gen";
import { Chip } from "../buttons";
import type { Blank } from "./blankValues";
import { Choices, Select, TextField, Toggle } from "./fields";
import { Stepper } from "./Stepper";

type FieldProps<B> = { blank: B; value: unknown; set: (value: unknown) => void };

const MAX_CHIPS = 8;

function rangeText(least: number, most: number): string {
  if (least === most) return String(most);
  return least ? `${least} to ${most}` : `up to ${most}`;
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
        {label} <small>({rangeText(least, most)})</small>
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
    case "picture":
      return (
        <PictureField
          label={label}
          value={String(value)}
          onChange={set}
          portrait={blank.portrait}
        />
      );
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
