import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Size } from "../../lib/look";
import { cx } from "../../lib/words";
import { usePictureUrl } from "../../pictures/Picture";
import { TableContext } from "../../session/context";

type Look = { tone?: "gold" | "copper" | "silver" | "accent"; size?: Size; class?: string };

export function Token(props: Look & { spent?: boolean; children?: ComponentChildren }) {
  const { tone = "gold", size, spent } = props;
  return (
    <span class={cx("token", `is-${tone}`, size && `is-${size}`, spent && "is-spent", props.class)}>
      {props.children}
    </span>
  );
}

const MAX_LAID_OUT = 8;

/** `label` names the things, as in "bennies". Places up to `max` show as empty. */
export function Tokens(
  props: Look & { count: number; max?: number; label: string; children?: ComponentChildren },
) {
  const { count, max = 0, label, tone, size, children } = props;
  const places = Math.max(count, max, 1);
  const piled = places > MAX_LAID_OUT;
  const said = /\d/.test(label) ? label : `${count}${max ? ` of ${max}` : ""} ${label}`;
  return (
    <span class={cx("tokens", props.class)} role="img" aria-label={said} title={said}>
      {Array.from({ length: piled ? 1 : places }, (_, index) => (
        <Token key={index} tone={tone} size={size} spent={index >= count}>
          {children}
        </Token>
      ))}
      {piled && <b class="num">×{count}</b>}
    </span>
  );
}

/** Steps of this size keep any number of seats far apart in colour. */
const GOLDEN_ANGLE = 137.5;

function hueOf(text: string): number {
  return (
    [...text].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 3607, 7) * 47
  );
}

/** The first letters of the first and last words, or the first two letters of a single word. */
function initialsOf(name: string): string {
  const words = name
    .trim()
    .replace(/^the\s+/i, "")
    .split(/\s+/);
  const [first = "?", second = ""] = words[0];
  const [ofLastWord] = words[words.length - 1];
  return first.toUpperCase() + (words.length > 1 ? ofLastWord : second);
}

/** Decoration: the name itself must stand beside it, or in its button's label. */
export function Avatar(props: {
  name: string;
  id?: string | null;
  /** From a view that has told several names apart. */
  initials?: string;
  picture?: string | null;
  size?: Size;
  class?: string;
}) {
  const url = usePictureUrl(props.picture);
  const seats = useContext(TableContext)?.seats ?? [];
  const chair = seats.findIndex(({ id }) => id === props.id);
  // A character may take its player's colour, but not their letters.
  const seat = seats[chair]?.name === props.name ? seats[chair] : undefined;
  const hue = chair < 0 ? hueOf(props.id || props.name) : 210 + chair * GOLDEN_ANGLE;
  return (
    <span
      class={cx("avatar", props.size && `is-${props.size}`, props.class)}
      style={{ "--hue": String(hue % 360) }}
      data-letters={props.initials || seat?.initials || initialsOf(props.name)}
      aria-hidden="true"
    >
      {url && <img src={url} alt="" draggable={false} />}
    </span>
  );
}
