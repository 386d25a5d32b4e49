/** What a tap or a drag on the field makes of a player's plan. */

import { type Drag, figureAt, type Hand, type Touch } from "../board/gestures";
import { pieceAt } from "../board/pieces";
import { apart, boxed, type Point, spot, tidy } from "../geometry";
import { baseOf, bases, stackOf, useBattle } from "../table";
import type { FigureView } from "../types.gen";
import { NO_PLAN, type Orders, type Plan, STAYED } from "./orders";

export function useHand(orders: Orders): Hand {
  const { view } = useBattle();
  const { plan, figure, target, canMove, toothless, ready, members, commands } = orders;
  const { setPlan, setPointer, change, select, pick, gather, laid, go, confirm, send } = orders;
  const moving = view.phase === "move";

  /** Of those on one base, the one that a tap most likely means. */
  const chief = (base: FigureView) => stackOf(view, base).find(commands) ?? stackOf(view, base)[0];
  const isMember = (base: FigureView) =>
    members.some((id) => baseOf(view, view.figures[id]).id === base.id);

  /** A group is sent by its middle. */
  function destination(at: Point): Point {
    const all = members.map((id) => view.figures[id]);
    const mean = (axis: "x" | "y") =>
      all.reduce((sum, each) => sum + each[axis] - all[0][axis], 0) / all.length;
    return tidy([at[0] - mean("x"), at[1] - mean("y")]);
  }

  function touched({ at, slack, stature, mark }: Touch, exact = false) {
    if (mark) return view.figures[+mark];
    return figureAt(bases(view), at, exact ? slack / 4 : slack, stature);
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
    if (!base || !held || !commands(view.figures[held[0]]))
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
        const enemy = figureAt(bases(view), at, 0, touch.stature);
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

  return { tap, grab, hover };
}
