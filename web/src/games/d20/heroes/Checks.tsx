import { Dialog, Die, Modifiers, RuleLink, Stepper, signed, usePreview } from "@shell";
import { useState } from "preact/hooks";
import { Chance } from "../play/Rolls";
import { type Ability, capital, useD20 } from "../table";
import type { CheckCommand, HeroView } from "../types.gen";

/** A check in two taps: the ability, then how hard it is. */
export function Abilities({ hero }: { hero: HeroView }) {
  const [ability, setAbility] = useState<Ability>();
  const able = hero.plays && hero.hp > 0 && !hero.away;
  return (
    <fieldset class="d20-abilities">
      <legend class="eyebrow">{able ? `Checks for ${hero.name}` : "Abilities"}</legend>
      {hero.abilities.map((each) => (
        <button
          key={each.ability}
          type="button"
          disabled={!able}
          onClick={() => setAbility(each.ability)}
        >
          <span class="sr-only">{capital(each.ability)}:</span>
          <small aria-hidden="true">{each.ability.slice(0, 3).toUpperCase()}</small>
          <b class="num">{signed(each.mod)}</b>
          <small class="num">{each.score}</small>
        </button>
      ))}
      {ability && <CheckDialog hero={hero} ability={ability} close={() => setAbility(undefined)} />}
    </fieldset>
  );
}

function CheckDialog({
  hero,
  ability,
  close,
}: {
  hero: HeroView;
  ability: Ability;
  close(): void;
}) {
  const command = { type: "check", hero: hero.id, ability } as const;
  const odds = usePreview(useD20(), command).data;
  const [target, setTarget] = useState<number>();
  return (
    <Dialog title={`${capital(ability)} check`} onClose={close}>
      <div class="row spread">
        <Modifiers modifiers={odds?.modifiers ?? []} total={odds?.bonus ?? 0} />
        <RuleLink rule="checks" />
      </div>
      {(["easy", "normal", "hard"] as const).map((difficulty) => (
        <CheckButton key={difficulty} command={{ ...command, difficulty }} close={close} />
      ))}
      <Stepper
        label="Or another target"
        value={target ?? odds?.target ?? 10}
        min={0}
        max={99}
        onChange={setTarget}
      />
      {target !== undefined && <CheckButton command={{ ...command, target }} close={close} />}
    </Dialog>
  );
}

function CheckButton({ command, close }: { command: CheckCommand; close(): void }) {
  const table = useD20();
  const odds = usePreview(table, command).data;
  const roll = () => {
    close();
    table.send(command);
  };
  return (
    <button type="button" class="d20-roll" onClick={roll}>
      <Die sides={20} face={odds && signed(odds.bonus)} />
      <span class="grow">
        <b>{capital(command.difficulty ?? "roll it")}</b>
        <small>{odds ? `Needs ${odds.needs}+ against ${odds.target}` : "…"}</small>
      </span>
      {odds && <Chance exact={odds.chance} />}
    </button>
  );
}
