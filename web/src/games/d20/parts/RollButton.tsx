import { Chance, Die, inWords, percent, signed } from "@shell";
import { Info } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Odds } from "../types.gen";

export const describeBonus = (parts: Odds["modifiers"]) =>
  parts.map(({ name, value }) => `${signed(value)} ${name}`).join(", ");

export const describeNeed = ({ needs }: Odds) => `Needs a roll of ${needs}+`;

type Props = {
  title: string;
  bonus: number;
  /** An exact fraction. Left out while it is on its way, as it is offline. */
  chance?: string;
  /** Tells this roll from the next, which may look the same. */
  meaning?: string;
  onClick(): unknown;
  children?: ComponentChildren;
};

/** A d20 about to be rolled, with its bonus and its chance. */
export function RollButton({ title, bonus, chance, meaning, onClick, children }: Props) {
  const [sent, setSent] = useState(false);
  async function roll() {
    if (sent) return;
    setSent(true);
    await onClick();
    setSent(false);
  }
  return (
    <div class="d20-roll">
      <button type="button" data-meaning={meaning} aria-disabled={sent} onClick={roll}>
        <Die sides={20} face={signed(bonus)} />
        <span class="grow">
          <b>{title}</b>
          {children}
        </span>
        {chance && (
          <span class="d20-chance num">
            <b>{percent(chance)}</b>
            <small>{inWords(chance)}</small>
          </span>
        )}
      </button>
      {chance?.includes("/") && (
        <Chance chance={chance}>
          <Info aria-hidden="true" />
          <span class="sr-only">The chance as a fraction</span>
        </Chance>
      )}
    </div>
  );
}
