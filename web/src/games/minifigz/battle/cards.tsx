/** The cards of a side's go: choosing a figure, a figure in hand, a group, a planned move. */

import { Button, Chip, IconButton, Notice, OfferButton, percent } from "@shell";
import { Check, Footprints, Group, Route, Undo2, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { GadgetIcon, SideBadge } from "../art";
import { useAnswer } from "../parts/answers";
import { Card } from "../parts/Card";
import { FigurePick } from "../parts/Face";
import { FigureCard, QuietActions, Riding } from "../parts/FigureCard";
import { brief } from "../parts/Odds";
import { SpendPower } from "../parts/Powers";
import { Goal } from "../parts/Primer";
import { baseOf, useBattle } from "../table";
import type { FigureView, Threat } from "../types.gen";
import { Legend } from "./Legend";
import type { Orders } from "./orders";

type Props = { orders: Orders };
type Holding = Props & { figure: FigureView };

function Roster({ orders, chances = [] }: Props & { chances?: Threat[] }) {
  const { view } = useBattle();
  const ridden = new Set(view.figures.map(({ blocks, riding }) => blocks && riding));
  const own = view.figures.filter(
    ({ id, side, blocks, steed }) => side === view.active && blocks && !(steed && ridden.has(id)),
  );
  const chanceOf = ({ id }: FigureView) => chances.find(({ figure }) => figure === id)?.kill.value;
  const rank = (each: FigureView) => (each.ready ? 1 + (chanceOf(each) ?? -0.5) : 0);
  return (
    <fieldset class="fz-roster" aria-label="Your figures">
      {own
        .sort((a, b) => rank(b) - rank(a))
        .map((figure) => {
          const chance = chanceOf(figure);
          return (
            <FigurePick
              key={figure.id}
              view={view}
              figure={figure}
              idle={!figure.ready}
              badge={chance === undefined ? undefined : chance ? percent(chance) : "can hit"}
              selected={
                orders.plan.tool === "group" ? orders.members.includes(figure.id) : undefined
              }
              onPick={() => orders.pick(figure)}
            />
          );
        })}
    </fieldset>
  );
}

export function GoCard({ orders, suggest }: Props & { suggest: ComponentChildren }) {
  const table = useBattle();
  const { phase, picks, active } = table.view;
  const moving = phase === "move";
  const asked = moving ? null : ({ type: "end_phase", side: active ?? 0 } as const);
  const chances = useAnswer(asked, table.revision).data?.chances;
  const acting =
    picks > 1 && orders.ready.length > 1 ? "Pick two figures to act" : "Pick a figure to act";
  const hint = moving
    ? "Drag a figure, or tap it and then the ground."
    : chances?.length === 0
      ? "Nobody is in range. Each may move again instead."
      : "Tap a figure to see whom it can attack.";
  return (
    <Card
      lead={<SideBadge side={active ?? 0} />}
      title={
        <>
          {moving ? "Move your figures" : acting}
          <small>{hint}</small>
        </>
      }
      actions={
        <>
          {suggest}
          {orders.ready.length > 1 && (moving || picks > 1) && (
            <Button icon={Group} class="fz-minor" onClick={() => orders.gather([], "group")}>
              <span>Group</span>
            </Button>
          )}
          <OfferButton
            offer={table.offer("end_phase")}
            icon={Check}
            kind={moving || chances?.length === 0 ? "primary" : "plain"}
          />
        </>
      }
    >
      <Roster orders={orders} chances={chances} />
      {(moving || table.view.turn === 1) && <Goal view={table.view} />}
    </Card>
  );
}

export function GroupCard({ orders }: Props) {
  const { view } = useBattle();
  const count = orders.members.length;
  const everyone = () => orders.gather(orders.ready.map(({ id }) => id));
  return (
    <Card
      title={
        <>
          {count ? `A group of ${count}` : "Make a group"}
          <small>
            {count > 1
              ? "Drag any of them, or tap the ground."
              : "Tap figures, or drag a box round them."}
          </small>
        </>
      }
      actions={
        <>
          <Button onClick={() => orders.select()}>Cancel</Button>
          {view.phase === "move" && (
            <Button disabled={count >= orders.ready.length} onClick={everyone}>
              Everyone
            </Button>
          )}
        </>
      }
    >
      <Roster orders={orders} />
    </Card>
  );
}

function RamChip({ orders, figure }: Holding) {
  const { view } = useBattle();
  const { plan } = orders;
  return (
    baseOf(view, figure).big && (
      <Chip selected={plan.ram} onClick={() => orders.change({ ram: !plan.ram })}>
        Ram
      </Chip>
    )
  );
}

function WaypointChip({ orders: { plan, change } }: Props) {
  const on = plan.tool === "waypoints";
  return (
    <Chip icon={Route} selected={on} onClick={() => change({ tool: on ? undefined : "waypoints" })}>
      Waypoints
    </Chip>
  );
}

export function MoveCard({ orders, figure }: Holding) {
  const table = useBattle();
  const { view } = table;
  const { plan, moves, change } = orders;
  const route = orders.routes.at(0);
  const barred = moves.error || moves.data?.why_not;
  const charge = !!route?.charges.length;
  const provoked = orders.routes.flatMap((each) => each.provokes);
  const risk = Math.max(0, ...provoked.map(({ kill }) => kill.value));
  return (
    <Card
      title={plan.group.length ? `Move ${orders.members.length} figures` : `Move ${figure.name}`}
      rule={provoked.length ? "opportunity" : charge ? "charge" : "moving"}
      actions={
        <>
          <Button onClick={() => change({ to: undefined, via: [], held: false, take: undefined })}>
            Cancel
          </Button>
          <Button
            kind="primary"
            icon={charge ? Zap : Footprints}
            disabled={!!barred || table.busy}
            onClick={orders.confirm}
          >
            {provoked.length
              ? "Retreat"
              : route?.rams.length
                ? "Ram them"
                : charge
                  ? "Charge"
                  : "Move"}
          </Button>
        </>
      }
    >
      {barred && <Notice>{barred}</Notice>}
      <p role="status">
        {route?.note}{" "}
        {provoked.length > 0 && (
          <b>{risk ? `The strike could kill: ${percent(risk)}.` : "One strike cannot kill."}</b>
        )}
        {view.phase === "attack" && <span class="muted"> This is its action for the turn.</span>}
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
            label="Take back a waypoint"
            onClick={() => change({ to: plan.via.at(-1), via: plan.via.slice(0, -1) })}
          />
        )}
        <RamChip orders={orders} figure={figure} />
      </div>
    </Card>
  );
}

function hintFor({ orders, figure }: Holding, moving: boolean, targets?: number) {
  const { canMove, plan, routes } = orders;
  if (routes.length) return routes[0].note;
  if (plan.tool === "get off") return "Tap the side to step down on.";
  if (plan.tool === "waypoints") return "Tap each turn of the path, then confirm it.";
  if (canMove && moving)
    return `Tap the ground to move up to ${figure.move}″, or an enemy to close in.`;
  if (!figure.blocks || targets === undefined) return "";
  if (!canMove) return targets ? "From here it could attack:" : "Nobody is in its reach or range.";
  return targets ? "" : "Nobody is in reach or range. Tap the ground to move again.";
}

export function InHand({ orders, figure }: Holding) {
  const table = useBattle();
  const { view } = table;
  const { canMove, plan, survey, change } = orders;
  const moving = view.phase === "move";
  const targets = survey.data?.targets
    .flatMap(({ attack }) => (attack && view.figures[attack.target]?.blocks ? attack : []))
    .sort(({ odds: a }, { odds: b }) => b.kill.value - a.kill.value || b.hurt.value - a.hurt.value);
  const hint = hintFor({ orders, figure }, moving, targets?.length);
  const done = () => orders.select();
  const getOff = () =>
    plan.tool === "get off"
      ? orders.send({ type: "get_off", figure: figure.id })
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
