/** A selected figure on the field: its targets, and what else it may do. */

import { Button } from "@shell";
import { Group } from "lucide-preact";
import { briefOdds, byDanger } from "../../panels/attack/Odds";
import { QuietActions, Riding } from "../../panels/figure/actions";
import { FigurePick } from "../../panels/figure/Face";
import { FigureCard } from "../../panels/figure/FigureCard";
import { SpendPower } from "../../panels/figure/Powers";
import { nearest } from "../../shared/geometry";
import { canShoot, useBattle, type View } from "../../table";
import type { Option } from "../../types.gen";
import { Legend } from "./Legend";
import { RamChip, type SelectionProps, WaypointChip } from "./MoveCard";

function hintFor(view: View, { orders, figure }: SelectionProps, targets?: number) {
  const { canMove, plan, routes, survey } = orders;
  const moving = view.phase === "move";
  if (routes.length) return routes[0].note;
  if (plan.tool === "get off") return "Tap the side to step down on.";
  if (plan.tool === "waypoints") return "Tap each turn of the path, then confirm it.";
  if (canMove && moving)
    return canShoot(view, figure)
      ? `Tap the ground to move up to ${figure.move}″. It shoots best if it stays still.`
      : `Tap the ground to move up to ${figure.move}″, or an enemy to go up to it.`;
  if (!figure.blocks || targets === undefined) return "";
  if (targets) return canMove ? "Its chance to hurt each:" : "From here, its chance to hurt each:";
  const closest = nearest(survey.data?.targets ?? [], ({ sighting }) => sighting?.gap ?? 0);
  return `No attack from here. ${closest?.why_not ?? ""}${canMove ? " Tap the ground to move." : ""}`;
}

export function SelectedFigure({ orders, figure }: SelectionProps) {
  const table = useBattle();
  const { view } = table;
  const { canMove, plan, survey, change } = orders;
  const moving = view.phase === "move";
  // A horse is the easier kill, but nobody wins by it.
  const steedsLast = ({ target }: Option) => (view.figures[target].steed ? 1 : 0);
  const targets = survey.data?.targets
    .flatMap(({ attack }) => (attack && view.figures[attack.target]?.blocks ? attack : []))
    .sort((a, b) => steedsLast(a) - steedsLast(b) || byDanger(a.odds, b.odds));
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
            <Button icon={Group} size="small" onClick={() => orders.gather([figure.id])}>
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
              badge={briefOdds(odds)}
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
