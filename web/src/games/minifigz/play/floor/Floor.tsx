/** Floor mode: real bricks, and one tablet that keeps the turn and does the sums. */

import { Button, Tabs, useStored } from "@shell";
import { FastForward, Flag, Users, Zap } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Muster } from "../../panels/figure/Muster";
import { oneLessOrAll } from "../../panels/figure/tiles";
import { Brace } from "../../panels/turn/Brace";
import { Ending } from "../../panels/turn/Ending";
import { ChooseOrder, Initiative } from "../../panels/turn/Initiative";
import { Waiting } from "../../panels/turn/Waiting";
import { Card } from "../../shared/Card";
import { baseOf, canShoot, figureOf, kitOf, useBattle } from "../../table";
import type { FigureView } from "../../types.gen";
import { Options } from "../setup/Options";
import Sides from "../setup/Sides";
import { StartButton } from "../setup/StartButton";
import { CatchUp, Marks } from "./CatchUp";
import { FloorAttack } from "./FloorAttack";
import { canStrike, FloorFigure, isUnlistedGo } from "./FloorFigure";
import { Acting, Moving } from "./Go";
import { LastResult } from "./LastResult";
import { FlagHolder, Opening } from "./Opening";
import { FIRST_QUICK_ATTACK, QuickAttack } from "./QuickAttack";
import "./floor.css";

/** The bases said to stay still, the figure tapped last, and the bases `before` that tap. */
type Staying = { bases: number[]; tapped?: number; before?: number[] };

export default function Floor({ onReplay }: { onReplay: () => void }) {
  const table = useBattle();
  const { view } = table;
  const settingUp = view.phase === "setup";
  const [stored, setTab] = useStored("floor tab", "armies");
  const tab = stored === "goal" && !settingUp ? "armies" : stored;
  const [picked, setPicked] = useState<{ figure?: number; target?: number }>({});
  const [quick, setQuick] = useStored("quick attack", FIRST_QUICK_ATTACK);
  const [catchingUp, setCatchingUp] = useState(false);
  const [staying, setStaying] = useState<Staying>({ bases: [] });
  useLayoutEffect(() => setPicked({}), [view.turn, view.phase, view.active, view.step?.id]);
  useLayoutEffect(() => setStaying({ bases: [] }), [view.turn, view.phase, view.active]);
  const stayed = staying.bases.filter((id) => view.figures[id]?.ready);
  const reportingMoves = table.can("report_moves");
  const figure = figureOf(view, picked.figure);
  const target = figureOf(view, picked.target);

  const reportedElsewhere = !!(target && figure?.penny);
  useLayoutEffect(() => {
    if (reportedElsewhere) setPicked({});
  }, [reportedElsewhere]);

  const unlistedActs = isUnlistedGo(table);
  const wasUnlisted = useRef(unlistedActs);
  // The quick attack has no room for the other cards, so it makes way when its side's go ends.
  useLayoutEffect(() => {
    if (wasUnlisted.current && !unlistedActs) setTab("armies");
    if (!wasUnlisted.current && unlistedActs && !view.figures.length) setTab("quick");
    wasUnlisted.current = unlistedActs;
  }, [unlistedActs]);

  const armed = figure && canStrike(table, figure);
  const foe = view.sides.findIndex((side, number) => side.standing && number !== figure?.side);
  const aiming = armed && foe >= 0 && figure.ready && view.phase === "attack";

  function pick(tile: FigureView[]) {
    const [tapped] = tile;
    setCatchingUp(false);
    if (armed && tapped.blocks && tapped.side !== figure.side)
      setPicked({ figure: figure.id, target: tapped.id });
    else if (reportingMoves && tapped.ready) {
      const bases = tile.map((each) => baseOf(view, each).id);
      setStaying({ bases: oneLessOrAll(stayed, bases), tapped: tapped.id, before: stayed });
      setPicked({});
    } else setPicked(tapped.id === picked.figure ? {} : { figure: tapped.id });
  }

  function attackQuickly(attacker: FigureView) {
    const toggles = { distant: canShoot(view, attacker), moved: attacker.moved };
    const attackers = [{ kit: kitOf(view, attacker).text, toggles }];
    setQuick({ ...FIRST_QUICK_ATTACK, attackers });
    setTab("quick");
  }

  function defendQuickly(defender: FigureView) {
    setQuick({ ...FIRST_QUICK_ATTACK, defender: kitOf(view, defender).text });
    setTab("quick");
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
          key={`${figure.id} ${target.id}`}
          {...{ figure, target }}
          onTarget={(id) => setPicked({ figure: figure.id, target: id })}
          onDone={() => setPicked({})}
        />
      );
    if (figure)
      return (
        <FloorFigure
          figure={figure}
          onSelect={(id) => setPicked({ figure: id ?? undefined })}
          onQuickAttack={attackQuickly}
          onQuickDefense={defendQuickly}
        />
      );
    if (settingUp)
      return (
        <Card title="Real toys, one screen" rule="floor" actions={<StartButton />}>
          <p>
            Enter the armies and the screen keeps track of who has acted and who is hurt. Or leave
            them out and use the quick attack.
          </p>
        </Card>
      );
    if (view.phase === "over") return <Ending onReplay={onReplay} />;
    if (view.step) return <Brace step={view.step} />;
    if (table.can("report_flag")) return <FlagHolder />;
    if (table.can("report_initiative") && view.rules.real_dice) return <Opening key={view.turn} />;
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
    if (view.phase === "move")
      return (
        <Moving
          key={view.active}
          stayed={stayed}
          tapped={figureOf(view, staying.tapped)}
          onOpen={({ id }) => setPicked({ figure: id })}
          onOtherwise={() => setStaying({ ...staying, bases: staying.before ?? stayed })}
        />
      );
    if (view.phase === "attack") return <Acting key={view.active} />;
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
          {tab === "quick" && <QuickAttack asked={quick} onChange={setQuick} />}
          {tab === "goal" && <Options />}
          {tab === "armies" &&
            (settingUp ? (
              <Sides onLift={([id]) => setPicked({ figure: id })} />
            ) : (
              <Muster
                view={view}
                selected={[picked.figure, picked.target]}
                onPick={pick}
                stayed={stayed}
                wanted={sideOfNextTap()}
                extra={(each) => catchingUp && <Marks figure={each} />}
              />
            ))}
        </div>
      </div>
      {tab !== "quick" ? card() : unlistedActs && <Acting key={view.active} brief />}
    </>
  );
}
