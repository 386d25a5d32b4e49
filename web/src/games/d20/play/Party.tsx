import { Button, Chip, cx, Dialog, IconButton } from "@shell";
import { Check, Dices, ScrollText, Shield, Skull, Sparkles, Swords, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { Conditions, HitPoints } from "../art/Vitals";
import { Builder, NewHero } from "../heroes/Builder";
import { HeroPage } from "../heroes/HeroPage";
import { capital, useD20 } from "../table";
import type { HeroView } from "../types.gen";

export function Party({ actor, onPick }: { actor?: HeroView; onPick: (id: string) => void }) {
  const table = useD20();
  const { heroes, gm } = table.view;
  const [open, setOpen] = useState("");
  const opened = heroes.find((hero) => hero.id === open);
  const several = !!gm || heroes.filter((hero) => hero.plays).length > 1;
  const shut = () => setOpen("");
  // The hero just rolled is the last, and still needs a class.
  const made = open === "made" ? heroes.findLast((hero) => !hero.seat) : undefined;
  const shown = opened ?? (made?.sheet ? undefined : made);
  return (
    <section class="d20-party" aria-label="The party">
      <ul class="plain-list">
        {heroes.map((hero) => (
          <li
            key={hero.id}
            class={cx(
              "d20-hero",
              `d20-${hero.sheet?.hero_class}`,
              several && hero === actor && "is-selected",
              hero.sheet && (!hero.hp || hero.away) && "is-out",
            )}
          >
            <Emblem of={hero.sheet?.hero_class} />
            <div class="grow">
              {several && hero.plays && hero.hp && !hero.away ? (
                <button
                  type="button"
                  class="d20-name d20-cover"
                  aria-label={`Act as ${hero.name}`}
                  aria-pressed={hero === actor}
                  onClick={() => onPick(hero.id)}
                >
                  {hero.name}
                </button>
              ) : (
                <b class="d20-name">{hero.name}</b>
              )}{" "}
              <small>
                {hero.sheet ? capital(hero.sheet.hero_class) : "Choosing a class"}
                {hero.seat &&
                  table.seatName(hero.seat) !== hero.name &&
                  ` · ${table.seatName(hero.seat)}`}
              </small>
              {hero.sheet && <HitPoints hp={hero.hp} max={hero.sheet.max_hp} />}
              <Standing hero={hero} />
            </div>
            {!table.spectator && (
              <IconButton
                icon={ScrollText}
                label={`${hero.name}'s sheet`}
                onClick={() => setOpen(hero.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {gm && table.can("new_hero") && (
        <Button kind="quiet" size="small" icon={UserPlus} onClick={() => setOpen("new")}>
          New hero
        </Button>
      )}
      {open === "new" && (
        <Dialog title="A new hero" onClose={shut}>
          <NewHero onDone={() => setOpen("made")} />
        </Dialog>
      )}
      {shown && (
        <Dialog title={shown.name} onClose={shut} wide>
          {shown.sheet || !shown.plays ? <HeroPage hero={shown} /> : <Builder hero={shown} />}
        </Dialog>
      )}
    </section>
  );
}

export function Standing({ hero }: { hero: HeroView }) {
  const { fight, house, rolls } = useD20().view;
  const owed = rolls.filter((roll) => roll.hero === hero.id).length;
  const dying = `Dying: ${hero.failures} of ${house.dying.failures} failures`;
  return (
    <div class="d20-tags">
      {hero.to_act && (
        <Chip tone="accent" icon={Swords}>
          To act
        </Chip>
      )}
      {owed > 0 && (
        <Chip tone="accent" icon={Dices}>
          {owed} to roll
        </Chip>
      )}
      {fight?.step === "heroes" && hero.acted && !hero.to_act && <Chip icon={Check}>Done</Chip>}
      {hero.health !== "up" && (
        <Chip tone="bad" icon={Skull}>
          {{ dying, stable: "Down, but stable", dead: "Dead" }[hero.health]}
        </Chip>
      )}
      {hero.away && <Chip>Sitting out</Chip>}
      <Conditions of={hero.conditions} />
      {hero.blessed && (
        <Chip tone="good" icon={Sparkles}>
          Blessed
        </Chip>
      )}
      {hero.stances.map((stance) => (
        <Chip key={stance} tone="good" icon={Shield}>
          {stance}
        </Chip>
      ))}
    </div>
  );
}
