/** A tape measure: drag it, or tap its two ends. From a figure it starts at the base's edge. */

import { useState } from "preact/hooks";
import { apart, bases, figureAt, inches, type Point, spot, type View } from "../table";
import type { Hand } from "./gestures";
import { Line, Ring, Tag } from "./marks";

type End = { at: Point; radius: number };

function Tape({ from, to }: { from: End; to: End }) {
  const length = apart(from.at, to.at) || 1;
  const along = (gone: number) =>
    from.at.map((start, axis) => start + ((to.at[axis] - start) * gone) / length) as Point;
  const gap = Math.max(0, apart(from.at, to.at) - from.radius - to.radius);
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
    return figure ? { at: spot(figure), radius: figure.radius } : { at, radius: 0 };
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
  return { hand, drawn, clear: () => setEnds([]) };
}
