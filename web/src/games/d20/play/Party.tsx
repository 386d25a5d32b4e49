import { Button, Chip, capital, cx, Dialog } from "@shell";
import { Bot, Check, Dices, HeartCrack, Swords, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEmblem } from "../art/Emblem";
import { HitPoints } from "../art/Vitals";
import { Builder } from "../heroes/Builder";
import { HeroPage } from "../heroes/HeroPage";
import { NewHero } from "../heroes/NewHero";
import { Status } from "../heroes/Status";
import { isSpare } from "../story/telling";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";

const MOST_ROLLS = 2;

/** A tap on a hero opens their sheet, unless this seat could take their turn. */
export function Party({ actor, onPick }: { actor?: HeroView; onPick(id: string): void }) {
  const table = useD20();
  const { heroes, gm, fight, computer } = table.view;
  const [open, setOpen] = useState("");
  const opened = heroes.find((hero) => hero.id === open);
  const close = () => setOpen("");
  // The hero just rolled is the last, and still needs a class.
  const made = open === "made" ? heroes.findLast((hero) => !hero.seat) : undefined;
  const shown = opened ?? (made?.sheet ? undefined : made);
  return (
    <section class={cx("d20-party", fight && "is-fighting")} aria-label="The party">
      <ul class="plain-list">
        {heroes
          .filter((hero) => !isSpare(hero))
          .map((hero) => {
            const isOwn = hero.plays && !computer.heroes.includes(hero.id);
            const pickable = isOwn && hero.to_act && hero !== actor && !fight?.outcome;
            return (
              <HeroCard
                key={hero.id}
                hero={hero}
                acting={hero === actor}
                label={pickable ? `Act as ${hero.name}` : `${hero.name}'s sheet`}
                onTap={() => (pickable ? onPick(hero.id) : setOpen(hero.id))}
              />
            );
          })}
      </ul>
      {gm && table.can("new_hero") && (
        <Button kind="quiet" size="small" icon={UserPlus} onClick={() => setOpen("new")}>
          New hero
        </Button>
      )}
      {open === "new" && (
        <Dialog title="A new hero" onClose={close}>
          <NewHero onDone={() => setOpen("made")} />
        </Dialog>
      )}
      {shown && (
        <Dialog title={shown.name} onClose={close} wide>
          {shown.sheet || !shown.plays ? <HeroPage hero={shown} /> : <Builder hero={shown} />}
        </Dialog>
      )}
    </section>
  );
}

type CardProps = { hero: HeroView; acting: boolean; label: string; onTap(): void };

function HeroCard({ hero, acting, label, onTap }: CardProps) {
  const table = useD20();
  const { fight, rolls, hits, computer } = table.view;
  const { sheet } = hero;
  const owed = rolls.filter((roll) => roll.hero === hero.id);
  const byComputer = computer.heroes.includes(hero.id);
  const player = byComputer ? "computer" : hero.seat && table.seatName(hero.seat);
  const out = sheet && !hero.standing;
  return (
    <li class={cx(`d20-hero d20-${sheet?.hero_class}`, acting && "is-selected", out && "is-out")}>
      <HeroEmblem hero={hero} />
      <div class="d20-who">
        <button
          type="button"
          class="d20-name d20-cover"
          aria-label={label}
          title={label}
          onClick={onTap}
        >
          {hero.name}
        </button>
        <small>
          {sheet && capital(sheet.hero_class)}
          {sheet && player && player !== hero.name && ` · ${player}`}
        </small>
      </div>
      {sheet && hero.health !== "dead" ? (
        <HitPoints hp={hero.hp} max={sheet.max_hp} />
      ) : (
        <small>{sheet ? "Has died" : "Choosing a class"}</small>
      )}
      <div class="d20-tags">
        {hero.to_act && !fight?.outcome && (
          <Chip tone="accent" icon={Swords}>
            {hero.seat === table.me && !byComputer ? "Your turn" : "Yet to act"}
          </Chip>
        )}
        {fight?.step === "heroes" && hero.acted && !hero.to_act && !out && (
          <Chip icon={Check}>Done</Chip>
        )}
        {owed.slice(0, MOST_ROLLS).map(({ command, id, title }) => (
          <Chip key={command + id} tone="accent" icon={Dices}>
            {title}
          </Chip>
        ))}
        {owed.length > MOST_ROLLS && <Chip icon={Dices}>{owed.length - MOST_ROLLS} more</Chip>}
        {hits.some((hit) => hit.hero === hero.id) && (
          <Chip tone="bad" icon={HeartCrack}>
            Hit
          </Chip>
        )}
        <Status hero={hero} />
        {byComputer && !fight && (
          <Chip icon={Bot} class="d20-bot">
            Computer
          </Chip>
        )}
      </div>
    </li>
  );
}
