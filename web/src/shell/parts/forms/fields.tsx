import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useRef } from "preact/hooks";
import { useCaret } from "../../device/caret";
import { cx } from "../../lib/words";
import { Chip } from "../buttons";

export type Labelled = { label: string; hideLabel?: boolean; class?: string; disabled?: boolean };
type Option<Value, Label> = { value: Value; label: Label; disabled?: boolean };
type OneOf<Value, Label> = Labelled & {
  options: readonly Option<Value, Label>[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
};

export const labelLook = (hidden?: boolean) => (hidden ? "sr-only" : "field-label");

export function Choices<Value>(props: OneOf<Value, ComponentChildren>) {
  return (
    <fieldset class={cx("field", props.class)} disabled={props.disabled}>
      <legend class={labelLook(props.hideLabel)}>{props.label}</legend>
      <div class="row tight">
        {props.options.map(({ value, label, disabled }) => (
          <Chip
            key={value}
            selected={value === props.value}
            disabled={disabled}
            onClick={() => props.onChange(value)}
          >
            {label}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>(props: OneOf<Value, string>) {
  const id = useId();
  const { options } = props;
  const chosen = options.find(({ value }) => value === props.value);
  return (
    <div class={cx("field", props.class)}>
      <label for={id} class={labelLook(props.hideLabel)}>
        {props.label}
      </label>
      <select
        id={id}
        value={chosen ? String(chosen.value) : ""}
        disabled={props.disabled}
        onChange={({ currentTarget }) => {
          const picked = options.find(({ value }) => String(value) === currentTarget.value);
          if (picked) props.onChange(picked.value);
        }}
      >
        {!chosen && <option value="">Choose…</option>}
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={String(value)} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

type ToggleProps = Labelled & { checked: boolean; onChange: (on: boolean) => void; hint?: string };

export function Toggle({ label, checked, onChange, hint, ...rest }: ToggleProps) {
  const id = useId();
  return (
    <label class={cx("toggle", rest.class)}>
      <button
        type="button"
        role="switch"
        aria-checked={checked}
        aria-labelledby={id}
        aria-describedby={hint && `${id}-hint`}
        disabled={rest.disabled}
        onClick={() => onChange(!checked)}
      />
      <span class={cx(rest.hideLabel && "sr-only")}>
        <span id={id}>{label}</span>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </span>
    </label>
  );
}

type TextOwn = Labelled & {
  value: string;
  onValue: (text: string) => void;
  multiline?: boolean;
  rows?: number;
  hint?: ComponentChildren;
  error?: string | null;
  suggestions?: readonly string[];
};
type TextProps = TextOwn & Omit<InputHTMLAttributes<HTMLInputElement>, keyof TextOwn | "ref">;

export function TextField(props: TextProps) {
  const { label, hideLabel, onValue, multiline, hint, error, suggestions, ...rest } = props;
  const id = useId();
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useCaret(ref);
  const shared: object = {
    id,
    ref,
    autocomplete: "off",
    "data-field": label,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error || hint ? `${id}-note` : undefined,
    onInput: () => onValue(ref.current?.value ?? ""),
    ...rest,
    class: undefined,
  };
  return (
    <div class={cx("field", props.class)}>
      <label for={rest.id ?? id} class={labelLook(hideLabel)}>
        {label}
      </label>
      {multiline ? (
        <textarea rows={3} {...shared} />
      ) : (
        <input type="text" list={suggestions?.length ? `${id}-list` : undefined} {...shared} />
      )}
      {!!suggestions?.length && (
        <datalist id={`${id}-list`}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
      {(error || hint) && (
        <small
          id={`${id}-note`}
          class={cx(error && "field-error")}
          role={error ? "alert" : undefined}
        >
          {error || hint}
        </small>
      )}
    </div>
  );
}
