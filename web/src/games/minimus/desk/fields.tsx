import { Chip, TextField, toggled, useDraft } from "@shell";
import type { ComponentChildren } from "preact";
import { LINE, PROSE } from "../table";

type SavedProps = {
  id: string;
  label: string;
  value: string;
  save: (text: string) => Promise<boolean>;
  rows?: number;
  prose?: boolean;
  hint?: string;
  placeholder?: string;
  hideLabel?: boolean;
};

/** Saves itself when the caret leaves. Until then the text is a draft on this device. */
export function SavedText({ id, value, save, prose, rows = 2, ...rest }: SavedProps) {
  const [text, setText, clear] = useDraft(`desk:${id}`, value);
  const keep = async () => {
    if (text === value || (await save(text))) {
      const active = document.activeElement as HTMLElement | null;
      // They may have come back to it while it was being saved.
      if (active?.dataset.draft !== id) clear();
    }
  };
  return (
    <TextField
      {...rest}
      class="desk-saved"
      multiline
      rows={rows}
      data-draft={id}
      maxLength={prose ? PROSE : LINE}
      value={text}
      onValue={setText}
      onBlur={keep}
    />
  );
}

type Option = { value: string; label: string };
type SeveralProps = {
  label: string;
  options: Option[];
  value: string[];
  onChange: (value: string[]) => void;
};

const FEW = 8;

/** Any number of `options`: chips to toggle or, when there are many, a menu to add from. */
export function Several({ label, options, value, onChange }: SeveralProps) {
  if (!options.length) return null;
  const shown = options.filter((each) => options.length <= FEW || value.includes(each.value));
  return (
    <fieldset class="field desk-several">
      <legend class="field-label">{label}</legend>
      <div class="row tight">
        {shown.map((each) => (
          <Chip
            key={each.value}
            selected={value.includes(each.value)}
            onClick={() => onChange(toggled(value, each.value))}
          >
            {each.label}
          </Chip>
        ))}
        {shown.length < options.length && (
          <select
            aria-label={`Add to: ${label}`}
            value=""
            onChange={({ currentTarget }) => {
              if (currentTarget.value) onChange([...value, currentTarget.value]);
              currentTarget.value = "";
            }}
          >
            <option value="">Add…</option>
            {options
              .filter((each) => !value.includes(each.value))
              .map((each) => (
                <option key={each.value} value={each.value}>
                  {each.label}
                </option>
              ))}
          </select>
        )}
      </div>
    </fieldset>
  );
}

export function Form(props: { submit: () => void; children: ComponentChildren; class?: string }) {
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        props.submit();
      }}
    >
      {props.children}
    </form>
  );
}
