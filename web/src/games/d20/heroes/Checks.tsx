import { capital, cx, Dialog, Modifiers, RuleLink, Stepper, signed, usePreview } from "@shell";
import { useState } from "preact/hooks";
import { CheckCommandBounds, DIFFICULTIES } from "../constants.gen";
import { rovingTabStop } from "../parts/keyboard";
import { listsHero } from "../parts/offers";
import { describeNeed, RollButton } from "../parts/RollButton";
import { type Ability, useD20 } from "../table";
import type { AbilityView, CheckCommand, HeroView, Odds } from "../types.gen";

const USES: Record<Ability, string> = {
  strength: "Lift, climb, shove or break something.",
  constitution: "Endure cold, poison, hunger or a long march.",
  dexterity: "Sneak, dodge, balance or pick a lock.",
  intelligence: "Recall, decipher or work something out.",
  wisdom: "Notice, track or read someone's mood.",
  charisma: "Persuade, bluff, charm or frighten.",
};

export const abbreviated = (ability: Ability) => ability.slice(0, 3).toUpperCase();

export const abilityOf = (hero: HeroView, ability: Ability) =>
  hero.abilities.find((each) => each.ability === ability) as AbilityView;

export type CheckProps = { ability: Ability; close(): void };

/** A check in two taps: the ability, then how hard it is. `slim` leaves room for a fight. */
export function Abilities({ hero, slim }: { hero: HeroView; slim?: boolean }) {
  const [ability, setAbility] = useState<Ability>();
  const able = listsHero(useD20().offer("check"), hero.id);
  const title = able ? `${hero.name} tries something risky` : "Abilities";
  return (
    <div role="toolbar" aria-label={title} class={cx("d20-abilities", slim && "is-slim")}>
      {!slim && <p class="eyebrow">{title}</p>}
      {hero.abilities.map((each, index) => (
        <button
          key={each.ability}
          type="button"
          disabled={!able}
          {...rovingTabStop(!index)}
          title={`${capital(each.ability)} check`}
          onClick={() => setAbility(each.ability)}
        >
          <span class="sr-only">{capital(each.ability)}:</span>
          <small aria-hidden="true" class="d20-short">
            {abbreviated(each.ability)}
          </small>
          {!slim && (
            <small aria-hidden="true" class="d20-long">
              {capital(each.ability)}
            </small>
          )}
          <b class="num">{signed(each.mod)}</b>
          {!slim && <small class="num">{each.score}</small>}
        </button>
      ))}
      {ability && <OwnCheck hero={hero} ability={ability} close={() => setAbility(undefined)} />}
    </div>
  );
}

function OwnCheck({ hero, ability, close }: CheckProps & { hero: HeroView }) {
  const table = useD20();
  const [target, setTarget] = useState<number>();
  const command = { type: "check", hero: hero.id, ability } as const;
  const odds = usePreview(table, { ...command, target }).data;
  const { check } = abilityOf(hero, ability);
  const { check_targets } = table.view;
  const button = (label: string, how: Partial<CheckCommand>, against: number, chances?: Odds) => (
    <RollButton
      key={label}
      title={label}
      bonus={check.total}
      chance={chances?.chance}
      onClick={() => {
        close();
        table.send({ ...command, ...how });
      }}
    >
      <small>{chances ? describeNeed(chances) : `You need ${against} in all`}</small>
    </RollButton>
  );
  return (
    <Dialog title={`${capital(ability)} check`} onClose={close}>
      <p>{USES[ability]} The GM says how hard it is.</p>
      <div class="row spread">
        <Modifiers modifiers={check.parts} total={check.total} />
        <RuleLink rule="checks" />
      </div>
      {DIFFICULTIES.map((difficulty) =>
        button(
          capital(difficulty),
          { difficulty },
          check_targets[difficulty] ?? 0,
          odds?.[difficulty],
        ),
      )}
      <Stepper
        label="Or the GM's own number"
        value={target ?? check_targets.normal ?? 0}
        {...CheckCommandBounds.target}
        onChange={setTarget}
      />
      {target !== undefined &&
        button("Roll it", { target }, target, odds?.target === target ? odds : undefined)}
    </Dialog>
  );
}
