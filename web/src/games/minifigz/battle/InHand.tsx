/** A selected figure on the field: its targets, and what else it may do. */

import { Button } from "@shell";
import { Group } from "lucide-preact";
import { brief, byDanger } from "../attack/Odds";
import { QuietActions, Riding } from "../figure/actions";
import { FigurePick } from "../figure/Face";
import { FigureCard } from "../figure/FigureCard";
import { SpendPower } from "../figure/Powers";
import { nearest } from "../geometry";
import { kitOf, useBattle, type View } from "../table";
import type { Option } from "../types.gen";
import { Legend } from "./Legend";
import { type Holding, RamChip, WaypointChip } from "./MoveCard";

function hintFor(view: View, { orders, figure }: Holding, targets?: number) {
  const { canMove, plan, routes, survey } = orders;
  const moving = view.phase === "move";
  const shoots = kitOf(view, figure).weapons.some(({ melee }) => !melee);
  if (routes.length) return routes[0].note;
  if (plan.tool === "get off") return "Tap the side to step down on.";
  if (plan.tool === "waypoints") return "Tap each turn of the path, then confirm it.";
  if (canMove && moving)
    return shoots
      ? `Tap the ground to move up to ${figure.move}″. It shoots best if it stays still.`
      : `Tap the ground to move up to ${figure.move}″, or an enemy to close in.`;
  if (!figure.blocks || targets === undefined) return "";
  if (targets) return canMove ? "" : "From here it could attack:";
  const why = nearest(survey.data?.targets ?? [], ({ sighting }) => sighting?.gap ?? 0, Infinity);
  return `No attack from here. ${why?.why_not ?? ""}${canMove ? " Tap the ground to move." : ""}`;
}

export function InHand({ orders, figure }: Holding) {
  const table = useBattle();
  const { view } = table;
  const { canMove, plan, survey, change } = orders;
  const moving = view.phase === "move";
  // A horse is the easier kill, but nobody wins by it.
  const isSteed = ({ target }: Option) => Number(!!view.figures[target].steed);
  const targets = survey.data?.targets
    .flatMap(({ attack }) => (attack && view.figures[attack.target]?.blocks ? attack : []))
    .sort((a, b) => isSteed(a) - isSteed(b) || byDanger(a.odds, b.odds));
  const hint = hintFor(view, { orders, figure }, targets?.length);
  const done = () => orders.select();
  const getOff = () =>
    plan.tool === "get off"
      ? orders.send({ type: "get_off", figure: figure.id, to: null })
      : change({ tool: "get off" });
  return (
    <FigureCard
      figure={figure}
      onSelect={orders.select}
      footer={canMove && <Legend />}
      actions={
        canMove &&
        (moving ? (
          <>
            <WaypointChip orders={orders} />
            <RamChip orders={orders} figure={figure} />
            <Button icon={Group} size="small" onClick={() => orders.gather([figure.id], "group")}>
              Group
            </Button>
          </>
        ) : (
          <QuietActions figure={figure} onDone={done} />
        ))
      }
    >
      {hint && <p class="fz-hint">{hint}</p>}
      {!!targets?.length && (
        <fieldset class="fz-roster" aria-label="Targets">
          {targets.map(({ target, odds }) => (
            <FigurePick
              key={target}
              view={view}
              figure={view.figures[target]}
              badge={brief(odds)}
              onPick={() => orders.aimAt(target)}
            />
          ))}
        </fieldset>
      )}
      {canMove && !moving && (
        <div class="fz-chips">
          <Riding figure={figure} mounts={survey.data?.mounts} onDone={done} onGetOff={getOff} />
        </div>
      )}
      {canMove && moving && <SpendPower figure={figure} stats={["move"]} />}
    </FigureCard>
  );
}
