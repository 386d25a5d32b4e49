import { Button, Chip, Dialog, type Offer } from "@shell";
import { Flag, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEmblem } from "../art/Emblem";
import { Portrait } from "../art/Portrait";
import { HitPoints } from "../art/Vitals";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";

/** Blessings, challenges and the powers that are not attacks. */
export function Aids({ hero, named }: { hero: HeroView; named?: boolean }) {
  const table = useD20();
  const [openLabel, setOpenLabel] = useState("");
  const offers = (["bless", "challenge", "use_power"] as const).flatMap((type) =>
    table.offersOf(type, { hero: hero.id }),
  );
  const powerOf = (offer: Offer) => hero.sheet?.powers.find(({ id }) => id === offer.command.power);
  // A label begins with the hero's name, as in "Odo: Bless".
  const labelOf = ({ label }: Offer) => (named ? label : label.slice(`${hero.name}: `.length));
  const open = offers.find((offer) => offer.label === openLabel);
  const blank = open?.blanks?.[0];
  return (
    <>
      {offers.map((offer) => (
        <Chip
          key={offer.label}
          tone="good"
          title={powerOf(offer)?.text ?? hero.sheet?.talent}
          icon={offer.command.type === "challenge" ? Flag : Sparkles}
          onClick={() => (offer.blanks?.length ? setOpenLabel(offer.label) : table.take(offer))}
        >
          {labelOf(offer)}
          {powerOf(offer) && ` (${powerOf(offer)?.left} left)`}
        </Chip>
      ))}
      {open && blank?.kind === "pick" && (
        <Dialog title={open.label} onClose={() => setOpenLabel("")}>
          <p>{powerOf(open)?.text ?? hero.sheet?.talent}</p>
          {blank.choices.map(({ value, label }) => {
            const ally = table.view.heroes.find(({ id }) => id === value);
            const foe = table.view.monsters.find(({ id }) => id === value);
            const take = async () =>
              (await table.take(open, { [blank.field]: value })) && setOpenLabel("");
            return (
              <Button key={value} wide class="d20-whom" onClick={take}>
                {foe && <Portrait name={foe.name} picture={foe.picture} />}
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
