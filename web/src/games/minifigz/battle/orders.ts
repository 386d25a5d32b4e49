/** What a player has selected and planned, and what a tap or a drag on the field makes of it. */

import { messageOf, toast } from "@shell";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../answers";
import type { Drag, Hand, Touch } from "../board/gestures";
import { pieceAt } from "../board/Terrain";
import {
  apart,
  baseOf,
  bases,
  boxed,
  figureAt,
  type Point,
  runs,
  spot,
  stackOf,
  tidy,
  toggled,
  useBattle,
} from "../table";
import type { Attacker, Command, FigureView, MoveCommand } from "../types.gen";

export type Plan = {
  figure?: number;
  /** Those who move with `figure`. */
  group: number[];
  target?: number;
  /** A choice of weapons or of a partner. Without one, the best attack is made. */
  attackers?: Attacker[];
  via: Point[];
  to?: Point;
  /** The move waits for the player to confirm it. */
  held?: boolean;
  take?: number;
  ram: boolean;
  tool?: "group" | "waypoints" | "get off";
  lasso?: [Point, Point];
  /** The piece of terrain that was asked about. */
  piece?: number;
};

export const NO_PLAN: Plan = { group: [], via: [], ram: true };
const MOST_WAYPOINTS = 12;
const MOST_IN_A_GROUP = 40;
/** A drag that comes back this near to where it began was no move. */
const STAYED = 0.3;

function moveOf({ figure, to, via, group, take, ram }: Plan): MoveCommand | null {
  return figure === undefined || !to ? null : { type: "move", figure, to, via, group, take, ram };
}

export type Orders = ReturnType<typeof useOrders>;

export function useOrders() {
  const table = useBattle();
  const { view } = table;
  const [plan, setPlan] = useState(NO_PLAN);
  const [pointer, setPointer] = useState<Point>();
  const change = (changes: Partial<Plan>) => setPlan((old) => ({ ...old, ...changes }));
  const select = (figure?: number | null) => {
    setPointer(undefined);
    setPlan({ ...NO_PLAN, figure: figure ?? undefined });
  };
  useLayoutEffect(select, [view.turn, view.phase, view.active, view.step?.id]);

  const figure = view.figures[plan.figure ?? -1] as FigureView | undefined;
  const aimedAt: FigureView | undefined = view.figures[plan.target ?? -1];
  const target = figure?.blocks && aimedAt?.blocks ? aimedAt : undefined;
  const commands = (each?: FigureView) => !!each?.ready && runs(table, each.side);
  const ready = view.figures.filter(commands);
  const moving = view.phase === "move";
  const canMove = commands(figure);

  const command = canMove && !target ? moveOf({ ...plan, to: plan.to ?? pointer }) : null;
  const moves = useAnswer(command, plan.figure);
  // An answer from another go would say that the figure cannot attack yet.
  const moment = `${view.turn} ${view.phase} ${view.active}`;
  const fighter = figure?.blocks && !figure.steed ? [{ figure: figure.id }] : null;
  const survey = useAnswer(
    fighter && { type: "attack", attackers: fighter },
    `${moment} ${plan.figure}`,
  );
  const attackers = plan.attackers ?? fighter;
  const aim = useAnswer(
    target && attackers ? { type: "attack", attackers, target: target.id } : null,
    `${moment} ${plan.figure} ${plan.target}`,
  );

  const toothless =
    !plan.group.length && survey.fresh && survey.data?.targets.every(({ attack }) => !attack);

  async function send(order: Command) {
    if (await table.send(order)) select();
  }

  /** A move with a price or a choice in it is shown first. Any other is made at once. */
  async function go(next: Plan) {
    const move = moveOf(next);
    if (!move || table.busy) return;
    setPlan(next);
    try {
      const { routes, why_not } = await table.preview(move);
      const weighty = routes.some(
        ({ provokes, rams, finds, stop }) =>
          provokes.length || rams.length || finds.length || stop === "blocked",
      );
      if (!why_not && !weighty && (await table.send(move)))
        return setPlan((now) => (now.figure === next.figure ? NO_PLAN : now));
    } catch (error) {
      toast(messageOf(error), "bad");
    }
    setPlan((now) => (now.to === next.to ? { ...now, held: true } : now));
  }

  /** Of those on one base, the one that a tap most likely means. */
  const chief = (base: FigureView) => stackOf(view, base).find(commands) ?? stackOf(view, base)[0];
  const members = [plan.figure ?? [], plan.group].flat().filter((id) => view.figures[id]?.blocks);
  const isMember = (base: FigureView) =>
    members.some((id) => baseOf(view, view.figures[id]).id === base.id);

  function gather(ids: number[], tool = plan.tool) {
    const byBase = new Map(ids.map((id) => [baseOf(view, view.figures[id]).id, id]));
    const [lead, ...group] = [...byBase.values()].slice(0, moving ? MOST_IN_A_GROUP : view.picks);
    setPlan({ ...NO_PLAN, figure: lead, group, tool });
  }

  function aimAt(id: number) {
    change({ target: id, attackers: undefined, group: [], via: [], to: undefined, held: false });
  }

  /** As from a tap on the figure, on the field or in a list. */
  function pick(picked: FigureView, adding = false) {
    const foe = figure?.blocks && picked.blocks && picked.side !== figure.side;
    if (commands(picked) && (adding || plan.tool === "group"))
      gather(toggled(canMove ? members : [], picked.id), "group");
    else if (!foe || commands(picked) || !runs(table, figure.side)) select(picked.id);
    else if (!(canMove && moving)) aimAt(picked.id);
    else if (plan.held && plan.to && apart(plan.to, spot(picked)) < STAYED) confirm();
    else change({ to: spot(picked), via: laid(), held: true, target: undefined });
  }

  const laid = () =>
    plan.tool === "waypoints" && plan.to ? [...plan.via, plan.to].slice(0, MOST_WAYPOINTS) : [];

  function confirm() {
    const move = moveOf(plan);
    if (move && !table.busy) send(move);
  }

  /** A group is sent by its middle. */
  function destination(at: Point): Point {
    const all = members.map((id) => view.figures[id]);
    const mean = (axis: "x" | "y") =>
      all.reduce((sum, each) => sum + each[axis] - all[0][axis], 0) / all.length;
    return tidy([at[0] - mean("x"), at[1] - mean("y")]);
  }

  function touched({ at, slack, mark }: Touch, exact = false) {
    return mark ? view.figures[+mark] : figureAt(bases(view), at, exact ? slack / 4 : slack);
  }

  function tapGround({ at, slack, adding }: Touch) {
    if (!canMove || target) {
      if (target) return change({ target: undefined, attackers: undefined });
      const fallen = view.figures.filter(({ blocks }) => !blocks);
      const remains = figureAt(fallen, at, 0)?.id;
      const piece = remains === undefined ? pieceAt(view.field.pieces, at, slack / 3) : undefined;
      return setPlan({ ...NO_PLAN, figure: remains, piece });
    }
    const to = destination(at);
    if (plan.held && plan.to && apart(plan.to, to) < slack) confirm();
    else if (adding || plan.tool === "waypoints")
      change({ to, via: laid(), held: true, tool: "waypoints", take: undefined });
    // In the second phase a stray tap would cost the figure its attack.
    else if (!moving && !toothless) change({ to, via: [], held: true, take: undefined });
    else go({ ...plan, to, via: [], held: false, take: undefined });
  }

  function tap(touch: Touch) {
    if (plan.tool === "get off" && figure)
      return send({ type: "get_off", figure: figure.id, to: tidy(touch.at) });
    const base = touched(touch, canMove && moving && plan.tool !== "group");
    if (!base) return tapGround(touch);
    if (touch.mark) return pick(base);
    const stack = stackOf(view, base);
    const again = stack.findIndex(({ id }) => id === plan.figure);
    if (again < 0 || touch.adding || plan.tool === "group") pick(chief(base), touch.adding);
    else select(stack[again + 1]?.id);
  }

  function lasso(from: Point): Drag {
    return {
      move: (to) => change({ lasso: [from, to] }),
      drop: (to) =>
        gather(
          ready.filter((each) => boxed(each, from, to)).map(({ id }) => id),
          "group",
        ),
      cancel: () => change({ lasso: undefined }),
    };
  }

  function grab(touch: Touch): Drag | undefined {
    const ghost = plan.held && plan.to && apart(plan.to, touch.at) < 0.6 + touch.slack && plan.to;
    const base = ghost && figure ? baseOf(view, figure) : touched(touch);
    const held = base && (isMember(base) && canMove ? members : [chief(base).id]);
    if (!base || !held || !commands(view.figures[held[0]]) || table.busy)
      return ready.length && (touch.adding || plan.tool === "group") ? lasso(touch.at) : undefined;
    const kept = held === members ? plan : NO_PLAN;
    const [lead, ...group] = held;
    const start = ghost || spot(view.figures[lead]);
    const dragged = (at: Point): Plan => ({
      ...NO_PLAN,
      figure: lead,
      group,
      ram: kept.ram,
      tool: kept.tool,
      via: ghost ? kept.via : [],
      to: tidy(start.map((from, axis) => from + at[axis] - touch.at[axis])),
    });
    const cancel = () => setPlan({ ...NO_PLAN, figure: lead, group, tool: kept.tool });
    setPointer(undefined);
    return {
      move: (at) => setPlan(dragged(at)),
      cancel,
      drop(at) {
        const next = dragged(at);
        const enemy = figureAt(bases(view), at, 0);
        if (apart(next.to as Point, spot(view.figures[lead])) < STAYED) cancel();
        else if (!moving && !group.length && enemy && enemy.side !== base.side)
          setPlan({ ...NO_PLAN, figure: lead, target: chief(enemy).id });
        else if (next.tool === "waypoints") setPlan({ ...next, held: true });
        else go(next);
      },
    };
  }

  function hover(touch: Touch | null) {
    const wanted = touch && canMove && moving && plan.tool !== "get off";
    const over = wanted ? touched(touch, true) : undefined;
    if (!wanted || over?.side === figure?.side) setPointer(undefined);
    else setPointer(over ? spot(over) : destination(touch.at));
  }

  const hand: Hand = { tap, grab, hover };
  const routes = moves.data?.routes ?? [];
  const actions = { setPlan, change, select, pick, gather, aimAt, confirm, send };
  return {
    plan,
    figure,
    target,
    canMove,
    ready,
    members,
    moves,
    routes,
    survey,
    aim,
    hand,
    ...actions,
  };
}
