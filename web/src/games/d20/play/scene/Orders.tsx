import { Chip, chanceOf, cx, percent } from "@shell";
import { Check } from "lucide-preact";
import { HeroEmblem } from "../../art/Emblem";
import { rovingTabStop } from "../../parts/keyboard";
import type { Assignment, GmMonsterView } from "../../types.gen";
import type { Plan } from "../choices/plan";

/** Whom a monster attacks this turn, and how. */
export function Orders({ monster, plan }: { monster: GmMonsterView; plan: Plan }) {
  const orders = plan.ordersOf(monster);
  if (!orders.length) return null;
  const threats = plan.threatsOf(monster.id);
  const change = (order: Assignment, changes: Partial<Assignment>) =>
    plan.set(
      monster.id,
      orders.map((each) => (each === order ? { ...each, ...changes } : each)),
    );
  return (
    <div class="d20-orders">
      {orders.map((order, index) => {
        const threat = threats[orders.filter((each) => each.hero).indexOf(order)];
        const victim = plan.victims.find((hero) => hero.id === order.hero);
        return (
          <div role="toolbar" key={index} aria-label={`${monster.label}, attack ${index + 1}`}>
            {plan.victims.map((hero) => (
              <button
                key={hero.id}
                type="button"
                {...rovingTabStop(hero === (victim ?? plan.victims[0]))}
                class={cx("d20-victim", hero === victim && "is-on")}
                title={hero.name}
                aria-label={hero.name}
                aria-pressed={hero === victim}
                onClick={() => change(order, { hero: hero === victim ? "" : hero.id })}
              >
                <HeroEmblem hero={hero} />
                {hero === victim && <Check aria-hidden="true" />}
              </button>
            ))}
            {monster.has_special && (
              <Chip
                selected={order.special}
                title={monster.special}
                onClick={() => change(order, { special: !order.special })}
              >
                Special
              </Chip>
            )}
            <small>
              {victim ? <b>At {victim.name}</b> : "Holds back"}
              {threat && `: ${percent(1 - chanceOf(threat.odds.chance))} for ${threat.damage}`}
            </small>
          </div>
        );
      })}
      {monster.size > 1 && (
        <Chip selected={orders[0].big} onClick={() => toggleBigAttack(monster, orders[0], plan)}>
          One big attack
        </Chip>
      )}
    </div>
  );
}

function toggleBigAttack(monster: GmMonsterView, first: Assignment, plan: Plan) {
  const order = { ...first, big: !first.big };
  plan.set(monster.id, Array(order.big ? 1 : monster.size).fill(order));
}
