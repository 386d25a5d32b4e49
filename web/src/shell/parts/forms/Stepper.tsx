import { Minus, Plus } from "lucide-preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, readNumber } from "../../lib/values";
import { cx, signed } from "../../lib/words";
import { Chip, IconButton } from "../buttons";
import { type Labelled, labelLook } from "./fields";

type Props = Labelled & {
  value: number;
  /** For a value kept at the table, return what `table.send` returns. */
  onChange: (value: number) => unknown;
  min?: number;
  max?: number;
  step?: number;
  signed?: boolean;
};

/** While changes are on their way the last one shows, so that the next tap counts on from it. */
function useOptimisticValue({ value, onChange }: Props): [number, (value: number) => void] {
  const [pending, setPending] = useState<{ value: number }>();
  const change = (wanted: number) => {
    const answer = onChange(wanted);
    if (!(answer instanceof Promise)) return;
    const sent = { value: wanted };
    setPending(sent);
    answer.finally(() => setPending((latest) => (latest === sent ? undefined : latest)));
  };
  return [pending?.value ?? value, change];
}

export function Stepper(props: Props) {
  const { label, min = -Infinity, max = Infinity, step = 1 } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [value, change] = useOptimisticValue(props);
  // Held apart while it is typed, since "-" or the 1 of 15 may be no allowed value.
  const [typed, setTyped] = useState<string | null>(null);
  const whole = Number.isInteger(step);
  const read = (text: string) => readNumber(text, { whole });
  const isFraction = (number: number) => whole && number % 1 !== 0 && Number.isFinite(number);
  const number = read(typed ?? "");
  const problem = isFraction(number) && number > min && number < max ? "Whole numbers only." : "";
  useLayoutEffect(() => input.current?.setCustomValidity(problem), [problem]);

  const changeWithinBounds = (wanted: number) => {
    const allowed = clamp(Number(wanted.toFixed(6)), min, max);
    if (Number.isFinite(allowed) && allowed !== value) change(allowed);
  };
  const settle = (wanted: number) => {
    setTyped(null);
    changeWithinBounds(whole ? Math.round(wanted) : wanted);
  };
  const commit = () => {
    if (typed !== null && !problem) settle(number);
  };
  return (
    <div class={cx("field", props.class)}>
      <label for={id} class={labelLook(props.hideLabel)}>
        {label}
      </label>
      <div class="stepper" data-repeatable>
        <IconButton
          icon={Minus}
          label={`Lower ${label}`}
          disabled={props.disabled || value <= min}
          onClick={() => settle(value - step)}
        />
        <input
          ref={input}
          id={id}
          type="text"
          inputMode={min < 0 ? "text" : "decimal"}
          autocomplete="off"
          disabled={props.disabled}
          aria-invalid={problem ? true : undefined}
          value={typed ?? (props.signed ? signed(value) : String(value))}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            const soFar = read(currentTarget.value);
            setTyped(currentTarget.value);
            if (soFar >= min && soFar <= max && !isFraction(soFar)) changeWithinBounds(soFar);
          }}
          onBlur={commit}
          onKeyDown={(event) => {
            if (event.key === "Enter") commit();
            if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
            event.preventDefault();
            settle(value + (event.key === "ArrowUp" ? step : -step));
          }}
        />
        <IconButton
          icon={Plus}
          label={`Raise ${label}`}
          disabled={props.disabled || value >= max}
          onClick={() => settle(value + step)}
        />
      </div>
      {problem && (
        <div class="row tight">
          <small class="field-error" role="alert">
            {problem} Which?
          </small>
          {[Math.floor(number), Math.ceil(number)].map((near) => (
            <Chip key={near} onClick={() => settle(near)}>
              {near}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}
