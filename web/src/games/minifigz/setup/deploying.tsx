/** Putting figures down by hand: in set-up, or as the host's correction. */

import { toggled } from "@shell";
import { useState } from "preact/hooks";
import { Standing } from "../board/Figures";
import { figureAt, type Hand } from "../board/gestures";
import { next, nudge, useKeys } from "../board/keys";
import { Halo, Lasso } from "../board/marks";
import { boxed, type Point, spot, tidy } from "../geometry";
import { baseOf, bases, MOST_IN_A_GROUP, owns, stackOf, useBattle } from "../table";
import type { FigureView } from "../types.gen";

export function useDeploying(active: boolean) {
  const table = useBattle();
  const { view } = table;
  const [ids, setIds] = useState<number[]>([]);
  const [shift, setShift] = useState<Point>();
  const [lasso, setLasso] = useState<[Point, Point]>();
  const chosen = ids.flatMap((id) => view.figures[id] ?? []);
  const movable = ({ side, blocks }: FigureView) =>
    blocks > 0 && table.can("place") && owns(table, side);
  const lifted = chosen.filter(movable);

  async function place([lead, ...rest]: FigureView[], by: Point) {
    const group = rest.slice(0, MOST_IN_A_GROUP).map(({ id }) => id);
    setShift(by);
    const to = tidy([lead.x + by[0], lead.y + by[1]]);
    await table.send({ type: "place", figure: lead.id, to, group });
    setShift(undefined);
  }

  const hand: Hand = {
    tap({ at, slack, stature, adding }) {
      const base = figureAt(bases(view), at, lifted.length ? slack / 4 : slack, stature);
      const id = base && stackOf(view, base)[0].id;
      if (id !== undefined) return setIds(adding || ids.includes(id) ? toggled(ids, id) : [id]);
      if (lifted.length)
        place(lifted, [at[0] - lifted[0].x, at[1] - lifted[0].y]).then(() => setIds([]));
      else setIds([]);
    },
    grab({ at, slack, stature, adding }) {
      const base = figureAt(bases(view).filter(movable), at, slack, stature);
      if (!base)
        return adding
          ? {
              move: (to) => setLasso([at, to]),
              cancel: () => setLasso(undefined),
              drop(to) {
                const inside = bases(view).filter((each) => movable(each) && boxed(each, at, to));
                setIds(inside.map(({ id }) => id));
                setLasso(undefined);
              },
            }
          : undefined;
      const together = lifted.some((each) => baseOf(view, each) === base);
      const held = together ? lifted : [base];
      const by = (to: Point): Point => [to[0] - at[0], to[1] - at[1]];
      setIds(held.map(({ id }) => id));
      return {
        move: (to) => setShift(by(to)),
        drop: (to) => place(held, by(to)).then(() => together || setIds([])),
        cancel: () => setShift(undefined),
      };
    },
  };

  useKeys((event) => {
    const to = lifted.length > 0 && nudge(event, shift ?? [0, 0]);
    if (!active) return false;
    if (to) setShift(to);
    else if (event.key === "Enter" && shift && lifted.length) place(lifted, shift);
    else if (event.key === "Escape" || event.key.toLowerCase() === "n") {
      const all = view.figures.filter(movable).map(({ id }) => id);
      const id = event.key === "Escape" ? undefined : next(all, ids[0], event.shiftKey);
      setShift(undefined);
      setIds(id === undefined ? [] : [id]);
    } else return false;
    return true;
  });

  const standing = (figures: FigureView[]) => [
    ...new Set(figures.map((each) => baseOf(view, each))),
  ];
  return {
    chosen,
    select: setIds,
    hand,
    look: chosen.length && !shift ? spot(chosen[0]) : null,
    keys: "N selects the next figure, the arrows move it and Enter puts it down.",
    under: standing(chosen).map((base) => <Halo key={base.id} figure={base} kind="selected" />),
    over: (
      <g>
        {shift &&
          standing(lifted).map((base) => (
            <g
              key={base.id}
              class="fz-ghost"
              transform={`translate(${base.x + shift[0]} ${base.y + shift[1]})`}
            >
              <Standing view={view} figure={base} />
            </g>
          ))}
        {lasso && <Lasso corners={lasso} />}
      </g>
    ),
  };
}
