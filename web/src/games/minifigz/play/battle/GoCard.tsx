/** A side's go: choosing a figure to act, or gathering a group. */

import { Button, OfferButton } from "@shell";
import { Group } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { briefOdds } from "../../panels/attack/Odds";
import { FigurePick } from "../../panels/figure/Face";
import { Goal } from "../../panels/turn/Goal";
import { Card } from "../../shared/Card";
import { useLivePreview } from "../../shared/preview";
import { useBattle } from "../../table";
import type { FigureView, Threat } from "../../types.gen";
import type { LiveOrders } from "./orders/useOrders";

type Props = { orders: LiveOrders };

function hintFor(moving: boolean, nobodyHasATarget: boolean) {
  if (moving) return "Drag a figure, or tap it and then the ground.";
  if (nobodyHasATarget) return "Nobody has a target. Each may move instead.";
  return "Tap one to aim. The number is its best chance to hurt.";
}

function Roster({ orders, chances = [] }: Props & { chances?: Threat[] }) {
  const { view } = useBattle();
  const ridden = new Set(view.figures.map(({ blocks, riding }) => blocks && riding));
  const own = view.figures.filter(
    ({ id, side, blocks, steed }) => side === view.active && blocks && !(steed && ridden.has(id)),
  );
  const chanceOf = ({ id }: FigureView) => chances.find(({ figure }) => figure === id);
  /** The ready come first, and among them those with the best chance. */
  function rank(figure: FigureView) {
    if (!figure.ready) return -2;
    return chanceOf(figure)?.hurt.value ?? -1;
  }
  function badgeFor(figure: FigureView) {
    const chance = chanceOf(figure);
    return chance && briefOdds(chance);
  }
  return (
    <fieldset class="fz-roster" aria-label="Your figures">
      {own
        .sort((a, b) => rank(b) - rank(a))
        .map((figure) => (
          <FigurePick
            key={figure.id}
            view={view}
            figure={figure}
            idle={!figure.ready}
            badge={badgeFor(figure)}
            selected={orders.plan.tool === "group" ? orders.isMember(figure) : undefined}
            onPick={() => orders.pick(figure)}
          />
        ))}
    </fieldset>
  );
}

const gatherAll = (orders: LiveOrders) => orders.gather(orders.ready.map(({ id }) => id));

export function GoCard({ orders, suggest }: Props & { suggest: ComponentChildren }) {
  const table = useBattle();
  const { view } = table;
  const side = view.active ?? 0;
  const moving = view.phase === "move";
  const preview = useLivePreview(moving ? null : { type: "end_phase", side }, table.revision);
  const chances = preview.data?.chances;
  const nobodyHasATarget = chances?.length === 0;
  const together = orders.ready.length > 1 && (moving || view.picks > 1);
  const task = moving ? "move your figures" : `act with ${together ? "two figures" : "one figure"}`;
  // Ending the go is not urged on a newcomer who has yet to do anything with it.
  const done = moving
    ? view.figures.some((each) => each.side === side && each.moved)
    : nobodyHasATarget;
  return (
    <Card
      side={side}
      title={
        <>
          {view.sides[side].name}, {task}
          <small>{hintFor(moving, nobodyHasATarget)}</small>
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
              <Button icon={Group} class="fz-minor" onClick={() => orders.gather([])}>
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
            (!orders.ready.every(orders.isMember) ? (
              <Button onClick={() => gatherAll(orders)}>Select all</Button>
            ) : (
              <Button onClick={() => orders.gather([])}>Unselect all</Button>
            ))}
        </>
      }
    >
      <Roster orders={orders} />
    </Card>
  );
}
