/** What is drawn over the field. Words and lines keep their size on screen at any zoom. */

import { cx } from "@shell";
import { useContext } from "preact/hooks";
import { type Point, spot } from "../geometry";
import type { FigureView } from "../types.gen";
import { Lens, statureAt } from "./lens";

export const points = (path: Point[]) => path.join(" ");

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

/** Its left, top, right and bottom, in pixels from its point. */
export function boxOfTag({ text, side = "above" }: TagProps) {
  const halves = [text.replace(/[m%]/g, "..").length * 3.2 + 6, TAG_HEIGHT / 2];
  const [x, y] = OUTWARDS[side].map((way, axis) => way * (halves[axis] + TAIL));
  return [x - halves[0], y - halves[1], x + halves[0], y + halves[1]];
}

export function Tag(props: TagProps) {
  const { at, text, tone, side = "above", pointing, mark } = props;
  const [left, top, right, bottom] = boxOfTag(props);
  const [x, y] = OUTWARDS[side].map((way) => way * 7);
  return (
    <g transform={`translate(${at}) scale(${useContext(Lens).dot})`} data-mark={mark}>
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

type RingProps = { at: Point; radius: number; kind: string };

export function Ring({ at, radius, kind }: RingProps) {
  return <circle cx={at[0]} cy={at[1]} r={radius} class={`fz-ring is-${kind}`} />;
}

export function Halo({ figure, kind }: { figure: FigureView; kind: string }) {
  const beyond = 0.16 + (statureAt(useContext(Lens).dot) - 1) * 0.6;
  return <Ring at={spot(figure)} radius={figure.radius + beyond} kind={kind} />;
}

export function Line({ path, kind }: { path: Point[]; kind: string }) {
  return (
    <g class={`fz-line is-${kind}`}>
      <polyline points={points(path)} />
      <polyline points={points(path)} />
    </g>
  );
}

export function Lasso({ corners: [[x, y], [toX, toY]] }: { corners: [Point, Point] }) {
  return <path class="fz-lasso" d={`M${x} ${y}H${toX}V${toY}H${x}Z`} />;
}
