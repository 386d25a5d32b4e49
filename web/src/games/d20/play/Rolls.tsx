import { Button, cx, Die, OfferButton, percent, signed } from "@shell";
import { Dices, Shield } from "lucide-preact";
import { useD20 } from "../table";
import type { Odds, RollView } from "../types.gen";

export const reasons = (odds: Odds) =>
  odds.modifiers.map(({ name, value }) => `${signed(value)} ${name}`).join(", ");

export function Chance({ exact }: { exact: string }) {
  return (
    <span class="d20-chance num">
      <b>{percent(exact)}</b>
      {exact.length < 12 && <small>{exact}</small>}
    </span>
  );
}

/** The d20s that this seat owes, each with its odds, and the blows that its dwarf could take. */
export function Rolls() {
  const table = useD20();
  const { rolls, heroes, gm } = table.view;
  const heroOf = (roll: RollView) => heroes.find(({ id }) => id === roll.hero);
  const isOwn = (roll: RollView) => {
    const hero = heroOf(roll);
    return !hero || hero.plays || (roll.command === "monster_recovery" && !hero.seat);
  };
  const isTheirs = (roll: RollView) => !!gm && !!heroOf(roll)?.seat;
  const shown = [
    // The GM's own rolls come before those that the GM could make for a player.
    ...rolls.filter(isOwn).sort((a, b) => Number(isTheirs(a)) - Number(isTheirs(b))),
    ...rolls.filter((roll) => !isOwn(roll) && table.can("guard", { step: roll.id })),
  ];
  if (!shown.length) return null;

  function roll({ command, id }: RollView) {
    if (command === "monster_recovery") return table.send({ type: command, monster: id });
    if (command === "recover" || command === "death_check")
      return table.send({ type: command, hero: id });
    return table.send({ type: command, step: id });
  }
  return (
    <>
      <ul class="d20-rolls plain-list">
        {shown.map((each) => {
          const guard = table.offer("guard", { step: each.id });
          const { odds, title, stakes, fells } = each;
          const risk = fells && fells !== "0" && ` · ${percent(fells)} to fall`;
          const name = heroOf(each)?.name;
          return (
            <li key={each.command + each.id}>
              {isOwn(each) ? (
                <button
                  type="button"
                  class={cx("d20-roll", isTheirs(each) && "is-theirs")}
                  disabled={table.busy}
                  onClick={() => roll(each)}
                >
                  <Die sides={20} face={signed(odds.bonus)} />
                  <span class="grow">
                    <b>
                      {gm && name ? `${name}: ` : "Roll: "}
                      {title}
                    </b>
                    <small>
                      Needs {odds.needs}+{odds.bonus !== 0 && ` against ${odds.target}`}
                      {stakes && ` · ${stakes}`}
                      {risk}
                    </small>
                    {!gm && <small>{reasons(odds)}</small>}
                  </span>
                  <Chance exact={odds.chance} />
                </button>
              ) : (
                <small class="grow">
                  <b>{name}</b>: {title}, {percent(odds.chance)}. {stakes}
                  {risk}
                </small>
              )}
              {guard && (
                <Button
                  size="small"
                  icon={Shield}
                  aria-label={`Guard ${name}`}
                  title={guard.label}
                  onClick={() => table.take(guard)}
                >
                  Guard
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {rolls.filter((each) => heroOf(each)?.plays ?? gm).length > 1 && (
        <OfferButton offer={table.offer("roll_all")} icon={Dices} size="small" />
      )}
    </>
  );
}
