import { Button, Choices, capital, Dialog, IconButton, Toggle } from "@shell";
import { Bot, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEmblem } from "../../art/Emblem";
import { choicesOf, listsHero } from "../../parts/offers";
import { type T, useD20 } from "../../table";
import type { Command, HeroView } from "../../types.gen";

/** The computer's offers are listed for the table's menu, where `table.offer` does not look. */
export const menuOffer = (table: T, type: Command["type"], hero?: string) =>
  table.allOffers.find(({ command }) => command.type === type && (!hero || command.hero === hero));

/** What brings a hero along or leaves them behind, if this seat may. */
function comingOrGoing(table: T, hero: HeroView): (() => unknown) | undefined {
  const sitOut = table.offer("sit_out");
  const add = menuOffer(table, "add_companion");
  const dismiss = menuOffer(table, "dismiss_companion");
  const hero_class = hero.sheet?.hero_class;
  if (table.view.gm && sitOut && listsHero(sitOut, hero.id))
    return () => table.take(sitOut, { hero: hero.id, away: !hero.away });
  if (add && hero.away && choicesOf(add, "hero_class").some(({ value }) => value === hero_class))
    return () => table.take(add, { hero_class });
  if (dismiss && listsHero(dismiss, hero.id)) return () => table.take(dismiss, { hero: hero.id });
  return undefined;
}

/** Who comes along, and who plays them. */
export function Company() {
  const table = useD20();
  const heroes = table.view.heroes.filter((hero) => hero.sheet && hero.health !== "dead");
  return (
    <section class="d20-company" aria-label="Who comes along">
      <div class="spread">
        <h3>Who comes along</h3>
        {table.isHost && (
          <Button size="small" icon={UserPlus} onClick={() => table.open("invite")}>
            Invite {table.view.gm ? "players" : "friends"}
          </Button>
        )}
      </div>
      {heroes.map((hero) => (
        <Member key={hero.id} hero={hero} />
      ))}
    </section>
  );
}

function Member({ hero }: { hero: HeroView }) {
  const table = useD20();
  const byComputer = table.view.computer.heroes.includes(hero.id);
  const handOver = menuOffer(table, "hand_over_hero", hero.id);
  const change = comingOrGoing(table, hero);
  const person = hero.seat === table.me ? "you" : hero.seat ? table.seatName(hero.seat) : "the GM";
  return (
    <div class="d20-member">
      <HeroEmblem hero={hero} />
      <span class="grow">
        <b>{hero.name}</b>, {hero.sheet?.hero_class}
        <small>
          {hero.away ? "Stays behind" : `Played by ${byComputer ? "the computer" : person}`}
        </small>
      </span>
      {handOver && (
        <IconButton
          icon={Bot}
          label={handOver.label}
          aria-pressed={byComputer}
          onClick={() => table.take(handOver)}
        />
      )}
      {change && (
        <Toggle
          label={`${hero.name} comes along`}
          hideLabel
          checked={!hero.away}
          onChange={change}
        />
      )}
    </div>
  );
}

/** Opens all that can be handed to the computer, and its pace. */
export function ComputerButton() {
  const table = useD20();
  const [open, setOpen] = useState(false);
  const { computer } = table.view;
  const monsters = menuOffer(table, "hand_over_monsters");
  const pace = menuOffer(table, "set_pace");
  const title = "Who plays what";
  return (
    <>
      <IconButton icon={Bot} size="small" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {monsters && (
            <Toggle
              label="The computer runs the monsters"
              checked={computer.monsters}
              onChange={() => table.take(monsters)}
            />
          )}
          {pace && (
            <Choices
              label="The computer's pace"
              options={choicesOf(pace, "pace").map(({ value }) => ({
                value,
                label: capital(value),
              }))}
              value={computer.pace}
              onChange={(value) => table.take(pace, { pace: value })}
            />
          )}
          <Company />
        </Dialog>
      )}
    </>
  );
}
