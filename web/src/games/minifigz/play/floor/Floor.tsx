/** Floor mode: real bricks, and one tablet that keeps the turn and does the sums. */

import { Button, OfferButton, Tabs, useStored } from "@shell";
import { Check, FastForward, Flag, Users, Zap } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Muster } from "../../panels/figure/Muster";
import { Brace } from "../../panels/turn/Brace";
import { Ending } from "../../panels/turn/Ending";
import { ChooseOrder, Initiative } from "../../panels/turn/Initiative";
import { Waiting } from "../../panels/turn/Waiting";
import { Card } from "../../shared/Card";
import { figureOf, useBattle } from "../../table";
import type { FigureView } from "../../types.gen";
import { Options } from "../setup/Options";
import Sides from "../setup/Sides";
import { StartButton } from "../setup/StartButton";
import { CatchUp, Marks } from "./CatchUp";
import { FloorAttack } from "./FloorAttack";
import { canStrike, FloorFigure } from "./FloorFigure";
import { LastResult } from "./LastResult";
import { QuickAttack } from "./QuickAttack";
import "./floor.css";

function Go() {
  const table = useBattle();
  const { phase, picks, active, sides } = table.view;
  const { name, army_name } = sides[active ?? 0];
  const acting = `${name} acts with ${picks > 1 ? "two figures" : "one more figure"}`;
  const hint =
    phase === "move"
      ? "Move the real figures. If one runs from an enemy, tap that enemy and then the runner."
      : "Tap the figure that acts, then its target.";
  return (
    <Card
      side={active ?? 0}
      title={phase === "move" ? `${name} moves` : acting}
      rule={phase === "move" ? "moving" : "actions"}
      actions={
        <OfferButton
          offer={table.offer("end_phase")}
          icon={Check}
          kind={phase === "move" ? "primary" : "plain"}
        />
      }
    >
      <LastResult />
      <p class="fz-hint">
        {army_name ? hint : "Play it out on the floor, with the quick attack for any dice."}
      </p>
    </Card>
  );
}

export default function Floor({ onReplay }: { onReplay: () => void }) {
  const table = useBattle();
  const { view } = table;
  const settingUp = view.phase === "setup";
  const [stored, setTab] = useStored("floor tab", "armies");
  const tab = stored === "goal" && !settingUp ? "armies" : stored;
  const [picked, setPicked] = useState<{ figure?: number; target?: number }>({});
  const [catchingUp, setCatchingUp] = useState(false);
  useLayoutEffect(() => setPicked({}), [view.turn, view.phase, view.active, view.step?.id]);
  const figure = figureOf(view, picked.figure);
  const target = figureOf(view, picked.target);

  const armed = figure && canStrike(table, figure);
  const foe = view.sides.findIndex((side, number) => side.standing && number !== figure?.side);
  const aiming = armed && figure.ready && view.phase === "attack";

  function pick(tapped: FigureView) {
    setCatchingUp(false);
    if (armed && tapped.blocks && tapped.side !== figure.side)
      setPicked({ figure: figure.id, target: tapped.id });
    else setPicked(tapped.id === picked.figure ? {} : { figure: tapped.id });
  }

  function sideOfNextTap() {
    if (catchingUp) return null;
    return aiming ? foe : view.active;
  }

  function card() {
    if (catchingUp) return <CatchUp onDone={() => setCatchingUp(false)} />;
    if (figure?.blocks && target?.blocks)
      return (
        <FloorAttack
          key={figure.id}
          {...{ figure, target }}
          onTarget={(id) => setPicked({ figure: figure.id, target: id })}
          onDone={() => setPicked({})}
        />
      );
    if (figure)
      return (
        <FloorFigure figure={figure} onSelect={(id) => setPicked({ figure: id ?? undefined })} />
      );
    if (settingUp)
      return (
        <Card title="Real bricks, one tablet" rule="floor" actions={<StartButton />}>
          <p>
            Enter the armies and the tablet keeps track of who has acted and who is hurt. Or leave
            them out and use the quick attack.
          </p>
        </Card>
      );
    if (view.phase === "over") return <Ending onReplay={onReplay} />;
    if (view.step) return <Brace step={view.step} />;
    if (view.phase === "initiative")
      return (
        <Initiative>
          <LastResult />
        </Initiative>
      );
    if (table.spectator)
      return (
        <Waiting>
          <LastResult />
        </Waiting>
      );
    if (view.phase === "move" || view.phase === "attack")
      return <Go key={`${view.phase} ${view.active}`} />;
    return (
      <ChooseOrder>
        <LastResult />
      </ChooseOrder>
    );
  }

  const tabs = [
    { id: "armies", label: "Armies", icon: Users },
    { id: "quick", label: "Quick attack", icon: Zap },
    ...(settingUp ? [{ id: "goal", label: "Goal", icon: Flag }] : []),
  ];
  return (
    <>
      <div class="fz-floor">
        <div class="fz-floor-bar">
          <Tabs label="Floor" tabs={tabs} value={tab} onChange={setTab} />
          {!settingUp && tab === "armies" && table.can("correct") && (
            <Button
              icon={FastForward}
              class="fz-minor"
              kind="quiet"
              aria-pressed={catchingUp}
              onClick={() => setCatchingUp(!catchingUp)}
            >
              <span>Catch up</span>
            </Button>
          )}
        </div>
        <div class="fz-floor-body" key={tab}>
          {tab === "quick" && <QuickAttack />}
          {tab === "goal" && <Options />}
          {tab === "armies" &&
            (settingUp ? (
              <Sides onLift={([id]) => setPicked({ figure: id })} />
            ) : (
              <Muster
                view={view}
                selected={[picked.figure, picked.target]}
                onPick={pick}
                wanted={sideOfNextTap()}
                extra={(each) => catchingUp && <Marks figure={each} />}
              />
            ))}
        </div>
      </div>
      {tab !== "quick" && card()}
    </>
  );
}
