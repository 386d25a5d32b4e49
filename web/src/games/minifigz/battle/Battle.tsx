/** A battle on the screen's field, from the first initiative roll to the end. */

import { AttackCard } from "../attack/AttackCard";
import { LatestResult } from "../attack/Result";
import { Board } from "../board/Board";
import { sceneOf, useLiveCues } from "../board/cues";
import { spot } from "../geometry";
import { Sides } from "../setup/Sides";
import { runs, useBattle } from "../table";
import { Brace } from "../turn/Brace";
import { Card } from "../turn/Card";
import { Ending } from "../turn/Ending";
import { Herald } from "../turn/Herald";
import { ChooseOrder, Initiative } from "../turn/Initiative";
import { Waiting } from "../turn/Waiting";
import { GoCard, GroupCard } from "./GoCard";
import { useHand } from "./hand";
import { InHand } from "./InHand";
import { KEYS, useBattleKeys } from "./keys";
import { MoveCard } from "./MoveCard";
import { Over, Under } from "./Overlay";
import { Overrule } from "./Overrule";
import { useOrders } from "./orders";
import { Retreat } from "./Retreat";
import { useSuggestion } from "./suggestion";

export function Battle({ onReplay }: { onReplay: () => void }) {
  const table = useBattle();
  const { view } = table;
  const cues = useLiveCues();
  const orders = useOrders();
  const hand = useHand(orders);
  const suggestion = useSuggestion(orders);
  const { plan, figure, target, aim, survey } = orders;
  const surveyed = survey.data?.targets.find((each) => each.figure === target?.id);
  const aimed = aim.data?.targets[0] ?? surveyed;
  const mine = runs(table, figure?.side ?? null);
  const barred =
    aim.error || (aim.data ?? survey.data)?.why_not || (mine ? "" : "It is not yours.");

  const latecomer =
    !table.spectator &&
    !table.isHost &&
    !view.sides.some(({ seat, army_name }) => seat === table.me && army_name);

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
              ? () => orders.change({ target: undefined, to: spot(target), held: true })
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
    if (figure) return <InHand orders={orders} figure={figure} />;
    if (view.phase === "over") return <Ending onReplay={onReplay} />;
    if (latecomer)
      return (
        <Card title="Join the battle">
          <p class="fz-hint">Take an open side, or add one and choose its army.</p>
          <Sides />
        </Card>
      );
    if (step?.kind === "brace") return <Brace step={step} />;
    if (step)
      return runs(table, step.side) ? (
        <Retreat key={step.id} step={step} tools={suggestion.bulb} />
      ) : (
        <Waiting />
      );
    if (view.phase === "initiative") return <Initiative />;
    if (!runs(table, view.active)) return <Waiting />;
    if (view.phase === "choose") return <ChooseOrder tools={suggestion.bulb} />;
    return (
      <GoCard key={`${view.phase} ${view.active}`} orders={orders} suggest={suggestion.button} />
    );
  }

  /** The camera holds still under a dragging finger, and follows what the others do. */
  function look() {
    if (plan.to) return plan.held ? orders.routes[0]?.path.at(-1) : undefined;
    const watched = target ?? figure ?? view.figures[view.step?.figure ?? -1];
    if (watched) return spot(watched);
    return orders.ready.length ? undefined : sceneOf(cues, view);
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
        <Herald view={view} />
      </Board>
      {card()}
    </>
  );
}
