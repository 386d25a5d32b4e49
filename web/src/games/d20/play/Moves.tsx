import { Chip, percent } from "@shell";
import { Emblem } from "../art/Emblem";
import { useD20 } from "../table";
import type { Aim, HeroView } from "../types.gen";
import type { Aiming } from "./aiming";
import { Helps } from "./Helps";
import { RollButton, reasons } from "./RollButton";

export function Moves({ hero, aiming }: { hero: HeroView; aiming: Aiming }) {
  const table = useD20();
  const { sheet } = hero;
  if (!sheet) return null;
  const { chosen, move } = aiming;
  const strikes = sheet.powers.filter(({ id }) =>
    table.can("attack", { hero: hero.id, power: id }),
  );
  const power = strikes.find(({ id }) => id === move);
  const label = (aim: Aim) => table.view.monsters.find(({ id }) => id === aim.monster)?.label;
  const [first, second] = chosen;
  return (
    <div class="d20-moves">
      <fieldset class="row tight" aria-label={`${hero.name}'s moves`}>
        {table.isHost && <Emblem of={sheet.hero_class} />}
        <Chip selected={!power} onClick={() => aiming.setMove("basic", false)}>
          {hero.cleaving ? "Cleave: attack again" : sheet.basic}
        </Chip>
        {strikes.map(({ id, name, text, left, targets }) => (
          <Chip
            key={id}
            title={text}
            selected={id === move}
            onClick={() => aiming.setMove(id as typeof move, targets > 1)}
          >
            {name} ×{left}
          </Chip>
        ))}
        <Helps hero={hero} />
        <Chip onClick={() => table.send({ type: "pass_turn", hero: hero.id })}>Pass</Chip>
      </fieldset>
      {first ? (
        <RollButton
          title={`Roll ${power?.name ?? sheet.basic} at ${chosen.map(label).join(", ")}`}
          odds={first.odds}
          chance={second ? "" : first.lands}
          onClick={aiming.roll}
        >
          <small>{second ? power?.text : prospects(first)}</small>
          <small>{reasons(first.odds)}</small>
        </RollButton>
      ) : (
        <p class="d20-hint">
          {power && `${power.text} `}
          {table.can("attack", { hero: hero.id })
            ? `Tap a monster${table.isHost ? ` for ${hero.name}` : ""} to attack.`
            : `No monster is within ${hero.name}'s reach.`}
        </p>
      )}
    </div>
  );
}

function prospects({ odds, damage, slots, shrug, defeats }: Aim): string {
  return [
    `Needs ${odds.needs}+ against ${odds.target}`,
    damage,
    slots > 1 && `${slots} rolls`,
    shrug !== "0" && `${percent(shrug)} shrugged off`,
    defeats && defeats !== "0" && `${percent(defeats)} to defeat`,
  ]
    .filter(Boolean)
    .join(" · ");
}
