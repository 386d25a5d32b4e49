import { Die, percent, signed } from "@shell";
import type { ComponentChildren } from "preact";
import { useD20 } from "../table";
import type { Odds } from "../types.gen";

export const reasons = (odds: Odds) =>
  odds.modifiers.map(({ name, value }) => `${signed(value)} ${name}`).join(", ");

type Props = {
  title: string;
  /** Left out while they are on their way. */
  odds?: Odds;
  /** An exact fraction, if it is not simply the roll's. Empty shows none. */
  chance?: string;
  onClick(): void;
  children?: ComponentChildren;
};

/** A d20 about to be rolled, with its bonus and its chance. */
export function RollButton({ title, odds, chance = odds?.chance, onClick, children }: Props) {
  const { busy } = useD20();
  return (
    <button type="button" class="d20-roll" aria-disabled={busy} onClick={() => busy || onClick()}>
      <Die sides={20} face={odds && signed(odds.bonus)} />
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
