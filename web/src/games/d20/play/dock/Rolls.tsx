import { Button, Dialog, OfferButton, percent } from "@shell";
import { Dices, List, Shield } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { describeBonus, describeNeed, RollButton } from "../../parts/RollButton";
import { type T, useD20 } from "../../table";
import type { RollView } from "../../types.gen";

/** The field of each command that takes a roll's id. */
const ID_FIELD = {
  defend: "step",
  answer_check: "step",
  recover: "hero",
  death_check: "hero",
  monster_recovery: "monster",
};

const offerFor = (table: T, { command, id }: RollView) =>
  table.offer(command, { [ID_FIELD[command]]: id });

/** This seat's next d20. The others that wait are a tap away, so that the dock stays small. */
export function Rolls() {
  const table = useD20();
  const { rolls, heroes, gm, computer } = table.view;
  const [open, setOpen] = useState(false);
  const heroOf = (roll: RollView) => heroes.find(({ id }) => id === roll.hero);
  const mayRoll = (roll: RollView) => {
    // Anyone may roll for a monster, but that is left to the player who gave it the condition.
    const hero = heroOf(roll);
    const leftToAnother = !!hero?.seat && !hero.plays;
    return !!offerFor(table, roll) && !leftToAnother && !computer.heroes.includes(roll.hero);
  };
  const guardFor = (roll: RollView) => table.offer("guard", { step: roll.id });
  const listed = rolls.filter((roll) => mayRoll(roll) || guardFor(roll));
  const next = rolls.find((roll) => mayRoll(roll) && !(gm && heroOf(roll)?.seat));
  const others = listed.filter((roll) => roll !== next);
  const guarding = !gm && listed.some(guardFor);
  const seeAll = listed.length > 1 ? `See all ${listed.length}` : "See the roll";
  const owed = listed.filter((roll) => heroOf(roll)?.plays ?? gm).length;
  useEffect(() => setOpen((open) => open && listed.length > 0), [listed.length]);

  return (
    <>
      <Hits />
      {next && <Roll key={next.id} roll={next} />}
      {(others.length > 0 || listed.some(guardFor)) && (
        <div class="d20-more-rolls">
          <Button size="small" icon={guarding ? Shield : List} onClick={() => setOpen(true)}>
            {guarding ? "Guard an ally" : seeAll}
          </Button>
          {owed > (next ? 1 : 0) && (
            <OfferButton offer={table.offer("roll_all")} icon={Dices} size="small">
              {owed > 1 ? "Roll them all" : `Roll for ${heroOf(listed[0])?.name}`}
            </OfferButton>
          )}
        </div>
      )}
      {open && (
        <Dialog title="Rolls still to be made" onClose={() => setOpen(false)}>
          <ul class="d20-rolls plain-list">
            {listed.map((roll) => {
              const guard = guardFor(roll);
              const name = heroOf(roll)?.name;
              return (
                <li key={roll.command + roll.id}>
                  {mayRoll(roll) ? (
                    <Roll roll={roll} />
                  ) : (
                    <span class="grow">
                      <b>{name}</b>: {roll.title}, {percent(roll.odds.chance)}.{" "}
                      <small>{stakes(roll)}</small>
                    </span>
                  )}
                  {guard && (
                    <Button
                      size="small"
                      icon={Shield}
                      aria-label={`Guard ${name}`}
                      title={guard.label}
                      onClick={async () => (await table.take(guard)) && setOpen(!!gm)}
                    >
                      Guard
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** Blows that have hit, while the GM reaches for real dice. */
function Hits() {
  const table = useD20();
  const { hits, heroes, gm } = table.view;
  const hit = hits.find(({ hero }) => heroes.some(({ id, plays }) => id === hero && plays));
  if (!hit) return null;
  const name = heroes.find(({ id }) => id === hit.hero)?.name;
  return gm ? (
    <OfferButton offer={table.offer("roll_damage", { step: hit.id })} kind="primary" icon={Dices}>
      {hit.source} hit {name}: roll {hit.damage}
    </OfferButton>
  ) : (
    <p class="d20-hint">
      {hit.source} hit {name}. The GM is rolling {hit.damage}.
    </p>
  );
}

function stakes({ stakes, fells }: RollView): string {
  return fells && fells !== "0" ? `${stakes} · ${percent(fells)} to be knocked down` : stakes;
}

function Roll({ roll }: { roll: RollView }) {
  const table = useD20();
  const { id, odds, title } = roll;
  const offer = offerFor(table, roll);
  const own = table.view.heroes.filter((hero) => hero.plays && hero.health !== "dead");
  const whose = table.view.gm || own.length > 1 ? own.find(({ id }) => id === roll.hero) : null;
  return (
    <RollButton
      title={`${whose?.name ?? "Roll"}: ${title}`}
      bonus={odds.bonus}
      chance={odds.chance}
      meaning={id}
      onClick={() => offer && table.take(offer)}
    >
      <small>
        {describeNeed(odds)}
        {roll.stakes && ` · ${stakes(roll)}`}
      </small>
      <small>{describeBonus(odds.modifiers)}</small>
    </RollButton>
  );
}
