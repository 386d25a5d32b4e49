import { cx, lazyPart, useStored } from "@shell";
import { useEffect, useRef } from "preact/hooks";
import { Workbench } from "../gm/encounters/Workbench";
import { focusIfUsingKeys, useFocusReturn } from "../parts/keyboard";
import { useCovered, useStagedMonsters } from "../parts/Private";
import { Prompts } from "../story/Prompts";
import { Tale } from "../story/Tale";
import { hasBegun, hasTale, needsHero } from "../story/telling";
import { useReading } from "../story/useReading";
import { useD20 } from "../table";
import type { GmView } from "../types.gen";
import { useAiming } from "./choices/aiming";
import { usePlan } from "./choices/plan";
import { Commentary, computerFights } from "./computer/Commentary";
import { Dock } from "./dock/Dock";
import { Party } from "./Party";
import { RoundStrip } from "./RoundStrip";
import { Arena } from "./scene/Arena";
import { Camp } from "./scene/Camp";
import { Latest } from "./scene/Latest";

const Script = lazyPart<{ gm: GmView }>(import.meta.glob("../story/gm/Script.tsx"));

export function Play() {
  const table = useD20();
  const { view } = table;
  const { heroes, gm, fight, monsters, computer } = view;
  const [picked, pick] = useStored("actor", "");
  const able = heroes.filter(
    (hero) => hero.plays && hero.standing && !computer.heroes.includes(hero.id),
  );
  // The GM may act for anyone, but is led only to the heroes whom nobody else plays.
  const own = able.filter((hero) => !gm || !hero.seat || hero.seat === table.me);
  const actor =
    able.find((hero) => hero.id === picked && hero.to_act) ?? own.find((hero) => hero.to_act);
  const aiming = useAiming(actor);
  const plan = usePlan();
  const covered = useCovered().all;
  const staged = useStagedMonsters();
  const hasFoes = !!(fight || monsters.length || staged.length);
  const telling = !hasFoes && hasTale(view);
  const reading = useReading(telling && hasBegun(view));
  const root = useRef<HTMLDivElement>(null);
  useFocusReturn(root);
  const isPicking = needsHero(view);
  // Each step of a round starts with the party and the monsters in view, or the heroes to pick from.
  useEffect(() => {
    if ((telling && hasBegun(view)) || document.activeElement?.matches("input, textarea")) return;
    // The commentary needs the room that the tabs would take.
    if (computerFights(view) && !isPicking) root.current?.scrollIntoView();
    else root.current?.closest("main")?.scrollTo(0, 0);
  }, [fight?.step, !gm?.plan, isPicking]);
  useEffect(() => {
    if (picked && picked !== actor?.id) pick("");
  }, [actor?.id]);

  return (
    <div ref={root} class="d20-play">
      {/* It shows last, by the thumb, but is the keyboard's first stop. */}
      <Dock own={own} actor={actor} aiming={aiming} plan={plan} reading={reading} />
      <div class="d20-main">
        <RoundStrip />
        <div class={cx("d20-board", telling && gm && "has-script")}>
          <Party
            actor={actor}
            onPick={(id) => {
              pick(id);
              focusIfUsingKeys(".d20-dock");
            }}
          />
          <div class="d20-scene stack">
            {computerFights(view) && <Commentary />}
            {telling ? (
              <Tale reading={reading} />
            ) : (
              <>
                <section class="d20-felt" aria-label="The scene">
                  {hasFoes ? <Arena aiming={aiming} plan={plan} /> : <Camp />}
                  <Latest />
                </section>
                <Prompts />
              </>
            )}
            {gm && !covered && <Workbench encounter={gm.stage} />}
            {!telling && gm && (covered || (hasFoes && gm.story.scenes.length > 0)) && (
              <Script gm={gm} />
            )}
          </div>
          {telling && gm && <Script gm={gm} />}
        </div>
      </div>
    </div>
  );
}
