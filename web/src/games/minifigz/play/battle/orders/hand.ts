/** What a tap or a drag on the field makes of a player's plan. */

import type { Drag } from "@shell";
import { pieceAt } from "../../../board/drawing/pieces";
import { type FieldTouch, figureAt, type Hand } from "../../../board/gestures";
import {
  distance,
  isInBox,
  minus,
  type Point,
  plus,
  pointOf,
  rounded,
} from "../../../shared/geometry";
import { baseOf, bases, stackOf, type View } from "../../../table";
import type { FigureView } from "../../../types.gen";
import type { Orders } from "./orders";
import { isSameSpot, NO_PLAN, type Plan, waypointsKept } from "./plan";

/** How near its middle a planned move's ghost can be picked up again. */
const GHOST_RADIUS = 0.6;

/** `hasNoTarget` says that the selected figure is known to have nobody to attack. */
export function handFor(view: View, orders: Orders, hasNoTarget: boolean): Hand {
  const { plan, figure, target, canMove, ready, members, canOrder, setPlan, change } = orders;
  const moving = view.phase === "move";
  const grouping = plan.tool === "group";

  /** Of those on one base, the one that a tap most likely means. */
  function likeliestOn(base: FigureView): FigureView {
    const stack = stackOf(view, base);
    return stack.find(canOrder) ?? stack[0];
  }

  /** Where the leader goes so that the middle of its group ends up `at`. */
  function destination(at: Point): Point {
    const all = members.map((id) => view.figures[id]);
    const fromLeader = (axis: "x" | "y") =>
      all.reduce((sum, each) => sum + each[axis] - all[0][axis], 0) / all.length;
    return rounded(minus(at, [fromLeader("x"), fromLeader("y")]));
  }

  /** The figure whose label or base is touched. A `precise` touch leaves more ground to move to. */
  function touched({ at, tolerance, stature, mark }: FieldTouch, { precise = false } = {}) {
    if (mark) return view.figures[Number(mark)];
    return figureAt(bases(view), at, precise ? tolerance / 4 : tolerance, stature);
  }

  /** Selects the remains or the terrain that is there, if any. */
  function inspectGround({ at, tolerance }: FieldTouch) {
    const fallen = view.figures.filter(({ blocks }) => !blocks);
    const remains = figureAt(fallen, at, 0);
    if (remains) setPlan({ ...NO_PLAN, figure: remains.id });
    else setPlan({ ...NO_PLAN, piece: pieceAt(view.field.pieces, at, tolerance / 3) });
  }

  function tapGround(touch: FieldTouch) {
    if (target) return change({ target: undefined, attackers: undefined });
    if (!canMove) return inspectGround(touch);
    const to = destination(touch.at);
    if (plan.held && plan.to && distance(plan.to, to) < touch.tolerance) orders.confirm();
    else if (touch.adding || plan.tool === "waypoints")
      change({ to, via: waypointsKept(plan), held: true, tool: "waypoints", take: undefined });
    // In the second phase a stray tap would cost the figure its attack.
    else if (!moving && !hasNoTarget) change({ to, via: [], held: true, take: undefined });
    else orders.moveOrHold({ ...plan, to, via: [], held: false, take: undefined });
  }

  function tap(touch: FieldTouch) {
    if (plan.tool === "get off" && figure)
      return orders.send({ type: "get_off", figure: figure.id, to: rounded(touch.at) });
    const base = touched(touch, { precise: canMove && moving && !grouping });
    if (!base) return tapGround(touch);
    if (touch.mark) return orders.pick(base);
    const stack = stackOf(view, base);
    const selected = stack.findIndex(({ id }) => id === plan.figure);
    if (selected < 0 || touch.adding || grouping) orders.pick(likeliestOn(base), touch.adding);
    // Tapping again goes from a rider to its mount, and then to nobody.
    else orders.select(stack[selected + 1]?.id);
  }

  function lasso(from: Point): Drag {
    return {
      move: (to) => change({ lasso: [from, to] }),
      drop: (to) =>
        orders.gather(ready.filter((each) => isInBox(each, from, to)).map(({ id }) => id)),
      cancel: () => change({ lasso: undefined }),
    };
  }

  /** Drags the move that `selection` plans, whose end is at `start` to begin with. */
  function dragMove(touch: FieldTouch, selection: Plan, start: Point): Drag {
    const leader = view.figures[selection.figure as number];
    const endAt = (at: Point) => rounded(plus(start, minus(at, touch.at)));
    const cancel = () => setPlan({ ...selection, via: [], ram: NO_PLAN.ram });
    orders.setPointer(undefined);
    return {
      move: (at) => setPlan({ ...selection, to: endAt(at) }),
      cancel,
      drop(at) {
        const to = endAt(at);
        const under = figureAt(bases(view), at, 0, touch.stature);
        const canAim = !moving && !selection.group.length;
        if (isSameSpot(to, pointOf(leader))) cancel();
        else if (canAim && under && under.side !== leader.side)
          setPlan({ ...NO_PLAN, figure: leader.id, target: likeliestOn(under).id });
        else if (selection.tool === "waypoints") setPlan({ ...selection, to, held: true });
        else orders.moveOrHold({ ...selection, to });
      },
    };
  }

  /** Picks up the held move's ghost, the selected figures, another figure, or a lasso. */
  function grab(touch: FieldTouch): Drag | undefined {
    const base = touched(touch);
    if (canMove) {
      const [leader, ...group] = members;
      const selection = { ...NO_PLAN, figure: leader, group, ram: plan.ram, tool: plan.tool };
      if (plan.held && plan.to && distance(plan.to, touch.at) < GHOST_RADIUS + touch.tolerance)
        return dragMove(touch, { ...selection, via: plan.via }, plan.to);
      if (members.some((id) => baseOf(view, view.figures[id]) === base))
        return dragMove(touch, selection, pointOf(view.figures[leader]));
    }
    const other = base && likeliestOn(base);
    if (other && canOrder(other))
      return dragMove(touch, { ...NO_PLAN, figure: other.id }, pointOf(other));
    return ready.length && (touch.adding || grouping) ? lasso(touch.at) : undefined;
  }

  /** Where a click would send the selected figure, if anywhere. */
  function pointerAt(touch: FieldTouch | null): Point | undefined {
    if (!touch || !canMove || !moving || plan.tool === "get off") return undefined;
    const under = touched(touch, { precise: true });
    if (!under) return destination(touch.at);
    return under.side === figure?.side ? undefined : pointOf(under);
  }

  return { tap, grab, hover: (touch) => orders.setPointer(pointerAt(touch)) };
}
