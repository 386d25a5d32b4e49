/** A side's go: choosing a figure to act, or gathering a group. */

import { Button, OfferButton, percent } from "@shell";
import { Group } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useAnswer } from "../answers";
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

const gatherAll = (orders: Orders) =>
  orders.gather(
    orders.ready.map(({ id }) => id),
    "group",
  );

export function GoCard({ orders, suggest }: Props & { suggest: ComponentChildren }) {
  const table = useBattle();
  const { view } = table;
  const side = view.active ?? 0;
  const moving = view.phase === "move";
  const chances = useAnswer(moving ? null : { type: "end_phase", side }, table.revision).data
    ?.chances;
  const together = orders.ready.length > 1 && (moving || view.picks > 1);
  const task = moving ? "move your figures" : `act with ${together ? "two figures" : "one figure"}`;
  const hint = moving
    ? "Drag a figure, or tap it and then the ground."
    : chances?.length === 0
      ? "Nobody has a target. Each may move instead."
      : "Tap one to aim. It shows its best chance to kill.";
  // Ending the go is not urged on a newcomer who has yet to do anything with it.
  const done = moving
    ? view.figures.some((each) => each.side === side && each.moved)
    : chances?.length === 0;
  return (
    <Card
      side={side}
      title={
        <>
          {view.sides[side].name}, {task}
          <small>{hint}</small>
        </>
      }
      actions={
        <>
          {suggest}
          {together &&
            (moving ? (
              <Button icon={Group} onClick={() => gatherAll(orders)}>
                Move all
              </Button>
            ) : (
              <Button icon={Group} class="fz-minor" onClick={() => orders.gather([], "group")}>
                <span>Move two</span>
              </Button>
            ))}
          <OfferButton offer={table.offer("end_phase")} kind={done ? "primary" : "plain"} />
        </>
      }
    >
      <Roster orders={orders} chances={chances} />
      {view.turn === 1 && <Goal view={view} />}
    </Card>
  );
}

export function GroupCard({ orders }: Props) {
  const { view } = useBattle();
  const count = orders.members.length;
  return (
    <Card
      side={view.active ?? 0}
      title={
        <>
          {count ? `A group of ${count}` : "Make a group"}
          <small>
            {count > 1
              ? "Tap where they should go. Tap a figure to add it or leave it out."
              : "Tap figures, or drag a box round them."}
          </small>
        </>
      }
      actions={
        <>
          <Button onClick={() => orders.select()}>Cancel</Button>
          {view.phase === "move" &&
            (count < orders.ready.length ? (
              <Button onClick={() => gatherAll(orders)}>Everyone</Button>
            ) : (
              <Button onClick={() => orders.gather([], "group")}>Nobody</Button>
            ))}
        </>
      }
    >
      <Roster orders={orders} />
    </Card>
  );
}
