/** The chance of an attack, with every modifier by name. */

import { Bars, Chip, Modifiers, OddsMeter, percent } from "@shell";
import { capital } from "../table";
import type { AttackOdds, Modifier, SwingOdds } from "../types.gen";
import "./attack.css";

function Roll(props: { name: string; dice: string; modifiers: Modifier[] }) {
  return (
    <div>
      <dt>{props.name}</dt>
      <dd>
        <b>{props.dice}</b>
        <Modifiers modifiers={props.modifiers} />
      </dd>
    </div>
  );
}

function Swing({ swing, by }: { swing: SwingOdds; by?: string }) {
  const dice = swing.keep_lower ? "lower of 2d6" : `${swing.dice > 1 ? swing.dice : ""}d6`;
  return (
    <div class="fz-swing">
      <p>
        <b>{`${by ? `${by}: ${swing.weapon}` : capital(swing.weapon)}`}</b> hits{" "}
        {percent(swing.hit.value)}
        {swing.how === "thrown" && ". It is thrown, and left by the target."}
      </p>
      <dl class="fz-rolls">
        <Roll name="Attack" dice="d6" modifiers={swing.attack} />
        <Roll name="Defense" dice="d6" modifiers={swing.defense} />
        <Roll name="Damage" dice={dice} modifiers={swing.damage} />
      </dl>
    </div>
  );
}

export function Kill({ odds }: { odds: AttackOdds }) {
  const sturdy = odds.blocks_lost.length > 2;
  if (sturdy && !odds.kill.value)
    return <OddsMeter chance={odds.hurt.exact} label="Takes a block (cannot kill)" />;
  return (
    <div class="fz-kill">
      <OddsMeter chance={odds.kill.exact} label={sturdy ? "Kills" : "Chance to kill"} />
      {sturdy && <OddsMeter chance={odds.hurt.value} label="Takes a block" />}
    </div>
  );
}

/** `names` are the attackers', for a team-up. */
export function Working({ odds, names = [] }: { odds: AttackOdds; names?: string[] }) {
  return (
    <>
      {odds.swings.map((swing, n) => (
        <Swing key={n} swing={swing} by={names.length > 1 ? names[swing.by] : undefined} />
      ))}
      <dl class="fz-rolls fz-swing">
        <Roll name="Needs" dice={`${odds.needs} damage`} modifiers={odds.armor} />
      </dl>
      {odds.blocks_lost.length > 2 && (
        <Bars
          label="Blocks lost"
          rows={odds.blocks_lost.map(({ value }, lost) => ({
            label: `${lost} ${lost === 1 ? "block" : "blocks"}`,
            chance: value,
          }))}
        />
      )}
    </>
  );
}

/** Against a target of several blocks, the chance of any harm says more than that of a kill. */
export const brief = ({ kill, hurt }: AttackOdds) =>
  kill.value || !hurt.value ? percent(kill.value) : `${percent(hurt.value)} hurt`;

type WeaponsProps<Choice> = {
  chosen?: AttackOdds;
  choices: Choice[];
  onPick(choice: Choice): void;
};

/** In a steady order, so that a chip stays under the finger that picked it. */
export function Weapons<Choice extends { odds: AttackOdds }>(props: WeaponsProps<Choice>) {
  const named = new Map(props.choices.map((choice) => [choice.odds.label, choice]));
  if (named.size < (props.chosen ? 2 : 1)) return null;
  const sorted = [...named.values()].sort(
    ({ odds: a }, { odds: b }) =>
      b.kill.value - a.kill.value || b.hurt.value - a.hurt.value || a.label.localeCompare(b.label),
  );
  return (
    <fieldset class="fz-chips" aria-label="Weapons">
      {sorted.map((choice) => (
        <Chip
          key={choice.odds.label}
          selected={choice.odds.label === props.chosen?.label}
          onClick={() => props.onPick(choice)}
        >
          {choice.odds.label} · {brief(choice.odds)}
        </Chip>
      ))}
    </fieldset>
  );
}
