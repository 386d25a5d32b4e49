import { Die, percent, signed } from "@shell";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Odds } from "../types.gen";

export const describeBonus = (parts: Odds["modifiers"]) =>
  parts.map(({ name, value }) => `${signed(value)} ${name}`).join(", ");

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
    <button
      type="button"
      class="d20-roll"
      data-meaning={meaning}
      aria-disabled={sent}
      onClick={roll}
    >
      <Die sides={20} face={signed(bonus)} />
      <span class="grow">
        <b>{title}</b>
        {children}
      </span>
      {chance && (
        <span class="d20-chance num">
          <b>{percent(chance)}</b>
          {chance.length < 12 && <small>{chance}</small>}
        </span>
      )}
    </button>
  );
}
