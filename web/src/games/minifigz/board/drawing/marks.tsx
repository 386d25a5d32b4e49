/** What is drawn over the field. Words and lines keep their size on screen at any zoom. */

import { cx } from "@shell";
import { useContext } from "preact/hooks";
import { type Box, type Point, pointOf } from "../../shared/geometry";
import type { FigureView } from "../../types.gen";
import { statureAt, Viewport } from "./viewport";

export const svgPoints = (path: Point[]) => path.join(" ");

export type TagProps = {
  at: Point;
  text: string;
  tone?: "bad" | "gold" | "dark";
  /** Where the tag stands from its point. */
  side?: "left" | "right" | "above" | "below";
  /** Has a tail that ends on its point. */
  pointing?: boolean;
  mark?: string;
};

const TAG_HEIGHT = 19;
const TAIL = 4;
const OUTWARDS = { left: [-1, 0], right: [1, 0], above: [0, -1], below: [0, 1] };

/** The room that a tag takes, in pixels from its point. */
export function boxOfTag({ text, side = "above" }: TagProps): Box {
  const narrowLetters = text.replace(/[m%]/g, "..").length;
  const halfWidth = narrowLetters * 3.2 + 6;
  const halfHeight = TAG_HEIGHT / 2;
  const [right, down] = OUTWARDS[side];
  const x = right * (halfWidth + TAIL);
  const y = down * (halfHeight + TAIL);
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export function Tag(props: TagProps) {
  const { at, text, tone, side = "above", pointing, mark } = props;
  const { left, top, right, bottom } = boxOfTag(props);
  const [x, y] = OUTWARDS[side].map((way) => way * 7);
  return (
    <g
      transform={`translate(${at}) scale(${useContext(Viewport).inchesPerPixel})`}
      data-mark={mark}
    >
      <g class={cx("fz-tag", tone && `is-${tone}`)}>
        {pointing && <path d={`M${-x / 2} ${-y / 2}L${x + y} ${y + x} ${x - y} ${y - x}Z`} />}
        <rect x={left} y={top} width={right - left} height={TAG_HEIGHT} rx={TAG_HEIGHT / 2} />
        <text x={(left + right) / 2} y={bottom - 5}>
          {text}
        </text>
      </g>
    </g>
  );
}

const WHITE_RINGS = ["ready", "allowance"];

type RingProps = { at: Point; radius: number; kind: string };

export function Ring({ at, radius, kind }: RingProps) {
  const circle = (look: string) => (
    <circle cx={at[0]} cy={at[1]} r={radius} class={`fz-ring is-${look}`} />
  );
  return (
    <>
      {WHITE_RINGS.includes(kind) && circle("casing")}
      {circle(kind)}
    </>
  );
}

export function Halo({ figure, kind }: { figure: FigureView; kind: string }) {
  const beyond = 0.16 + (statureAt(useContext(Viewport).inchesPerPixel) - 1) * 0.6;
  return <Ring at={pointOf(figure)} radius={figure.radius + beyond} kind={kind} />;
}

export function Line({ path, kind }: { path: Point[]; kind: string }) {
  return (
    <g class={`fz-line is-${kind}`}>
      <polyline points={svgPoints(path)} />
      <polyline points={svgPoints(path)} />
    </g>
  );
}

export function Lasso({ corners: [[x, y], [toX, toY]] }: { corners: [Point, Point] }) {
  return <path class="fz-lasso" d={`M${x} ${y}H${toX}V${toY}H${x}Z`} />;
}
