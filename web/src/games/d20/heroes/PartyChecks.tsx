import {
  Button,
  capital,
  Dialog,
  OfferButton,
  percent,
  RuleLink,
  SeenBy,
  signed,
  usePreview,
} from "@shell";
import { Megaphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEmblem } from "../art/Emblem";
import { DIFFICULTIES } from "../constants.gen";
import { rovingTabStop } from "../parts/keyboard";
import { listsHero } from "../parts/offers";
import { describeBonus } from "../parts/RollButton";
import { type Ability, useD20 } from "../table";
import type { HeroView } from "../types.gen";
import { abbreviated, abilityOf, type CheckProps } from "./Checks";

/** The GM's two taps: the ability, then a hero to roll for or a call to the whole party. */
export function PartyAbilities() {
  const table = useD20();
  const heroes = table.view.heroes.filter(({ id }) => listsHero(table.offer("check"), id));
  const [ability, setAbility] = useState<Ability>();
  if (!heroes.length) return null;
  return (
    <div role="toolbar" aria-label="Checks" class="d20-abilities is-slim">
      <small aria-hidden="true">Check</small>
      {heroes[0].abilities.map((each, index) => (
        <button
          key={each.ability}
          type="button"
          {...rovingTabStop(!index)}
          title={`${capital(each.ability)} check`}
          onClick={() => setAbility(each.ability)}
        >
          <span class="sr-only">{capital(each.ability)} check</span>
          <small aria-hidden="true">{abbreviated(each.ability)}</small>
        </button>
      ))}
      {ability && (
        <PartyCheck heroes={heroes} ability={ability} close={() => setAbility(undefined)} />
      )}
    </div>
  );
}

function PartyCheck({ heroes, ability, close }: CheckProps & { heroes: HeroView[] }) {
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
        seenBy="everyone"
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
      <SeenBy who="everyone" />
    </Dialog>
  );
}

function HeroGrades({ hero, ability, close }: CheckProps & { hero: HeroView }) {
  const table = useD20();
  const command = { type: "check", hero: hero.id, ability } as const;
  const odds = usePreview(table, command).data;
  const { check } = abilityOf(hero, ability);
  return (
    <div class="d20-grades has-hero">
      <span title={describeBonus(check.parts)}>
        <HeroEmblem hero={hero} />
        <b>
          {hero.name} <small class="num">{signed(check.total)}</small>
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
          <b class="num">
            {odds ? percent(odds[difficulty].chance) : `vs ${table.view.check_targets[difficulty]}`}
          </b>
        </Button>
      ))}
    </div>
  );
}
