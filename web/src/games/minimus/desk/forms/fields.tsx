import { Chip, cx, SeenBy, toggled } from "@shell";
import type { ComponentChildren } from "preact";

/** `until` qualifies a secret, and `only` says how much of the form everyone sees. */
type AudienceProps = { secret?: boolean; until?: string; only?: string };

/** Says who will see what a button sends. */
export function Audience({ secret, until, only }: AudienceProps) {
  const caveat = secret ? until && `Until ${until}.` : only && `Just ${only}.`;
  return (
    <span class={cx("desk-audience", caveat && "is-long")} role="status">
      <SeenBy who={secret ? "you" : "everyone"} /> {caveat && <small>{caveat}</small>}
    </span>
  );
}

type Option = { value: string; label: string };
type MultiSelectProps = {
  label: string;
  options: Option[];
  value: string[];
  onChange: (value: string[]) => void;
};

const MAX_CHIPS = 8;

/** Any number of `options`: chips to toggle or, when there are many, a menu to add from. */
export function MultiSelect({ label, options, value, onChange }: MultiSelectProps) {
  if (!options.length) return null;
  const shown = options.filter((each) => options.length <= MAX_CHIPS || value.includes(each.value));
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
