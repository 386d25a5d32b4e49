/** Playing by keyboard. Everything else is a button that Tab reaches. */

import { next, nudge, useKeys } from "../board/keys";
import { useBattle } from "../table";
import type { Orders } from "./orders";

export const KEYS =
  "N selects your next figure and A any figure. The arrows plan a move, W adds a waypoint, " +
  "T aims at the next target, Enter confirms and Escape cancels. " +
  "With nothing planned, Enter goes to the main button.";

export function useBattleKeys(orders: Orders, primary: () => void) {
  const { plan, figure, target, canMove } = orders;
  const { figures } = useBattle().view;
  useKeys((event) => {
    const key = event.key.toLowerCase();
    const to = figure && canMove && nudge(event, plan.to ?? [figure.x, figure.y]);
    if (to) orders.change({ to, held: true, target: undefined });
    else if (key === "n" || key === "a") {
      const ids = (key === "n" ? orders.ready : figures).map(({ id }) => id);
      orders.select(next(ids, plan.figure, event.shiftKey));
    } else if (key === "t") {
      const targets = orders.survey.data?.targets ?? [];
      const ids = targets.toSorted((a, b) => +!a.attack - +!b.attack).map((each) => each.figure);
      const id = next(ids, plan.target, event.shiftKey);
      if (id !== undefined) orders.aimAt(id);
    } else if (key === "w" && plan.to) orders.change({ via: orders.laid(true) });
    else if (key === "escape") orders.select(plan.to || target ? plan.figure : null);
    else if (key === "enter" && (plan.held || target)) primary();
    else return false;
    return true;
  });
}
