/** Keeps a player's plan, and asks the server what would come of it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../../shared/geometry";
import { useLivePreview } from "../../../shared/preview";
import { useBattle } from "../../../table";
import { ordersAt } from "./orders";
import { moveOf, NO_PLAN } from "./plan";

export type LiveOrders = ReturnType<typeof useOrders>;

export function useOrders() {
  const table = useBattle();
  const { view } = table;
  const [plan, setPlan] = useState(NO_PLAN);
  const [pointer, setPointer] = useState<Point>();
  const inFlight = useRef(new Set<number>()).current;
  const orders = ordersAt(table, { plan, setPlan, setPointer, inFlight });
  const { figure, target, canMove } = orders;
  useLayoutEffect(() => orders.select(), [view.turn, view.phase, view.active, view.step?.id]);

  const move = canMove && !target ? moveOf({ ...plan, to: plan.to ?? pointer }) : null;
  const moves = useLivePreview(move, plan.figure);

  // An answer from another go would say that the figure cannot attack yet.
  const go = `${view.turn} ${view.phase} ${view.active}`;
  const alone = figure?.blocks && !figure.steed ? [{ figure: figure.id }] : null;
  const survey = useLivePreview(
    alone && { type: "attack", attackers: alone },
    `${go} ${plan.figure}`,
  );
  const attackers = plan.attackers ?? alone;
  const aim = useLivePreview(
    target && attackers ? { type: "attack", attackers, target: target.id } : null,
    `${go} ${plan.figure} ${plan.target}`,
  );

  return {
    ...orders,
    /** The preview of the planned move, or of a move to the mouse. */
    moves,
    routes: moves.data?.routes ?? [],
    /** The selected figure's odds against every enemy. */
    survey,
    /** The odds of the attack that is aimed. */
    aim,
    hasNoTarget:
      !plan.group.length && survey.fresh && !!survey.data?.targets.every(({ attack }) => !attack),
  };
}
