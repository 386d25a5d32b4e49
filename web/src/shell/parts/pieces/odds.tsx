/** Numbers with their reasons. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Tone } from "../../lib/look";
import { chanceOf, cx, inWords, percent, signed } from "../../lib/words";
import type { Modifier } from "../../types.gen";

type Probability = number | string;

function toneOf(chance: number): Tone {
  if (chance >= 0.6) return "good";
  return chance >= 0.35 ? "warn" : "bad";
}

/** A chance as a percentage, or as `children` put it. A tap shows the exact fraction. */
export function Chance({
  chance,
  children,
}: {
  chance: Probability;
  children?: ComponentChildren;
}) {
  const [shown, setShown] = useState(false);
  const said = children ?? percent(chance);
  if (typeof chance === "number" || !chance.includes("/"))
    return <span class="chance">{said}</span>;
  return (
    <button
      type="button"
      class="chance"
      title="Show the exact fraction"
      aria-expanded={shown}
      onClick={() => setShown(!shown)}
    >
      {said}
      <small class="chance-exact num" hidden={!shown}>
        {" "}
        exactly {chance}
      </small>
    </button>
  );
}

/** A chance as a bar. Coloured as if a high chance were welcome, unless it is given a `tone`. */
export function OddsMeter(props: {
  chance: Probability;
  label: string;
  tone?: Tone;
  class?: string;
}) {
  const { chance } = props;
  const value = chanceOf(chance);
  return (
    <div class={cx("meter", `tone-${props.tone ?? toneOf(value)}`, props.class)}>
      <span class="meter-label">{props.label}</span>
      <Chance chance={chance}>
        <small class="meter-words">{inWords(chance)}</small> <b class="num">{percent(chance)}</b>
      </Chance>
      <span class="meter-track" style={{ "--share": String(value) }} />
    </div>
  );
}

type BarsProps = {
  label: string;
  rows: readonly { label: string | number; chance: Probability; tone?: Tone }[];
  /** Upright bars, which suit a run of totals. */
  columns?: boolean;
  class?: string;
};

export function Bars({ label, rows, columns, class: name }: BarsProps) {
  const tallest = Math.max(...rows.map((row) => chanceOf(row.chance)), Number.MIN_VALUE);
  const labelEvery = columns ? Math.ceil(rows.length / 12) : 1;
  return (
    <ul class={cx("bars", columns && "is-columns", name)} aria-label={label}>
      {rows.map((row, index) => (
        <li
          key={index}
          class={cx(row.tone && `tone-${row.tone}`)}
          title={`${row.label}: ${percent(row.chance)}`}
        >
          <span class={index % labelEvery ? "sr-only" : "bars-label"}>{row.label}</span>
          <span class="bars-bar" style={{ "--share": String(chanceOf(row.chance) / tallest) }} />
          <span class={columns && rows.length > 9 ? "sr-only" : "bars-chance num"}>
            {percent(row.chance)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Modifiers(props: {
  modifiers: readonly Modifier[];
  total?: number;
  class?: string;
}) {
  if (!props.modifiers.length && props.total === undefined) return null;
  return (
    <ul class={cx("modifiers", props.class)} aria-label="Modifiers">
      {props.modifiers.map(({ name, value }, index) => (
        <li key={index} class={cx(value < 0 && "tone-bad", value > 0 && "tone-good")}>
          <b class="num">{signed(value)}</b> {name}
        </li>
      ))}
      {props.total !== undefined && (
        <li class="modifiers-total">
          <b class="num">{signed(props.total)}</b> in total
        </li>
      )}
    </ul>
  );
}
