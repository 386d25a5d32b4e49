/** A tape measure, dragged, tapped or laid by keyboard. From a figure it starts at the base's edge. */

import { useState } from "preact/hooks";
import { apart, type Point, spot } from "../geometry";
import { bases, title, type View } from "../table";
import type { FigureView } from "../types.gen";
import { inches } from "../words";
import { figureAt, type Hand } from "./gestures";
import { next, nudge } from "./keys";
import { Line, Ring, Tag } from "./marks";

type End = { at: Point; radius: number; figure?: number };

export const RULER_KEYS =
  "The arrows move the end of the tape, N takes it to the next figure and Enter starts from there.";

const gapOf = (from: End, to: End) => Math.max(0, apart(from.at, to.at) - from.radius - to.radius);
const endOf = (figure: FigureView): End => ({
  at: spot(figure),
  radius: figure.radius,
  figure: figure.id,
});

function Tape({ from, to }: { from: End; to: End }) {
  const length = apart(from.at, to.at) || 1;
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
  const endAt = (at: Point, slack: number): End => {
    const figure = figureAt(bases(view), at, slack / 3);
    return figure ? endOf(figure) : { at, radius: 0 };
  };
  const hand: Hand = {
    tap: ({ at, slack }) => setEnds([...(ends.length === 1 ? ends : []), endAt(at, slack)]),
    grab({ at, slack }) {
      const move = (to: Point) => setEnds([endAt(at, slack), endAt(to, slack)]);
      return { move, drop: move, cancel: () => setEnds([]) };
    },
  };
  const [from, to] = ends;
  const drawn = to ? (
    <Tape from={from} to={to} />
  ) : (
    from && <Ring at={from.at} radius={from.radius + 0.15} kind="selected" />
  );

  /** With no tape down, it starts from the figure in hand, or else the first. True means used. */
  function onKey(event: KeyboardEvent, inHand?: Point | null) {
    const all = bases(view);
    const start = from ?? endAt(inHand ?? (all[0] ? spot(all[0]) : view.field.flag), 0);
    const end = to ?? start;
    const at = nudge(event, end.at);
    const ids = all.map(({ id }) => id);
    const id = next(ids, end.figure, event.shiftKey);
    if (at) setEnds([start, { at, radius: 0 }]);
    else if (/^[nat]$/i.test(event.key))
      setEnds([start, id === undefined ? end : endOf(view.figures[id])]);
    else if (event.key === "Enter") setEnds([end]);
    else return false;
    return true;
  }

  const named = ({ figure }: End, word: string) =>
    figure !== undefined && view.figures[figure] ? ` ${word} ${title(view, figure)}` : "";
  const reading = to && inches(gapOf(from, to)) + named(from, "from") + named(to, "to");
  return { hand, drawn, reading, end: to?.at, onKey, clear: () => setEnds([]) };
}
