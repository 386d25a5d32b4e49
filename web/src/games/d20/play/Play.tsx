import { useStored } from "@shell";
import { useEffect, useRef } from "preact/hooks";
import { Workbench } from "../gm/encounters/Workbench";
import { focusIfUsingKeys, useFocusReturn } from "../parts/keyboard";
import { useD20 } from "../table";
import { useAiming } from "./choices/aiming";
import { usePlan } from "./choices/plan";
import { Dock } from "./dock/Dock";
import { Party } from "./Party";
import { RoundStrip } from "./RoundStrip";
import { Arena } from "./scene/Arena";
import { Camp } from "./scene/Camp";
import { Latest } from "./scene/Latest";

export function Play() {
  const table = useD20();
  const { heroes, gm, fight, monsters } = table.view;
  const [picked, pick] = useStored("actor", "");
  const able = heroes.filter((hero) => hero.plays && hero.standing);
  // The GM may act for anyone, but is led only to the heroes whom nobody else plays.
  const own = able.filter((hero) => !gm || !hero.seat || hero.seat === table.me);
  const actor =
    able.find((hero) => hero.id === picked && hero.to_act) ?? own.find((hero) => hero.to_act);
  const aiming = useAiming(actor);
  const plan = usePlan();
  const hasScene = !!(fight || monsters.length || gm?.stage.monsters.length);
  const root = useRef<HTMLDivElement>(null);
  useFocusReturn(root);
  // Each step of a round starts with the party and the monsters in view.
  useEffect(() => {
    if (!document.activeElement?.matches("input, textarea"))
      root.current?.closest("main")?.scrollTo(0, 0);
  }, [fight?.step, !gm?.plan]);
  useEffect(() => {
    if (picked && picked !== actor?.id) pick("");
  }, [actor?.id]);

  return (
    <div ref={root} class="d20-play">
      {/* It shows last, by the thumb, but is the keyboard's first stop. */}
      <Dock own={own} actor={actor} aiming={aiming} plan={plan} />
      <div class="d20-main">
        <RoundStrip />
        <div class="d20-board">
          <Party
            actor={actor}
            onPick={(id) => {
              pick(id);
              focusIfUsingKeys(".d20-dock");
            }}
          />
          <div class="d20-scene stack">
            <section class="d20-felt" aria-label="The scene">
              {hasScene ? <Arena aiming={aiming} plan={plan} /> : <Camp />}
              <Latest />
            </section>
            {gm && <Workbench encounter={gm.stage} />}
          </div>
        </div>
      </div>
    </div>
  );
}
