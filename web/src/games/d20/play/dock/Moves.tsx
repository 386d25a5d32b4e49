import { Chip, percent } from "@shell";
import { HeroEmblem } from "../../art/Emblem";
import { Aids } from "../../heroes/Aids";
import { describeBonus, describeNeed, RollButton } from "../../parts/RollButton";
import { useD20 } from "../../table";
import type { Aim, HeroView } from "../../types.gen";
import type { Aiming } from "../choices/aiming";

export function Moves({ hero, aiming }: { hero: HeroView; aiming: Aiming }) {
  const table = useD20();
  const { sheet } = hero;
  if (!sheet) return null;
  const { targets, move } = aiming;
  const strikes = hero.moves.flatMap(({ id }) => {
    const power = sheet.powers.find((each) => each.id === id);
    return power ? [{ ...power, id }] : [];
  });
  const power = strikes.find(({ id }) => id === move?.id);
  const label = (target: string) => table.view.monsters.find(({ id }) => id === target)?.label;
  const pass = table.offer("pass_turn", { hero: hero.id });
  const odds = targets.length === 1 ? aiming.oddsAgainst(targets[0]) : undefined;
  return (
    <div class="d20-moves">
      <fieldset class="row tight" aria-label={`${hero.name}'s moves`}>
        {table.view.gm && <HeroEmblem hero={hero} />}
        <Chip selected={!power} onClick={() => aiming.setMove("basic")}>
          {hero.cleaving ? "Attack again" : sheet.basic}
        </Chip>
        {strikes.map(({ id, name, text, left }) => (
          <Chip key={id} title={text} selected={id === move?.id} onClick={() => aiming.setMove(id)}>
            {name} ({left} left)
          </Chip>
        ))}
        <Aids hero={hero} />
        {pass && <Chip onClick={() => table.take(pass)}>Don't attack</Chip>}
      </fieldset>
      {move && targets.length ? (
        <RollButton
          title={`Roll ${power?.name ?? sheet.basic} at ${targets.map(label).join(", ")}`}
          bonus={move.bonus.total}
          chance={odds?.lands}
          onClick={aiming.roll}
        >
          <small>
            {odds ? describeAim(odds) : (power?.text ?? `${sheet.dice}d${sheet.die} damage.`)}
          </small>
          <small>{describeBonus(move.bonus.parts)}</small>
        </RollButton>
      ) : (
        <p class="d20-hint">
          {power && `${power.text} `}
          {move
            ? `Tap a monster${table.view.gm ? ` for ${hero.name}` : ""} to attack.`
            : `No monster is within ${hero.name}'s reach.`}
        </p>
      )}
    </div>
  );
}

function describeAim({ odds, damage, slots, shrug, defeats }: Aim): string {
  return [
    describeNeed(odds),
    damage,
    slots > 1 && `${slots} rolls`,
    shrug !== "0" && `it shrugs off ${percent(shrug)} of powers`,
    defeats && defeats !== "0" && `${percent(defeats)} to finish it`,
  ]
    .filter(Boolean)
    .join(" · ");
}
