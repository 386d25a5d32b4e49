import { Button, Notice, OfferButton } from "@shell";
import { Bomb, ChevronsRight, Coins, Flag, Flame, Swords } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { HitPoints } from "../art/Vitals";
import { Abilities, PartyAbilities } from "../heroes/Checks";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";
import { NextSession } from "../world/Campaign";
import type { Aiming } from "./aiming";
import { Helps, Moves } from "./Moves";
import { Standing } from "./Party";
import type { Plan } from "./plan";
import { Rolls } from "./Rolls";

type Props = { actor?: HeroView; aiming: Aiming; plan: Plan; done: () => void };

/** What this seat can do now, by the thumb. */
export function Dock({ actor, aiming, plan, done }: Props) {
  const table = useD20();
  const { gm, fight, rolls } = table.view;
  const acting = actor?.to_act && !fight?.outcome;
  const lull = fight?.outcome === "won" && gm?.stage.monsters.some((monster) => monster.hp);
  const owing = rolls.some((roll) => roll.hero === actor?.id);
  const dock = useRef<HTMLElement>(null);
  const keyed = useRef(false);
  // A pressed button makes way for the next step's, and would take the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body && keyed.current) dock.current?.focus();
    keyed.current &&= !!dock.current?.contains(document.activeElement);
  });
  return (
    <section
      ref={dock}
      class="action-bar d20-dock"
      aria-label="What you can do"
      tabIndex={-1}
      onKeyDown={() => {
        keyed.current = true;
      }}
    >
      {fight && !gm && <Own actor={actor} />}
      <Rolls />
      {actor && acting && <Moves hero={actor} aiming={aiming} done={done} />}
      {actor && !acting && <Helps hero={actor} />}
      {actor && !gm && !owing && <Abilities hero={actor} slim={!!fight} />}
      {plan.error && <Notice tone="warn">{plan.error}</Notice>}
      {lull && <div class="d20-hint">More are hidden or on their way.</div>}
      {gm && <PartyAbilities />}
      {gm && (fight ? <FightControls plan={plan} lull={lull} /> : <CalmControls />)}
    </section>
  );
}

/** A phone has the party below the monsters, so a player's own hero also shows here. */
function Own({ actor }: { actor?: HeroView }) {
  const { heroes } = useD20().view;
  const hero = actor ?? heroes.findLast((each) => each.plays);
  if (!hero?.sheet) return null;
  return (
    <div class="d20-own">
      <Emblem of={hero.sheet.hero_class} />
      <HitPoints hp={hero.hp} max={hero.sheet.max_hp} />
      <Standing hero={hero} />
    </div>
  );
}

function FightControls({ plan, lull }: { plan: Plan; lull?: boolean }) {
  const table = useD20();
  const { gm, fight } = table.view;
  const count = plan.attacks.length;
  const over = !!fight?.outcome && !lull;
  const kind = over ? "plain" : "primary";
  return (
    <div class="row tight d20-controls">
      {gm?.plan && (
        <Button kind={kind} icon={Swords} onClick={plan.send} disabled={table.busy}>
          {count ? `Make ${count} ${count > 1 ? "attacks" : "attack"}` : "The monsters hold back"}
        </Button>
      )}
      {table.can("next_round") && (
        <OfferButton offer={table.offer("next_round")} kind={kind} icon={Coins} />
      )}
      <OfferButton
        offer={table.offer("end_heroes_turn")}
        kind={lull ? "primary" : "quiet"}
        size="small"
        icon={ChevronsRight}
      />
      <OfferButton offer={table.offer("spring_hazard")} kind="quiet" size="small" icon={Bomb} />
      <OfferButton
        offer={table.offer("end_fight")}
        kind={over ? "primary" : "quiet"}
        size={over ? undefined : "small"}
        icon={Flag}
      />
    </div>
  );
}

function CalmControls() {
  const table = useD20();
  const staged = table.view.gm?.stage.monsters.some((monster) => monster.hp);
  return (
    <div class="row tight d20-controls">
      {staged && (
        <OfferButton
          offer={table.offer("start_fight")}
          fields={{ encounter: "" }}
          kind="primary"
          icon={Swords}
        />
      )}
      <OfferButton offer={table.offer("spring_hazard")} icon={Bomb} />
      {table.can("take_breather") && (
        <OfferButton offer={table.offer("take_breather")} icon={Flame} />
      )}
      {table.can("check") && !staged && <NextSession />}
    </div>
  );
}
