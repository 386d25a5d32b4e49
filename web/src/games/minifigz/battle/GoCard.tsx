/** A side's go: choosing a figure to act, or gathering a group. */

import { Button, OfferButton, percent } from "@shell";
import { Check, Group } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useAnswer } from "../answers";
import { SideBadge } from "../art";
import { FigurePick } from "../figure/Face";
import { useBattle } from "../table";
import { Card } from "../turn/Card";
import { Goal } from "../turn/Primer";
import type { FigureView, Threat } from "../types.gen";
import type { Orders } from "./orders";

type Props = { orders: Orders };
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
