import { cx, percent } from "@shell";
import { MonsterTools } from "../../gm/monsters/MonsterTools";
import { MonsterCard } from "../../parts/MonsterCard";
import { useStagedMonsters } from "../../parts/Private";
import { useD20 } from "../../table";
import type { Aiming } from "../choices/aiming";
import type { Plan } from "../choices/plan";
import { Backdrop, LookAround } from "./Backdrop";
import { Orders } from "./Orders";

/** Up to this many, cards have room for a large portrait. The GM's also hold orders. */
const FEW = { gm: 4, player: 8 };

export function Arena({ aiming, plan }: { aiming: Aiming; plan: Plan }) {
  const { monsters, gm, fight } = useD20().view;
  const staged = useStagedMonsters();
  const all = gm ? staged : monsters;
  return (
    <>
      <Backdrop />
      {fight?.outcome && (
        <h2 class="d20-outcome">
          {fight.outcome === "won" ? "No foe stands!" : "The party has fallen"}
        </h2>
      )}
      {!all.length && <p class="d20-camp">Nothing stirs. Yet.</p>}
      <ul
        class={cx("d20-monsters plain-list", all.length <= (gm ? FEW.gm : FEW.player) && "is-few")}
      >
        {all.map((monster, index) => {
          const reached = aiming.reach.includes(monster.id);
          const odds = aiming.oddsAgainst(monster.id);
          const forGm = staged.at(index);
          return (
            <MonsterCard
              key={monster.id}
              monster={monster}
              aim={odds ? `${percent(odds.lands)} to hit` : "In reach"}
              selected={aiming.targets.includes(monster.id)}
              onTap={reached ? () => aiming.tap(monster.id) : undefined}
            >
              {forGm && <Orders monster={forGm} plan={plan} />}
              {forGm && <MonsterTools monster={forGm} />}
            </MonsterCard>
          );
        })}
      </ul>
      <div class="d20-look">
        <LookAround />
      </div>
    </>
  );
}
