import { Button, Chip, Dialog, Die, type Offer, percent, signed } from "@shell";
import { Flag, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { Portrait } from "../art/Portrait";
import { HitPoints } from "../art/Vitals";
import { useD20 } from "../table";
import type { Aim, HeroView } from "../types.gen";
import type { Aiming } from "./aiming";
import { Chance, reasons } from "./Rolls";

export function Moves({ hero, aiming, done }: { hero: HeroView; aiming: Aiming; done(): void }) {
  const table = useD20();
  const { sheet } = hero;
  if (!sheet) return null;
  const { chosen, move } = aiming;
  const strikes = sheet.powers.filter(({ id }) =>
    table.can("attack", { hero: hero.id, power: id }),
  );
  const power = strikes.find(({ id }) => id === move);
  const label = (aim: Aim) => table.view.monsters.find(({ id }) => id === aim.monster)?.label;
  const [first] = chosen;
  const pass = async () => (await table.send({ type: "pass_turn", hero: hero.id })) && done();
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
        <Chip onClick={pass}>Pass</Chip>
      </fieldset>
      {first ? (
        <button
          type="button"
          class="d20-roll"
          disabled={table.busy}
          onClick={async () => (await aiming.roll()) && done()}
        >
          <Die sides={20} face={signed(first.odds.bonus)} />
          <span class="grow">
            <b>
              Roll {power?.name ?? sheet.basic} at {chosen.map(label).join(", ")}
            </b>
            <small>
              {chosen.length > 1
                ? power?.text
                : `${first.damage} · needs ${first.odds.needs}+ against ${first.odds.target}`}
              {first.slots > 1 && ` · ${first.slots} rolls at the ego`}
              {first.shrug !== "0" && ` · ${percent(first.shrug)} shrugged off`}
              {chosen.length === 1 &&
                first.defeats &&
                first.defeats !== "0" &&
                ` · ${percent(first.defeats)} to defeat`}
            </small>
            <small>{reasons(first.odds)}</small>
          </span>
          {chosen.length === 1 && <Chance exact={first.lands} />}
        </button>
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

/** Blessings, challenges and the powers that are not attacks. */
export function Helps({ hero }: { hero: HeroView }) {
  const table = useD20();
  const [asking, ask] = useState("");
  const offers = (["bless", "challenge", "use_power"] as const).flatMap((type) =>
    table.offersOf(type, { hero: hero.id }),
  );
  const powerOf = (offer: Offer) => hero.sheet?.powers.find(({ id }) => id === offer.command.power);
  const open = offers.find((offer) => offer.label === asking);
  const blank = open?.blanks?.[0];
  return (
    <>
      {offers.map((offer) => (
        <Chip
          key={offer.label}
          tone="good"
          title={powerOf(offer)?.text ?? hero.sheet?.talent}
          icon={offer.command.type === "challenge" ? Flag : Sparkles}
          onClick={() => (offer.blanks?.length ? ask(offer.label) : table.take(offer))}
        >
          {offer.label.slice(hero.name.length + 2)}
          {powerOf(offer) && ` ×${powerOf(offer)?.left}`}
        </Chip>
      ))}
      {open && blank?.kind === "pick" && (
        <Dialog title={open.label} onClose={() => ask("")}>
          <p>{powerOf(open)?.text ?? hero.sheet?.talent}</p>
          {blank.choices.map(({ value, label }) => {
            const ally = table.view.heroes.find(({ id }) => id === value);
            const foe = table.view.monsters.find(({ id }) => id === value);
            const take = async () => (await table.take(open, { [blank.field]: value })) && ask("");
            return (
              <Button key={value} wide class="d20-whom" onClick={take}>
                {foe ? <Portrait name={foe.name} /> : <Emblem of={ally?.sheet?.hero_class} />}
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
