/** What a player has selected and planned, and what the server says of it. */

import { messageOf, toast, toggled } from "@shell";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../answers";
import { apart, type Point, spot } from "../geometry";
import { baseOf, MOST_IN_A_GROUP, runs, useBattle } from "../table";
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
/** A drag that comes back this near to where it began was no move. */
export const STAYED = 0.3;

function moveOf({ figure, to, via, group, take, ram }: Plan): MoveCommand | null {
  return figure === undefined || !to ? null : { type: "move", figure, to, via, group, take, ram };
}

export type Orders = ReturnType<typeof useOrders>;

export function useOrders() {
  const table = useBattle();
  const { view } = table;
  const [plan, setPlan] = useState(NO_PLAN);
  const [pointer, setPointer] = useState<Point>();
  const underway = useRef(new Set<number>()).current;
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

  /** The next figure may be in hand by the time that the server answers. */
  async function send(order: Command, from = plan) {
    const sent = await table.send(order);
    if (sent) setPlan((now) => (now.figure === from.figure ? NO_PLAN : now));
    return sent;
  }

  /** A move with a price or a choice in it is shown first. Any other is made at once. */
  async function go(next: Plan) {
    const move = moveOf(next);
    if (!move || underway.has(move.figure)) return;
    underway.add(move.figure);
    setPlan(next);
    try {
      const { routes, why_not } = await table.preview(move);
      const weighty = routes.some(
        ({ provokes, rams, finds, stop }) =>
          provokes.length || rams.length || finds.length || stop === "blocked",
      );
      if (!why_not && !weighty && (await send(move, next))) return;
    } catch (error) {
      toast(messageOf(error), "bad");
    } finally {
      underway.delete(move.figure);
    }
    setPlan((now) => (now.to === next.to ? { ...now, held: true } : now));
  }

  const members = [plan.figure ?? [], plan.group].flat().filter((id) => view.figures[id]?.blocks);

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

  /** The waypoints, if the end of the planned move becomes one more. */
  const laid = (laying = plan.tool === "waypoints") =>
    laying && plan.to ? [...plan.via, plan.to].slice(0, MOST_WAYPOINTS) : [];

  function confirm() {
    const move = moveOf(plan);
    if (move) send(move);
  }

  const routes = moves.data?.routes ?? [];
  return {
    ...{ plan, figure, target, canMove, toothless, ready, members, commands },
    ...{ moves, routes, survey, aim },
    ...{ setPlan, setPointer, change, select, pick, gather, aimAt, laid, go, confirm, send },
  };
}
