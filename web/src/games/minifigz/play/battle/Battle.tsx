/** A battle on the screen's field, from the first initiative roll to the end. */

import type { ComponentChildren } from "preact";
import { Board } from "../../board/Board";
import type { Focus } from "../../board/camera";
import { useLiveCues } from "../../board/drawing/cues";
import { AttackCard } from "../../panels/attack/AttackCard";
import { LatestResult } from "../../panels/attack/Result";
import { Brace } from "../../panels/turn/Brace";
import { Ending } from "../../panels/turn/Ending";
import { ChooseOrder, Initiative } from "../../panels/turn/Initiative";
import { PhaseBanner } from "../../panels/turn/PhaseBanner";
import { Waiting } from "../../panels/turn/Waiting";
import { Card } from "../../shared/Card";
import { distance, pointOf } from "../../shared/geometry";
import { givesOrders, isOffered } from "../../shared/offers";
import { bases, figureOf, kitOf, useBattle } from "../../table";
import { GoCard, GroupCard } from "./GoCard";
import { MoveCard } from "./MoveCard";
import { Over, Under } from "./Overlay";
import { Overrule } from "./Overrule";
import { handFor } from "./orders/hand";
import { KEYS, useBattleKeys } from "./orders/keys";
import { isSameSpot } from "./orders/plan";
import { useOrders } from "./orders/useOrders";
import { Retreat } from "./Retreat";
import { SelectedFigure } from "./SelectedFigure";
import { useSuggestion } from "./suggestion";

/** `sides` is what a latecomer is shown, to choose from. */
export type BattleProps = { onReplay(): void; sides: ComponentChildren };

export default function Battle({ onReplay, sides }: BattleProps) {
  const table = useBattle();
  const { view } = table;
  const cues = useLiveCues();
  const orders = useOrders();
  const hand = handFor(view, orders, orders.hasNoTarget);
  const suggestion = useSuggestion(orders);
  const { plan, figure, target, aim, survey } = orders;
  const surveyed = survey.data?.targets.find((each) => each.figure === target?.id);
  const aimed = aim.data?.targets[0] ?? surveyed;
  const mine = figure && givesOrders(table, figure.side);
  const barred =
    aim.error || (aim.data ?? survey.data)?.why_not || (mine ? "" : "It is not yours.");

  const hasAnArmy = view.sides.some(
    ({ army_name }, side) => army_name && isOffered(table, "set_bot", side),
  );
  const latecomer = !table.spectator && !hasAnArmy;

  function attack() {
    if (!figure || !target || !aimed?.attack || barred) return;
    const attackers = plan.attackers ?? [{ figure: figure.id }];
    orders.send({ type: "attack", attackers, target: target.id });
  }
  useBattleKeys(orders, target ? attack : orders.confirm);

  function card() {
    const { step } = view;
    if (suggestion.card) return suggestion.card;
    if (figure && target)
      return (
        <AttackCard
          {...{ figure, target, aimed, barred }}
          onAttackers={(attackers) => orders.change({ attackers })}
          onTarget={(id) => (id === undefined ? orders.select(figure.id) : orders.aimAt(id))}
          onAttack={attack}
          onCloseIn={
            orders.canMove
              ? () => orders.change({ target: undefined, to: pointOf(target), held: true })
              : undefined
          }
        >
          {aimed?.sighting && (
            <Overrule figure={figure.id} target={target.id} seen={aimed.sighting} />
          )}
        </AttackCard>
      );
    if (figure && plan.held && orders.canMove) return <MoveCard orders={orders} figure={figure} />;
    if (plan.tool === "group" || plan.group.length) return <GroupCard orders={orders} />;
    if (figure) return <SelectedFigure orders={orders} figure={figure} />;
    if (view.phase === "over") return <Ending onReplay={onReplay} />;
    if (latecomer)
      return (
        <Card title="Join the battle">
          <p class="fz-hint">Take an open side, or add one and choose its army.</p>
          {sides}
        </Card>
      );
    if (step?.kind === "brace") return <Brace step={step} />;
    if (step && table.offer("let_go"))
      return <Retreat key={step.id} step={step} tools={suggestion.bulb} />;
    if (step) return <Waiting />;
    if (view.phase === "initiative") return <Initiative />;
    if (table.offer("choose_order")) return <ChooseOrder tools={suggestion.bulb} />;
    if (!table.offer("end_phase")) return <Waiting />;
    return (
      <GoCard key={`${view.phase} ${view.active}`} orders={orders} suggest={suggestion.button} />
    );
  }

  /** What to keep in sight. The camera holds still under a dragging finger. */
  function look(): Focus | undefined {
    const end = orders.routes[0]?.path.at(-1);
    const { to, held } = plan;
    const closingWith = to && bases(view).some((each) => isSameSpot(pointOf(each), to));
    if (held && closingWith) return { at: to, close: true };
    if (to) return held && end ? { at: end } : undefined;
    const watched = target ?? figure ?? figureOf(view, view.step?.figure);
    if (!watched) return undefined;
    const at = pointOf(watched);
    if (plan.tool === "group") return { at };
    const range = watched === figure && !target ? kitOf(view, watched).range : 0;
    const around = bases(view)
      .filter(({ side }) => side !== watched.side)
      .map(pointOf)
      .filter((enemy) => distance(enemy, at) <= range + 2 * watched.radius);
    return { at, close: true, around };
  }
  return (
    <>
      <Board
        view={view}
        cues={cues}
        hand={hand}
        keys={KEYS}
        look={look()}
        planning={orders.canMove}
        under={<Under view={view} orders={orders} />}
        over={<Over view={view} orders={orders} />}
      >
        {!orders.canMove && <LatestResult view={view} cues={cues} />}
        <PhaseBanner view={view} />
      </Board>
      {card()}
    </>
  );
}
