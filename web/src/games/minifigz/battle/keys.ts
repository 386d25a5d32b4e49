/** Playing by keyboard. Everything else is a button that Tab reaches. */

import { useEffect, useRef } from "preact/hooks";
import { type Point, useBattle } from "../table";
import type { Orders } from "./orders";

export const KEYS =
  "N selects your next figure and A any figure. The arrows plan a move, W adds a waypoint, " +
  "T aims at the next target, Enter confirms and Escape cancels.";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The inches that an arrow key goes, which Shift makes finer. */
export function nudge({ key, shiftKey }: KeyboardEvent, [x, y]: Point): Point | undefined {
  const step = shiftKey ? 0.25 : 1;
  return ARROWS[key] && [x + ARROWS[key][0] * step, y + ARROWS[key][1] * step];
}

/** Hears keys on the stage, unless a field, a dialog or a button needs them. True means used. */
export function useKeys(onKey: (event: KeyboardEvent) => unknown) {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const from = event.target as Element;
      const taken = `dialog, input, select, textarea, [role=tab]${event.key === "Enter" ? ", button, a" : ""}`;
      if (event.ctrlKey || event.metaKey || event.altKey || from.closest(taken)) return;
      if (from !== document.body && !from.closest("main")) return;
      if (!latest.current(event)) return;
      event.preventDefault();
      document.querySelector<SVGElement>(".fz-field")?.focus();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

export function next(ids: number[], now: number | undefined, back: boolean): number | undefined {
  const place = ids.indexOf(now ?? -1);
  return ids.at((place < 0 ? -Number(back) : place + (back ? -1 : 1)) % ids.length);
}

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
    } else if (key === "w" && plan.to) orders.change({ via: [...plan.via, plan.to].slice(0, 12) });
    else if (key === "escape") orders.select(plan.to || target ? plan.figure : null);
    else if (key === "enter" && (plan.held || target)) primary();
    else return false;
    return true;
  });
}
