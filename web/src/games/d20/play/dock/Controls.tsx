import { Button, Notice, OfferButton, usePhone } from "@shell";
import { ChevronsRight, Coins, Flag, Flame, Sunrise, Swords } from "lucide-preact";
import { STAGE } from "../../constants.gen";
import { Difficulty } from "../../gm/encounters/Difficulty";
import { Hazard } from "../../gm/encounters/Hazard";
import { AddMonsters } from "../../gm/monsters/Invent";
import { GiveTreasure } from "../../heroes/things/GiveTreasure";
import { useCovered, useStagedMonsters } from "../../parts/Private";
import { useD20 } from "../../table";
import type { GmView } from "../../types.gen";
import { nextSessionLabel } from "../../world/Campaign";
import type { Plan } from "../choices/plan";

/** The one thing that moves play on, and then the GM's tools. */
export function Controls({ gm, plan }: { gm: GmView; plan: Plan }) {
  const table = useD20();
  const phone = usePhone();
  const { fight, session, computer } = table.view;
  const covered = useCovered().all;
  const hasMonsters = useStagedMonsters().some((monster) => monster.hp);
  const moreToCome = fight?.outcome === "won" && hasMonsters;
  const over = !!fight?.outcome && !moreToCome;
  const count = plan.attacks.length;
  const toolProps = (label: string, short = label) =>
    ({
      kind: "quiet",
      size: "small",
      class: "d20-tool",
      children: phone ? short : label,
    }) as const;
  const kind = over || computer.monsters ? "plain" : "primary";
  return (
    <>
      {!fight && hasMonsters && !covered && <Difficulty encounter={gm.stage} />}
      {plan.error && <Notice tone="warn">{plan.error}</Notice>}
      {moreToCome && <div class="d20-hint">More are hidden or on their way.</div>}
      <div class="d20-controls">
        {over && <OfferButton offer={table.offer("end_fight")} kind="primary" icon={Flag} />}
        {!fight && hasMonsters && table.can("start_fight") && (
          <OfferButton
            offer={table.offer("start_fight")}
            fields={{ encounter: "" }}
            kind="primary"
            icon={Swords}
          />
        )}
        {gm.plan && (
          <Button kind={kind} icon={Swords} onClick={plan.send}>
            {count ? `Make ${count} ${count > 1 ? "attacks" : "attack"}` : "Make no attack"}
          </Button>
        )}
        {table.can("next_round") && (
          <OfferButton offer={table.offer("next_round")} kind={kind} icon={Coins} />
        )}
        {!over && (
          <OfferButton
            offer={table.offer("end_heroes_turn")}
            kind={moreToCome ? "primary" : "plain"}
            icon={ChevronsRight}
          />
        )}
        <AddMonsters {...toolProps("Add monsters", "Monsters")} />
        <Hazard encounter={STAGE} {...toolProps("Hazard")} />
        {!fight && <GiveTreasure {...toolProps("Treasure")} />}
        {fight && !over && (
          <OfferButton
            offer={table.offer("end_fight")}
            icon={Flag}
            {...toolProps("End the fight", "End fight")}
          />
        )}
        {table.can("take_breather") && (
          <OfferButton
            offer={table.offer("take_breather")}
            icon={Flame}
            {...toolProps("Take a breather", "Breather")}
          />
        )}
        {table.can("next_session") &&
          table.view.heroes.length > 0 &&
          !hasMonsters &&
          !gm.story.cue && (
            <OfferButton
              offer={table.offer("next_session")}
              icon={Sunrise}
              {...toolProps(nextSessionLabel(table.view), `Session ${session + 1}`)}
            />
          )}
      </div>
    </>
  );
}
