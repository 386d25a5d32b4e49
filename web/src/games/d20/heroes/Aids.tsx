import { Button, Chip, capital, Dialog, type Offer } from "@shell";
import { Flag, FlaskRound, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEmblem } from "../art/Emblem";
import { Portrait } from "../art/Portrait";
import { HitPoints } from "../art/Vitals";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";

/** Blessings, challenges the powers that are not attacks, and things to use. */
export function Aids({ hero, named }: { hero: HeroView; named?: boolean }) {
  const table = useD20();
  const [openKey, setOpenKey] = useState("");
  const offers = (["bless", "challenge", "use_power"] as const).flatMap((type) =>
    table.offersOf(type, { hero: hero.id }),
  );
  offers.push(...hero.things.flatMap(({ id }) => table.offersOf("use_thing", { thing: id })));
  const thingOf = (offer: Offer) => hero.things.find(({ id }) => id === offer.command.thing);
  const powerOf = (offer: Offer) => hero.sheet?.powers.find(({ id }) => id === offer.command.power);
  const textOf = (offer: Offer) =>
    capital(thingOf(offer)?.effect ?? powerOf(offer)?.text ?? hero.sheet?.talent ?? "");
  const keyOf = (offer: Offer) => thingOf(offer)?.id ?? offer.label;
  // A label begins with the hero's name, as in "Odo: Bless".
  const labelOf = ({ label }: Offer) => (named ? label : label.slice(`${hero.name}: `.length));
  const open = offers.find((offer) => keyOf(offer) === openKey);
  const blank = open?.blanks?.[0];
  return (
    <>
      {offers.map((offer) => (
        <Chip
          key={keyOf(offer)}
          tone="good"
          title={textOf(offer)}
          icon={offer.command.type === "challenge" ? Flag : thingOf(offer) ? FlaskRound : Sparkles}
          onClick={() => (offer.blanks?.length ? setOpenKey(keyOf(offer)) : table.take(offer))}
        >
          {labelOf(offer)}
          {powerOf(offer) && ` (${powerOf(offer)?.left} left)`}
        </Chip>
      ))}
      {open && blank?.kind === "pick" && (
        <Dialog title={open.label} onClose={() => setOpenKey("")}>
          <p>{textOf(open)}</p>
          {blank.choices.map(({ value, label }) => {
            const ally = table.view.heroes.find(({ id }) => id === value);
            const foe = table.view.monsters.find(({ id }) => id === value);
            const take = async () =>
              (await table.take(open, { [blank.field]: value })) && setOpenKey("");
            return (
              <Button key={value} wide class="d20-whom" onClick={take}>
                {foe && <Portrait of={foe} />}
                {ally && <HeroEmblem hero={ally} />}
                {label}
                <HitPoints hp={(foe ?? ally)?.hp ?? 0} max={(foe ?? ally?.sheet)?.max_hp ?? 1} />
              </Button>
            );
          })}
        </Dialog>
      )}
    </>
  );
}
