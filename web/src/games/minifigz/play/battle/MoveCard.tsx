/** A move that is planned and waits to be confirmed. */

import { Button, Chip, IconButton, Notice, percent } from "@shell";
import { Footprints, Route, Undo2, Zap } from "lucide-preact";
import { GadgetIcon } from "../../art";
import { Card } from "../../shared/Card";
import { pointOf } from "../../shared/geometry";
import { baseOf, canRam, useBattle, type View } from "../../table";
import type { FigureView, Route as Planned } from "../../types.gen";
import { isSameSpot } from "./orders/plan";
import type { LiveOrders } from "./orders/useOrders";

export type SelectionProps = { orders: LiveOrders; figure: FigureView };

export function RamChip({ orders, figure }: SelectionProps) {
  const { view } = useBattle();
  const { plan } = orders;
  return (
    canRam(view, figure) && (
      <Chip selected={plan.ram} onClick={() => orders.change({ ram: !plan.ram })}>
        Ram
      </Chip>
    )
  );
}

export function WaypointChip({ orders: { plan, change } }: { orders: LiveOrders }) {
  const on = plan.tool === "waypoints";
  return (
    <Chip icon={Route} selected={on} onClick={() => change({ tool: on ? undefined : "waypoints" })}>
      Bend path
    </Chip>
  );
}

const KINDS = {
  retreat: { verb: "Retreat", rule: "opportunity", icon: Footprints },
  ram: { verb: "Ram them", rule: "ramming", icon: Footprints },
  charge: { verb: "Charge", rule: "charge", icon: Zap },
  move: { verb: "Move", rule: "moving", icon: Footprints },
};

function kindOf(routes: Planned[]): keyof typeof KINDS {
  if (routes.some(({ provokes }) => provokes.length)) return "retreat";
  if (routes.some(({ rams }) => rams.length)) return "ram";
  return routes.at(0)?.charges.length ? "charge" : "move";
}

function warningOf(routes: Planned[]) {
  const risk = Math.max(...routes.map((route) => route.risk));
  const withPowers = Math.max(...routes.map((route) => route.risk_with_powers));
  const plain = risk ? `Chance of being killed: ${percent(risk)}.` : "One strike cannot kill it.";
  return withPowers > risk ? `${plain} If they spend powers: ${percent(withPowers)}.` : plain;
}

function timingOf(view: View, kind: keyof typeof KINDS) {
  if (view.phase === "attack") return " It will not get to attack this turn.";
  const mayExpectAnAttack = view.turn === 1 && (kind === "move" || kind === "charge");
  return mayExpectAnAttack ? " Attacks come once every side has moved." : "";
}

export function MoveCard({ orders, figure }: SelectionProps) {
  const table = useBattle();
  const { view } = table;
  const { plan, moves, change } = orders;
  const route = orders.routes.at(0);
  const barred = moves.error || moves.data?.why_not;
  const kind = kindOf(orders.routes);
  const { verb, rule, icon } = KINDS[kind];
  // With Ram ticked, a tap on an enemy still only closes with it.
  const tapped = view.figures.find(
    (each) =>
      each.blocks && each.side !== figure.side && plan.to && isSameSpot(plan.to, pointOf(each)),
  );
  const stopsShort =
    plan.ram && canRam(view, figure) && tapped && !baseOf(view, tapped).big && !route?.rams.length;
  return (
    <Card
      side={figure.side}
      title={plan.group.length ? `Move ${orders.members.length} figures` : `Move ${figure.name}`}
      rule={rule}
      actions={
        <>
          <Button onClick={() => change({ to: undefined, via: [], held: false, take: undefined })}>
            Cancel
          </Button>
          <Button
            kind="primary"
            icon={icon}
            disabled={!!barred || table.busy}
            onClick={orders.confirm}
          >
            {verb}
          </Button>
        </>
      }
    >
      {barred && <Notice>{barred}</Notice>}
      <p role="status">
        {route?.note} {kind === "retreat" && <b>{warningOf(orders.routes)}</b>}
        <span class="muted">
          {stopsShort && ` To ram, aim beyond ${tapped.name}.`}
          {timingOf(view, kind)}
        </span>
      </p>
      <div class="fz-chips">
        {view.dropped
          .filter(({ id }) => route?.finds.includes(id))
          .map(({ id, item }) => (
            <Chip
              key={id}
              selected={plan.take === id}
              onClick={() => change({ take: plan.take === id ? undefined : id })}
            >
              <GadgetIcon gadget={item.gadget} called={item.called} size="1.4rem" />
              Pick up the {item.called || item.gadget}
            </Chip>
          ))}
        <WaypointChip orders={orders} />
        {plan.via.length > 0 && (
          <IconButton
            icon={Undo2}
            size="small"
            label="Take back the last bend"
            data-repeatable
            onClick={() => change({ to: plan.via.at(-1), via: plan.via.slice(0, -1) })}
          />
        )}
        <RamChip orders={orders} figure={figure} />
      </div>
    </Card>
  );
}
