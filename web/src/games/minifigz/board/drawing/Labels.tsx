/** Labels on figures, each placed where it hides the least. */

import { clamp } from "@shell";
import { useContext } from "preact/hooks";
import type { Box, Point } from "../../shared/geometry";
import { baseOf, bases, type View } from "../../table";
import type { FigureView } from "../../types.gen";
import { roomFor } from "../crowds";
import { boxOfTag, Tag, type TagProps } from "./marks";
import { leastStatureAt, statureAt, Viewport } from "./viewport";

export type Label = Pick<TagProps, "text" | "tone" | "mark"> & { figure: FigureView };
type TagSide = NonNullable<TagProps["side"]>;

/** How much worse it is to hide another label, or to leave the screen, than to hide a figure. */
const UNREADABLE = 3;

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
const covered = (box: Box, others: Box[]) =>
  others.reduce((sum, each) => sum + overlap(box, each), 0);
const areaOf = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top);

/** With room all round, a label stands on the side away from `from`. */
export function Labels({ view, labels, from }: { view: View; labels: Label[]; from: Point }) {
  const viewport = useContext(Viewport);
  const { inchesPerPixel } = viewport;
  const standing = bases(view);
  function boxOfFigure(figure: FigureView): Box {
    const { x, y, radius } = figure;
    const room = roomFor(baseOf(view, figure), standing);
    const stature = clamp(room, leastStatureAt(inchesPerPixel), statureAt(inchesPerPixel));
    const top = y - Math.max(radius, 1.1 * stature);
    return { left: x - radius, top, right: x + radius, bottom: y + radius };
  }
  const crowd = labels.length ? standing.map(boxOfFigure) : [];
  const placed: Box[] = [];

  function boxOnField(tag: TagProps): Box {
    const [x, y] = tag.at;
    const { left, top, right, bottom } = boxOfTag(tag);
    return {
      left: x + left * inchesPerPixel,
      top: y + top * inchesPerPixel,
      right: x + right * inchesPerPixel,
      bottom: y + bottom * inchesPerPixel,
    };
  }

  function costOf(box: Box): number {
    const offScreen = areaOf(box) - overlap(box, viewport);
    return covered(box, crowd) + UNREADABLE * (covered(box, placed) + offScreen);
  }

  function place({ figure, ...label }: Label): TagProps {
    const { left, top, right, bottom } = boxOfFigure(figure);
    const anchors: Record<TagSide, Point> = {
      left: [left, figure.y - 0.3],
      right: [right, figure.y - 0.3],
      above: [figure.x, top],
      below: [figure.x, bottom],
    };
    const byPreference: TagSide[] =
      figure.x >= from[0]
        ? ["right", "above", "below", "left"]
        : ["left", "above", "below", "right"];
    const beside = byPreference.map((side) => ({
      ...label,
      side,
      at: anchors[side],
      pointing: true,
    }));
    // In the thick of a melee the only free place is its own base.
    const at: Point = [figure.x, figure.y + 6 * inchesPerPixel];
    const onItsBase: TagProps = { ...label, side: "above", at };
    const [best] = [...beside, onItsBase]
      .map((tag) => {
        const box = boxOnField(tag);
        const ownShare = overlap(box, { left, top, right, bottom }) * 0.8;
        return { tag, box, cost: Math.round((costOf(box) - ownShare) * 50) };
      })
      .sort((a, b) => a.cost - b.cost);
    placed.push(best.box);
    return best.tag;
  }

  return (
    <g>
      {labels.map((label, n) => (
        <Tag key={n} {...place(label)} />
      ))}
    </g>
  );
}
