/** Playing by keyboard. Everything else is a button that Tab reaches. */

import { cycle, nudged, useKeys } from "../../../board/keys";
import { pointOf } from "../../../shared/geometry";
import { useBattle } from "../../../table";
import type { FigureView } from "../../../types.gen";
import { withWaypoint } from "./plan";
import type { LiveOrders } from "./useOrders";

export const KEYS =
  "N selects your next figure and A any figure. The arrows plan a move, W adds a waypoint, " +
  "T aims at the next target, Enter confirms and Escape cancels. " +
  "With nothing planned, Enter goes to the main button.";

/** `primary` confirms what is planned: the attack if one is aimed, and otherwise the move. */
export function useBattleKeys(orders: LiveOrders, primary: () => void) {
  const { plan, figure, target, canMove } = orders;
  const { figures } = useBattle().view;

  function selectNext(among: FigureView[], back: boolean) {
    const ids = among.map(({ id }) => id);
    orders.select(cycle(ids, plan.figure, back));
  }

  function aimAtNext(back: boolean) {
    const targets = orders.survey.data?.targets ?? [];
    const attackableFirst = [
      ...targets.filter(({ attack }) => attack),
      ...targets.filter(({ attack }) => !attack),
    ];
    const ids = attackableFirst.map((each) => each.figure);
    const id = cycle(ids, plan.target, back);
    if (id !== undefined) orders.aimAt(id);
  }

  useKeys((event) => {
    const key = event.key.toLowerCase();
    const to = figure && canMove && nudged(event, plan.to ?? pointOf(figure));
    if (to) orders.change({ to, held: true, target: undefined });
    else if (key === "n") selectNext(orders.ready, event.shiftKey);
    else if (key === "a") selectNext(figures, event.shiftKey);
    else if (key === "t") aimAtNext(event.shiftKey);
    else if (key === "w" && plan.to) orders.change({ via: withWaypoint(plan) });
    else if (key === "escape") orders.select(plan.to || target ? plan.figure : null);
    else if (key === "enter" && (plan.held || target)) primary();
    else return false;
    return true;
  });
}
