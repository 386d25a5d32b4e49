/** What a player has selected and planned, and has not yet sent. */

import { MoveCommandBounds } from "../../../constants.gen";
import { distance, type Point } from "../../../shared/geometry";
import { baseOf, type View } from "../../../table";
import type { Attacker, Command, MoveCommand, MovePreview } from "../../../types.gen";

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
  /** The dropped gadget to pick up on the way. */
  take?: number;
  ram: boolean;
  tool?: "group" | "waypoints" | "get off";
  lasso?: [Point, Point];
  /** The piece of terrain that was asked about. */
  piece?: number;
};

export const NO_PLAN: Plan = { group: [], via: [], ram: true };
/** A drag that comes back this near to where it began was no move. */
const SAME_SPOT_INCHES = 0.3;

export const isSameSpot = (a: Point, b: Point) => distance(a, b) < SAME_SPOT_INCHES;

export function moveOf({ figure, to, via, group, take, ram }: Plan): MoveCommand | null {
  return figure === undefined || !to ? null : { type: "move", figure, to, via, group, take, ram };
}

/** A command as if the player had planned it. */
export function planFor(command: Command): Plan {
  if (command.type === "move") {
    const { figure, to, via = [], group = [], take, ram = true } = command;
    return { figure, via, group, ram, to: to ?? undefined, take: take ?? undefined, held: true };
  }
  if (command.type === "attack") {
    const { attackers, target } = command;
    return { ...NO_PLAN, figure: attackers[0].figure, target: target ?? undefined, attackers };
  }
  return { ...NO_PLAN, figure: "figure" in command ? command.figure : undefined };
}

/** The waypoints, with the end of the planned move as one more. */
export const withWaypoint = ({ via, to }: Plan): Point[] =>
  to ? [...via, to].slice(0, MoveCommandBounds.via.maxItems) : [];

/** The waypoints on the way to a new end: none, unless they are being laid. */
export const waypointsKept = (plan: Plan) => (plan.tool === "waypoints" ? withWaypoint(plan) : []);

/** Whether a move has a price or a choice in it, which the player should see first. */
export const needsConfirming = ({ routes, why_not }: MovePreview) =>
  !!why_not ||
  routes.some(
    ({ provokes, rams, finds, stop }) =>
      provokes.length || rams.length || finds.length || stop === "blocked",
  );

/** Selects figures to move together: one to a base, and no more than may move at once. */
export function groupPlan(view: View, ids: number[]): Plan {
  const byBase = new Map(ids.map((id) => [baseOf(view, view.figures[id]).id, id]));
  const limit = view.phase === "move" ? MoveCommandBounds.group.maxItems : view.picks;
  const [figure, ...group] = [...byBase.values()].slice(0, limit);
  return { ...NO_PLAN, figure, group, tool: "group" };
}
