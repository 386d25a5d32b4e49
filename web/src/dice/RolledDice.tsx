/** A roll of dice notation, with what became of every die. */

import { cx, Die } from "@shell";
import { useState } from "preact/hooks";
import "./rolled.css";

type Mark = "dropped" | "rerolled" | "exploded" | "counted";
type Thrown = { face: number; added?: number[]; value?: number; marks?: Mark[] };
type Handful = { notation: string; sides: number | "F"; digits?: boolean; dice: Thrown[] };
type Part = string | Handful | { parts: Part[]; outcome: Thrown };

/** The shape of `Roll.to_json()`. */
export type Rolled = {
  total: number;
  meaning: string;
  label: string;
  comparison: boolean;
  parts: Part[];
  /** In the log, which of several rolls this is. */
  repeat?: { number: number; of: number };
};

type Look = { rolling?: boolean; typed?: boolean };

const AT_FIRST = 30;
const BADGES = { rerolled: "↻", exploded: "!", counted: "✓", dropped: "" };
const FUDGE_FACES: Record<number, string> = { [-1]: "−", 0: "0", 1: "+" };
const SIGNS: Record<string, string> = {
  "-": "−",
  "*": "×",
  "/": "÷",
  ">=": "≥",
  "<=": "≤",
  "!=": "≠",
};

export function RolledDice({ roll, ...look }: Look & { roll: Rolled }) {
  return (
    <div class="rolled">
      <Parts parts={roll.parts} {...look} />
      {roll.comparison ? (
        <b class={cx("rolled-total", roll.total ? "is-passed" : "is-failed")}>
          {roll.total ? "Success" : "Failure"}
        </b>
      ) : (
        <b class="rolled-total num">= {String(roll.total).replace("-", "−")}</b>
      )}
    </div>
  );
}

function Parts({ parts, ...look }: Look & { parts: Part[] }) {
  return parts.map((part, index) => {
    if (typeof part === "string") return <span key={index}>{typeset(part)}</span>;
    if ("dice" in part) return <HandfulOfDice key={index} {...part} {...look} />;
    const { face, value, marks = [] } = part.outcome;
    const lone = part.parts.length === 1 && value === undefined;
    return (
      <span key={index} class={cx("rolled-member", marks.includes("dropped") && "is-dropped")}>
        <Parts parts={part.parts} {...look} />
        {!lone && <span>= {value === undefined ? face : `${face} as ${value}`}</span>}
        {marks.length > 0 && <small>{marks.join(", ")}</small>}
      </span>
    );
  });
}

function HandfulOfDice({ notation, sides, digits, dice, ...look }: Look & Handful) {
  const [all, setAll] = useState(false);
  const hidden = all ? 0 : Math.max(0, dice.length - AT_FIRST);
  return (
    <>
      <small class="rolled-notation">{notation}</small>
      {dice.slice(0, dice.length - hidden).map(({ face, added = [], value, marks = [] }, index) => {
        const notes = [...marks, ...(value === undefined ? [] : [`counts as ${value}`])];
        const gone = marks.includes("dropped") || marks.includes("rerolled");
        const badge =
          marks.map((mark) => BADGES[mark]).join("") + (value === undefined ? "" : `→${value}`);
        const faces = [face, ...added].flatMap((each) =>
          digits ? [...String(each)].map(Number) : each,
        );
        return (
          <span key={index} class="rolled-die" title={notes.join(", ") || undefined}>
            {faces.map((shown, place) => (
              <Die
                key={place}
                sides={sides === "F" || digits ? 6 : sides}
                face={sides === "F" ? FUDGE_FACES[shown] : shown}
                dropped={gone}
                tone={marks.includes("counted") ? "good" : undefined}
                {...look}
              />
            ))}
            {badge && (
              <>
                <i aria-hidden="true">{badge}</i>
                <span class="sr-only">{notes.filter((note) => note !== "dropped").join(", ")}</span>
              </>
            )}
          </span>
        );
      })}
      {hidden > 0 && (
        <button type="button" class="rolled-more" onClick={() => setAll(true)}>
          Show {hidden} more
        </button>
      )}
    </>
  );
}

/** Proper signs, outside the player's own [labels]. */
function typeset(text: string): string {
  return text.replace(/\[[^\]]*\]|[<>!]=|[-*/]/g, (found) => SIGNS[found] ?? found);
}
