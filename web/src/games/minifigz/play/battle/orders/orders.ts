/** What a plan comes to at a table, and the steps that change it or send it. */

import { messageOf, toast, toggled } from "@shell";
import type { Dispatch, StateUpdater } from "preact/hooks";
import { type Point, pointOf } from "../../../shared/geometry";
import { givesOrders } from "../../../shared/offers";
import { baseOf, figureOf, type T } from "../../../table";
import type { Command, FigureView } from "../../../types.gen";
import {
  groupPlan,
  isSameSpot,
  moveOf,
  NO_PLAN,
  needsConfirming,
  type Plan,
  waypointsKept,
} from "./plan";

/** Kept between renders by `useOrders`. */
export type PlanState = {
  plan: Plan;
  setPlan: Dispatch<StateUpdater<Plan>>;
  /** Where the mouse would send the selected figure. */
  setPointer(at: Point | undefined): void;
  /** The figures whose moves have yet to be answered. */
  inFlight: Set<number>;
};

export type Orders = ReturnType<typeof ordersAt>;

export function ordersAt(table: T, { plan, setPlan, setPointer, inFlight }: PlanState) {
  const { view } = table;
  const canOrder = (each?: FigureView) => !!each?.ready && table.can("move");
  const figure = figureOf(view, plan.figure);
  const aimedAt = figureOf(view, plan.target);
  const target = figure?.blocks && aimedAt?.blocks ? aimedAt : undefined;
  const canMove = canOrder(figure);
  const selected = plan.figure === undefined ? plan.group : [plan.figure, ...plan.group];
  const members = selected.filter((id) => view.figures[id]?.blocks);

  const change = (changes: Partial<Plan>) => setPlan((old) => ({ ...old, ...changes }));
  const gather = (ids: number[]) => setPlan(groupPlan(view, ids));
  /** A group has one member to a base, who stands for a mount and all its riders. */
  const memberFor = (each: FigureView) =>
    members.find((id) => baseOf(view, view.figures[id]) === baseOf(view, each));

  /** Drops the plan, and starts afresh with this figure or with none. */
  function select(id?: number | null) {
    setPointer(undefined);
    setPlan({ ...NO_PLAN, figure: id ?? undefined });
  }

  function aimAt(id: number) {
    change({ target: id, attackers: undefined, group: [], via: [], to: undefined, held: false });
  }

  /** Sends a command and drops its plan, unless the next figure is in hand by then. */
  async function send(command: Command, from = plan) {
    const sent = await table.send(command);
    if (sent) setPlan((now) => (now.figure === from.figure ? NO_PLAN : now));
    return sent;
  }

  function confirm() {
    const move = moveOf(plan);
    if (move) send(move);
  }

  /** Makes a move at once, unless it needs confirming or fails. Then it is held on the field. */
  async function moveOrHold(next: Plan) {
    const move = moveOf(next);
    if (!move || inFlight.has(move.figure)) return;
    inFlight.add(move.figure);
    setPlan(next);
    try {
      const preview = await table.preview(move);
      if (!needsConfirming(preview) && (await send(move, next))) return;
    } catch (error) {
      toast(messageOf(error), "bad");
    } finally {
      inFlight.delete(move.figure);
    }
    setPlan((now) => (now.to === next.to ? { ...now, held: true } : now));
  }

  /** Plans a move up to an enemy, or makes it if it is planned already. */
  function closeWith(enemy: FigureView) {
    const to = pointOf(enemy);
    if (plan.held && plan.to && isSameSpot(plan.to, to)) confirm();
    else change({ to, via: waypointsKept(plan), held: true, target: undefined });
  }

  /** Answers a tap on a figure, on the field or in a list. */
  function pick(picked: FigureView, adding = false) {
    if (canOrder(picked)) {
      if (adding || plan.tool === "group")
        gather(toggled(canMove ? members : [], memberFor(picked) ?? picked.id));
      else select(picked.id);
      return;
    }
    const isEnemy = figure?.blocks && picked.blocks && picked.side !== figure.side;
    if (!isEnemy || !givesOrders(table, figure.side)) select(picked.id);
    else if (canMove && view.phase === "move") closeWith(picked);
    else aimAt(picked.id);
  }

  return {
    plan,
    figure,
    target,
    canMove,
    /** The figures that this seat could give an order now. */
    ready: view.figures.filter(canOrder),
    /** The ids of those selected that still stand, the leader first. */
    members,
    isMember: (each: FigureView) => memberFor(each) !== undefined,
    canOrder,
    setPlan,
    setPointer,
    change,
    select,
    pick,
    gather,
    aimAt,
    moveOrHold,
    confirm,
    send,
  };
}
