import {
  Button,
  cx,
  Dialog,
  Die,
  Modifiers,
  OfferButton,
  percent,
  RuleLink,
  Stepper,
  signed,
  usePreview,
} from "@shell";
import { Dices, Megaphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { Chance, reasons } from "../play/Rolls";
import { type Ability, capital, useD20 } from "../table";
import type { CheckCommand, HeroView, Odds } from "../types.gen";

const DIFFICULTIES = ["easy", "normal", "hard"] as const;
const short = (ability: Ability) => ability.slice(0, 3).toUpperCase();
const canCheck = (hero: HeroView) => hero.plays && hero.hp > 0 && !hero.away;

type Asking = { ability: Ability; close(): void };

/** A check in two taps: the ability, then how hard it is. `slim` leaves room for a fight. */
export function Abilities({ hero, slim }: { hero: HeroView; slim?: boolean }) {
  const [ability, setAbility] = useState<Ability>();
  const able = canCheck(hero);
  return (
    <fieldset class={cx("d20-abilities", slim && "is-slim")}>
      <legend class={slim ? "sr-only" : "eyebrow"}>
        {able ? `Checks for ${hero.name}` : "Abilities"}
      </legend>
      {slim && <Dices aria-hidden="true" />}
      {hero.abilities.map((each) => (
        <button
          key={each.ability}
          type="button"
          disabled={!able}
          title={`${capital(each.ability)} check`}
          onClick={() => setAbility(each.ability)}
        >
          <span class="sr-only">{capital(each.ability)}:</span>
          <small aria-hidden="true">{short(each.ability)}</small>
          <b class="num">{signed(each.mod)}</b>
          {!slim && <small class="num">{each.score}</small>}
        </button>
      ))}
      {ability && <OwnCheck hero={hero} ability={ability} close={() => setAbility(undefined)} />}
    </fieldset>
  );
}

function OwnCheck({ hero, ability, close }: Asking & { hero: HeroView }) {
  const table = useD20();
  const [target, setTarget] = useState<number>();
  const command = { type: "check", hero: hero.id, ability } as const;
  const odds = usePreview(table, { ...command, target }).data;
  const button = (label: string, how: Partial<CheckCommand>, its?: Odds) => (
    <button
      key={label}
      type="button"
      class="d20-roll"
      onClick={() => {
        close();
        table.send({ ...command, ...how });
      }}
    >
      <Die sides={20} face={its && signed(its.bonus)} />
      <span class="grow">
        <b>{label}</b>
        <small>{its ? `Needs ${its.needs}+ against ${its.target}` : "…"}</small>
      </span>
      {its && <Chance exact={its.chance} />}
    </button>
  );
  return (
    <Dialog title={`${capital(ability)} check`} onClose={close}>
      <div class="row spread">
        <Modifiers modifiers={odds?.modifiers ?? []} total={odds?.bonus ?? 0} />
        <RuleLink rule="checks" />
      </div>
      {DIFFICULTIES.map((difficulty) =>
        button(capital(difficulty), { difficulty }, odds?.[difficulty]),
      )}
      <Stepper
        label="Or another target"
        value={target ?? odds?.target ?? 10}
        min={0}
        max={99}
        onChange={setTarget}
      />
      {target !== undefined && button("Roll it", { target }, odds)}
    </Dialog>
  );
}

/** The GM's two taps: the ability, then a hero to roll for or a call to the whole party. */
export function PartyAbilities() {
  const heroes = useD20().view.heroes.filter(canCheck);
  const [ability, setAbility] = useState<Ability>();
  if (!heroes.length) return null;
  return (
    <fieldset class="d20-abilities is-slim">
      <legend class="sr-only">Checks</legend>
      <small aria-hidden="true">Check</small>
      {heroes[0].abilities.map((each) => (
        <button
          key={each.ability}
          type="button"
          title={`${capital(each.ability)} check`}
          onClick={() => setAbility(each.ability)}
        >
          <span class="sr-only">{capital(each.ability)} check</span>
          <small aria-hidden="true">{short(each.ability)}</small>
        </button>
      ))}
      {ability && (
        <PartyCheck heroes={heroes} ability={ability} close={() => setAbility(undefined)} />
      )}
    </fieldset>
  );
}

function PartyCheck({ heroes, ability, close }: Asking & { heroes: HeroView[] }) {
  const table = useD20();
  return (
    <Dialog title={`${capital(ability)} check`} onClose={close}>
      <h3 class="eyebrow">Ask everyone to roll</h3>
      <div class="d20-grades">
        {DIFFICULTIES.map((difficulty) => (
          <Button
            key={difficulty}
            kind="primary"
            aria-label={`Ask everyone: ${difficulty}`}
            onClick={() => {
              close();
              table.send({ type: "call_check", ability, difficulty });
            }}
          >
            {capital(difficulty)}
          </Button>
        ))}
      </div>
      <OfferButton
        offer={table.offer("call_check")}
        fields={{ ability }}
        onDone={close}
        kind="quiet"
        size="small"
        icon={Megaphone}
      >
        Choose who, what for or a target
      </OfferButton>
      <div class="row spread">
        <h3 class="eyebrow">Or roll for a hero</h3>
        <RuleLink rule="checks" />
      </div>
      {heroes.map((hero) => (
        <HeroGrades key={hero.id} hero={hero} ability={ability} close={close} />
      ))}
    </Dialog>
  );
}

function HeroGrades({ hero, ability, close }: Asking & { hero: HeroView }) {
  const table = useD20();
  const command = { type: "check", hero: hero.id, ability } as const;
  const odds = usePreview(table, command).data;
  return (
    <div class="d20-grades has-hero">
      <span title={odds && reasons(odds)}>
        <Emblem of={hero.sheet?.hero_class} />
        <b>
          {hero.name} <small class="num">{odds && signed(odds.bonus)}</small>
        </b>
      </span>
      {DIFFICULTIES.map((difficulty) => (
        <Button
          key={difficulty}
          onClick={() => {
            close();
            table.send({ ...command, difficulty });
          }}
        >
          <span class="sr-only">Roll for {hero.name}:</span>
          <small>{capital(difficulty)}</small>
          <b class="num">{odds ? percent(odds[difficulty].chance) : "…"}</b>
        </Button>
      ))}
    </div>
  );
}
