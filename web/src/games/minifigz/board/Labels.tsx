/** Labels on figures, each placed where it hides the least. */

import { useContext } from "preact/hooks";
import type { Point } from "../geometry";
import { bases, type View } from "../table";
import type { FigureView } from "../types.gen";
import { Lens, statureAt } from "./lens";
import { boxOfTag, Tag, type TagProps } from "./marks";

export type Label = Pick<TagProps, "text" | "tone" | "mark"> & { figure: FigureView };
type Box = [left: number, top: number, right: number, bottom: number];

const SIDEWAYS = ["right", "left"] as const;

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

/** With room all round, a label stands on the side away from `from`. */
export function Labels({ view, labels, from }: { view: View; labels: Label[]; from: Point }) {
  const { left, top, right, bottom, dot } = useContext(Lens);
  const outline = ({ x, y, radius }: FigureView): Box => [
    x - radius,
    y - Math.max(radius, 1.1 * statureAt(dot)),
    x + radius,
    y + radius,
  ];
  const crowd = bases(view).map(outline);
  const placed: Box[] = [];
  const cost = (box: Box) =>
    crowd.reduce((sum, each) => sum + overlap(box, each), 0) +
    3 * placed.reduce((sum, each) => sum + overlap(box, each), 0) +
    3 * (overlap(box, box) - overlap(box, [left, top, right, bottom]));

  function place({ figure, ...label }: Label): TagProps {
    const [west, north, east, south] = outline(figure);
    const points: Record<NonNullable<TagProps["side"]>, Point> = {
      left: [west, figure.y - 0.3],
      right: [east, figure.y - 0.3],
      above: [figure.x, north],
      below: [figure.x, south],
    };
    const [away, toward] = figure.x >= from[0] ? SIDEWAYS : SIDEWAYS.toReversed();
    const [best] = ([away, "above", "below", toward] as const)
      .map((side) => {
        const tag = { ...label, side, at: points[side] };
        const box = boxOfTag(tag).map((edge, n) => tag.at[n % 2] + edge * dot) as Box;
        return { tag, box, cost: Math.round(cost(box) * 10) };
      })
      .sort((a, b) => a.cost - b.cost);
    placed.push(best.box);
    return best.tag;
  }

  return (
    <g>
      {labels.map((label, n) => (
        <Tag key={n} {...place(label)} pointing />
      ))}
    </g>
  );
}
