import { Chip, cx, percent } from "@shell";
import { Check } from "lucide-preact";
import { Emblem } from "../art/Emblem";
import { GmTools } from "../gm/MonsterEditor";
import { useD20 } from "../table";
import type { Assignment, GmMonsterView } from "../types.gen";
import type { Aiming } from "./aiming";
import { MonsterCard } from "./MonsterCard";
import type { Plan } from "./plan";

export function Arena({ aiming, plan }: { aiming: Aiming; plan: Plan }) {
  const { monsters, gm, fight } = useD20().view;
  const all = gm?.stage.monsters ?? monsters;
  return (
    <>
      {fight?.outcome && (
        <h2 class="d20-outcome">
          {fight.outcome === "won" ? "No foe stands!" : "The party has fallen"}
        </h2>
      )}
      {!all.length && <p class="d20-quiet">Nothing stirs. Yet.</p>}
      <ul class="d20-monsters plain-list">
        {all.map((monster, index) => {
          const aim = aiming.aims.find((each) => each.monster === monster.id);
          const secret = gm?.stage.monsters[index];
          return (
            <MonsterCard
              key={monster.id}
              monster={monster}
              aim={aim && `${percent(aim.lands)} to hit`}
              selected={aim && aiming.chosen.includes(aim)}
              onTap={aim && (() => aiming.tap(monster.id))}
            >
              {secret && <Orders monster={secret} plan={plan} />}
              {secret && <GmTools monster={secret} live />}
            </MonsterCard>
          );
        })}
      </ul>
    </>
  );
}

function Orders({ monster, plan }: { monster: GmMonsterView; plan: Plan }) {
  const orders = plan.ordersOf(monster);
  if (!orders.length) return null;
  const threats = plan.threatsOf(monster.id);
  const change = (order: Assignment, news: Partial<Assignment>) =>
    plan.set(
      monster.id,
      orders.map((each) => (each === order ? { ...each, ...news } : each)),
    );
  return (
    <div class="d20-orders">
      {orders.map((order, index) => {
        const threat = threats[orders.filter((each) => each.hero).indexOf(order)];
        const victim = plan.victims.find((hero) => hero.id === order.hero);
        return (
          <fieldset key={index} aria-label={`${monster.label}, attack ${index + 1}`}>
            {plan.victims.map((hero) => (
              <button
                key={hero.id}
                type="button"
                class={cx("d20-victim", hero === victim && "is-on")}
                title={hero.name}
                aria-label={hero.name}
                aria-pressed={hero === victim}
                onClick={() => change(order, { hero: hero === victim ? "" : hero.id })}
              >
                <Emblem of={hero.sheet?.hero_class} />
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
              {victim ? <b>{victim.name}</b> : "Holds back"}
              {threat && ` avoids ${percent(threat.odds.chance)} · ${threat.damage}`}
            </small>
          </fieldset>
        );
      })}
      {monster.size > 1 && (
        <Chip selected={orders[0].big} onClick={() => bigger(monster, orders[0], plan)}>
          One big attack
        </Chip>
      )}
    </div>
  );
}

function bigger(monster: GmMonsterView, first: Assignment, plan: Plan) {
  const order = { ...first, big: !first.big };
  plan.set(monster.id, Array(order.big ? 1 : monster.size).fill(order));
}
