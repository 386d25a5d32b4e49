/** Putting figures down by hand: in set-up, or as the host's correction. */

import { type Drag, toggled } from "@shell";
import { useState } from "preact/hooks";
import { Standing } from "../../../board/drawing/Figures";
import { Halo, Lasso } from "../../../board/drawing/marks";
import { figureAt, type Hand } from "../../../board/gestures";
import { cycle, nudged, useKeys } from "../../../board/keys";
import { PlaceCommandBounds } from "../../../constants.gen";
import { isInBox, minus, type Point, plus, pointOf, rounded } from "../../../shared/geometry";
import { isOffered } from "../../../shared/offers";
import { baseOf, bases, basesOf, stackOf, useBattle } from "../../../table";
import type { FigureView } from "../../../types.gen";

export function useDeploying(active: boolean) {
  const table = useBattle();
  const { view } = table;
  const [ids, setIds] = useState<number[]>([]);
  const [shift, setShift] = useState<Point>();
  const [lasso, setLasso] = useState<[Point, Point]>();
  const chosen = ids.flatMap((id) => view.figures[id] ?? []);
  const movable = ({ side, blocks }: FigureView) => blocks > 0 && isOffered(table, "place", side);
  const lifted = chosen.filter(movable);

  async function place([lead, ...rest]: FigureView[], by: Point) {
    const group = rest.slice(0, PlaceCommandBounds.group.maxItems).map(({ id }) => id);
    setShift(by);
    const to = rounded(plus(pointOf(lead), by));
    await table.send({ type: "place", figure: lead.id, to, group });
    setShift(undefined);
  }

  const lassoFrom = (from: Point): Drag => ({
    move: (to) => setLasso([from, to]),
    cancel: () => setLasso(undefined),
    drop(to) {
      const inside = bases(view).filter((each) => movable(each) && isInBox(each, from, to));
      setIds(inside.map(({ id }) => id));
      setLasso(undefined);
    },
  });

  const hand: Hand = {
    tap({ at, tolerance, stature, adding }) {
      const base = figureAt(bases(view), at, lifted.length ? tolerance / 4 : tolerance, stature);
      const id = base && stackOf(view, base)[0].id;
      if (id !== undefined) return setIds(adding || ids.includes(id) ? toggled(ids, id) : [id]);
      if (lifted.length) place(lifted, minus(at, pointOf(lifted[0]))).then(() => setIds([]));
      else setIds([]);
    },
    grab({ at, tolerance, stature, adding }) {
      const base = figureAt(bases(view).filter(movable), at, tolerance, stature);
      if (!base) return adding ? lassoFrom(at) : undefined;
      const together = lifted.some((each) => baseOf(view, each) === base);
      const held = together ? lifted : [base];
      setIds(held.map(({ id }) => id));
      return {
        move: (to) => setShift(minus(to, at)),
        async drop(to) {
          await place(held, minus(to, at));
          if (!together) setIds([]);
        },
        cancel: () => setShift(undefined),
      };
    },
  };

  function selectOnly(id?: number) {
    setShift(undefined);
    setIds(id === undefined ? [] : [id]);
  }

  useKeys((event) => {
    if (!active) return false;
    const to = lifted.length > 0 && nudged(event, shift ?? [0, 0]);
    const movableIds = view.figures.filter(movable).map(({ id }) => id);
    if (to) setShift(to);
    else if (event.key === "Enter" && shift && lifted.length) place(lifted, shift);
    else if (event.key === "Escape") selectOnly();
    else if (event.key.toLowerCase() === "n") selectOnly(cycle(movableIds, ids[0], event.shiftKey));
    else return false;
    return true;
  });

  return {
    chosen,
    select: setIds,
    hand,
    look: chosen.length && !shift ? { at: pointOf(chosen[0]), close: chosen.length === 1 } : null,
    keys: "N selects the next figure, the arrows move it and Enter puts it down.",
    under: basesOf(view, chosen).map((base) => (
      <Halo key={base.id} figure={base} kind="selected" />
    )),
    over: (
      <g>
        {shift &&
          basesOf(view, lifted).map((base) => (
            <g
              key={base.id}
              class="fz-ghost"
              transform={`translate(${plus(pointOf(base), shift)})`}
            >
              <Standing view={view} figure={base} />
            </g>
          ))}
        {lasso && <Lasso corners={lasso} />}
      </g>
    ),
  };
}
