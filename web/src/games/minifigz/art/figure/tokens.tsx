/** What shows a figure's side, state and powers, whatever it looks like. */

import { box, GOLD, INK, oval, type Shape, Shapes, WHITE } from "../paint";
import { Emblem, type SidePaint } from "../sides";

export const CROWN: Shape[] = [[GOLD, "M-17 4-21-20-9-10 0-25 9-10 21-20 17 4Z"]];
export const CAPE: Shape[] = [
  [GOLD, "M-20-82H20Q44-50 52-6 26-16 0-8-34-18-68-2-50-54-20-82Z"],
  ["#c98a00", "M-38-44-46-18M36-34l3 14", 4],
];
export const WINGS: Shape[] = [
  [
    WHITE,
    "M-14-66Q-40-116-86-116-88-100-74-94-82-80-62-76-66-60-14-52Z" +
      "M14-66Q40-116 86-116 88-100 74-94 82-80 62-76 66-60 14-52Z",
  ],
];
export const COIN: Shape[] = [
  [WHITE, oval(0, 0, 23), 10],
  ["#f0954e", oval(0, 0, 22)],
  ["#8f4a1c", `${oval(0, 0, 14)}M-3-4 1-7V7`, 3.5],
];

type CrestProps = { paint: SidePaint; at: readonly [x: number, y: number, size: number] };

/** A side's emblem on a patch of its colour, so that it shows on any paint. */
export function Crest({ paint, at: [x, y, size] }: CrestProps) {
  return (
    <>
      <path d={oval(x, y, 15 * size)} fill={paint.colour} stroke="none" />
      <Emblem paint={paint} x={x} y={y} size={size} />
    </>
  );
}

const BLOCKS_IN_A_ROW = 5;
const BADGE = 38;

type PlateProps = { paint?: SidePaint; all: number; left: number; y: number };

/** The side's badge, and the blocks beside it. A lost block is hollow and struck through. */
export function Plate({ paint, all, left, y }: PlateProps) {
  const count = all < 2 ? 0 : all;
  const across = Math.min(count, BLOCKS_IN_A_ROW);
  const start = ((paint ? BADGE : 0) - across * 24) / 2;
  const blocks = Array.from({ length: count }, (_, place): Shape[] => {
    const x = start + (place % across) * 24;
    const top = y + 5 + Math.floor(place / across) * 22;
    const block: Shape = [place < left ? "#7ee06a" : INK, box(x, top, 24, 22, 4)];
    return place < left ? [block] : [block, [WHITE, `M${x + 8} ${top + 7}l8 8m0-8-8 8`, 3]];
  });
  return (
    <>
      <Shapes of={blocks.flat()} />
      {paint && (
        <>
          <path d={box(start - BADGE, y - 2, BADGE, BADGE - 2, 10)} fill={paint.colour} />
          <Emblem paint={paint} x={start - BADGE / 2} y={y + 16} size={1.25} />
        </>
      )}
    </>
  );
}
