/** The chance of an attack, with every modifier by name. */

import { Bars, Chance, Chip, capital, counted, Modifiers, OddsMeter, percent } from "@shell";
import { roundedShares, tallied, withCount } from "../../shared/words";
import type { AttackOdds, Modifier, SwingOdds } from "../../types.gen";
import "./attack.css";

function Roll(props: { name: string; dice: string; modifiers: Modifier[] }) {
  return (
    <div class="fz-roll">
      {props.name} <b>{props.dice}</b>
      <Modifiers modifiers={props.modifiers} />
    </div>
  );
}

const diceOf = (count: number) => (count === 1 ? "1 die" : `${count} dice`);

function Swing({ swing, count, by }: { swing: SwingOdds; count: number; by?: string }) {
  const dice = swing.keep_lower ? "lower of 2 dice" : diceOf(swing.dice);
  const weapon = withCount(count, swing.weapon);
  return (
    <div class="fz-swing">
      <p>
        <b>{by ? `${by}: ${weapon}` : capital(weapon)}</b> hits <Chance chance={swing.hit.exact} />
        {count > 1 && " each"}
        {swing.how === "thrown" && ". It is thrown, and left by the target."}
      </p>
      <Roll name="Attack" dice="1 die" modifiers={swing.attack} />
      <Roll name="against defense" dice="1 die" modifiers={swing.defense} />
      <Roll name="then damage" dice={dice} modifiers={swing.damage} />
    </div>
  );
}

const hasSeveralBlocks = (odds: AttackOdds) => odds.blocks_lost.length > 2;

/** It leads with the number that the target wears on the field. */
export function Kill({ odds }: { odds: AttackOdds }) {
  if (!hasSeveralBlocks(odds))
    return (
      <div class="fz-kill">
        <OddsMeter chance={odds.kill.exact} label="Chance to kill" />
      </div>
    );
  return (
    <div class={odds.kill.value ? "fz-kill" : undefined}>
      <OddsMeter chance={odds.hurt.exact} label="Chance to hurt" />
      {odds.kill.value ? (
        <OddsMeter chance={odds.kill.exact} label="Chance to kill" />
      ) : (
        <p class="muted small">It is too tough to kill in one attack.</p>
      )}
    </div>
  );
}

/** How the odds come about. `names` are the attackers', for a team-up. */
export function Working({ odds, names = [] }: { odds: AttackOdds; names?: string[] }) {
  return (
    <>
      {tallied(odds.swings).map(([swing, count], n) => (
        <Swing
          key={n}
          swing={swing}
          count={count}
          by={names.length > 1 ? names[swing.by] : undefined}
        />
      ))}
      <div class="fz-swing">
        <Roll
          name={hasSeveralBlocks(odds) ? "It loses a block (a life) at" : "To kill it, you need"}
          dice={`${odds.needs} damage`}
          modifiers={odds.armor}
        />
      </div>
      {hasSeveralBlocks(odds) && (
        <Bars
          label="Blocks that it loses"
          rows={roundedShares(odds.blocks_lost.map(({ value }) => value)).map((chance, lost) => ({
            label: counted(lost, "block"),
            chance,
          }))}
        />
      )}
    </>
  );
}

/** A bare number is always the chance to hurt, which for a figure of one block is to kill it. */
export const briefOdds = ({ hurt }: Pick<AttackOdds, "hurt">) => percent(hurt.value);

/** For choices against one target: the same measures on each, so that they can be compared. */
export const comparableOdds = (odds: AttackOdds) =>
  hasSeveralBlocks(odds)
    ? `${percent(odds.hurt.value)} hurt, ${percent(odds.kill.value)} kill`
    : briefOdds(odds);

export const byDanger = (a: AttackOdds, b: AttackOdds) =>
  b.hurt.value - a.hurt.value || b.kill.value - a.kill.value;

type WeaponChoicesProps<Choice> = {
  chosen?: AttackOdds;
  choices: Choice[];
  onPick(choice: Choice): void;
};

/**
 * A chip for each choice, in a steady order, so that a chip stays under the finger that picked it.
 */
export function WeaponChoices<Choice extends { odds: AttackOdds }>(
  props: WeaponChoicesProps<Choice>,
) {
  const named = new Map(props.choices.map((choice) => [choice.odds.label, choice]));
  if (named.size < (props.chosen ? 2 : 1)) return null;
  const sorted = [...named.values()].sort(
    ({ odds: a }, { odds: b }) => byDanger(a, b) || a.label.localeCompare(b.label),
  );
  return (
    <fieldset class="fz-chips" aria-label="Weapons">
      {sorted.map((choice) => (
        <Chip
          key={choice.odds.label}
          selected={choice.odds.label === props.chosen?.label}
          onClick={() => props.onPick(choice)}
        >
          {choice.odds.label} · {comparableOdds(choice.odds)}
        </Chip>
      ))}
    </fieldset>
  );
}
