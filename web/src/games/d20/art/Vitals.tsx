import { Chip, capital, cx } from "@shell";
import { Footprints, HeartCrack, Zap } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Condition } from "../table";

const ICONS = { stunned: Zap, weakened: HeartCrack, hindered: Footprints };
const MEANINGS = { stunned: "no action", weakened: "deals half", hindered: "worse odds" };

/** The last change floats up from the bar, so that a blow is seen where it lands. */
export function HitPoints({ hp, max }: { hp: number; max: number }) {
  const before = useRef(hp);
  const [change, setChange] = useState(0);
  useEffect(() => {
    setChange(hp - before.current);
    before.current = hp;
  }, [hp]);
  return (
    <span class={cx("d20-hp num", hp * 2 <= max && "is-hurt", hp * 4 <= max && "is-low")}>
      <span class="d20-hp-bar" style={{ "--share": String(hp / max) }} />
      <span>
        <b>{hp}</b>/{max}
        <span class="sr-only"> hit points</span>
      </span>
      {change !== 0 && (
        <i key={hp} class={cx("d20-float", change > 0 && "is-gain")} aria-hidden="true">
          {change > 0 ? `+${change}` : `−${-change}`}
        </i>
      )}
    </span>
  );
}

export function Conditions({ of, explained }: { of: Condition[]; explained?: boolean }) {
  return (
    <>
      {of.map((condition) => (
        <Chip key={condition} tone="warn" icon={ICONS[condition]} title={MEANINGS[condition]}>
          {capital(condition)}
          {explained && `: ${MEANINGS[condition]}`}
        </Chip>
      ))}
    </>
  );
}
