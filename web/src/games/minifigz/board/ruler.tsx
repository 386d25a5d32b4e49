/**
 * A tape measure, dragged, tapped or laid by keyboard. From a figure it starts at the base's edge.
 */

import { useState } from "preact/hooks";
import { distance, type Point, pointOf } from "../shared/geometry";
import { inches } from "../shared/words";
import { bases, fullName, type View } from "../table";
import type { FigureView } from "../types.gen";
import { Line, Ring, Tag } from "./drawing/marks";
import { figureAt, type Hand } from "./gestures";
import { cycle, nudged } from "./keys";

type End = { at: Point; radius: number; figure?: number };

export const RULER_KEYS =
  "The arrows move the end of the tape, N takes it to the next figure and Enter starts from there.";

const gapOf = (from: End, to: End) =>
  Math.max(0, distance(from.at, to.at) - from.radius - to.radius);
const endOf = (figure: FigureView): End => ({
  at: pointOf(figure),
  radius: figure.radius,
  figure: figure.id,
});

function Tape({ from, to }: { from: End; to: End }) {
  const length = distance(from.at, to.at) || 1;
  const along = (gone: number) =>
    from.at.map((start, axis) => start + ((to.at[axis] - start) * gone) / length) as Point;
  const gap = gapOf(from, to);
  const path = [along(from.radius), along(from.radius + gap)];
  return (
    <g data-testid="tape">
      <Line path={path} kind="tape" />
      <polyline points={path.join(" ")} class="fz-ticks" />
      <Tag at={along(from.radius + gap / 2)} text={inches(gap)} tone="dark" />
    </g>
  );
}

export function useRuler(view: View) {
  const [ends, setEnds] = useState<End[]>([]);
  const endAt = (at: Point, tolerance: number): End => {
    const figure = figureAt(bases(view), at, tolerance / 3);
    return figure ? endOf(figure) : { at, radius: 0 };
  };
  const hand: Hand = {
    tap: ({ at, tolerance }) => setEnds([...(ends.length === 1 ? ends : []), endAt(at, tolerance)]),
    grab({ at, tolerance }) {
      const move = (to: Point) => setEnds([endAt(at, tolerance), endAt(to, tolerance)]);
      return { move, drop: move, cancel: () => setEnds([]) };
    },
  };
  const [from, to] = ends;
  function draw() {
    if (to) return <Tape from={from} to={to} />;
    return from && <Ring at={from.at} radius={from.radius + 0.15} kind="selected" />;
  }

  /**
   * Moves the tape by a key, and says if it did. It starts from the figure in hand, or the first.
   */
  function onKey(event: KeyboardEvent, inHand?: Point | null) {
    const all = bases(view);
    const first = all[0] ? pointOf(all[0]) : view.field.flag;
    const start = from ?? endAt(inHand ?? first, 0);
    const end = to ?? start;
    const at = nudged(event, end.at);
    const ids = all.map(({ id }) => id);
    const id = cycle(ids, end.figure, event.shiftKey);
    if (at) setEnds([start, { at, radius: 0 }]);
    else if (/^[nat]$/i.test(event.key))
      setEnds([start, id === undefined ? end : endOf(view.figures[id])]);
    else if (event.key === "Enter") setEnds([end]);
    else return false;
    return true;
  }

  const naming = ({ figure }: End, word: string) =>
    figure !== undefined && view.figures[figure] ? ` ${word} ${fullName(view, figure)}` : "";
  const reading = to && inches(gapOf(from, to)) + naming(from, "from") + naming(to, "to");
  return { hand, drawn: draw(), reading, end: to?.at, onKey, clear: () => setEnds([]) };
}
