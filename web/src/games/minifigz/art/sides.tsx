import { SIDE_NAMES } from "../constants.gen";
import { BARK, box, INK, oval, WHITE } from "./paint";

type SideName = (typeof SIDE_NAMES)[number];

export type SidePaint = {
  name: SideName;
  /** The emblem's name, and its path. */
  shape: string;
  path: string;
  colour: string;
  dark: string;
  hair: string;
  /** Readable on `colour`. */
  ink: string;
};

/** Each side has a shape as well as a colour, so that nobody needs to tell the colours apart. */
const PAINTS: Record<SideName, Omit<SidePaint, "name">> = {
  Red: {
    shape: "circle",
    path: oval(0, 0, 9),
    colour: "#d92f2f",
    dark: "#8c1a1f",
    hair: BARK,
    ink: WHITE,
  },
  Blue: {
    shape: "square",
    path: box(-8, -8, 16, 16, 1),
    colour: "#2166d9",
    dark: "#153c87",
    hair: "#e9b949",
    ink: WHITE,
  },
  Yellow: {
    shape: "triangle",
    path: "M0-10 11 8H-11Z",
    colour: "#f7c815",
    dark: "#a37800",
    hair: "#33303d",
    ink: INK,
  },
  Green: {
    shape: "diamond",
    path: "M0-11 9 0 0 11-9 0Z",
    colour: "#17853f",
    dark: "#0d5228",
    hair: "#c4541d",
    ink: WHITE,
  },
  Purple: {
    shape: "star",
    path: "M0-11 3-4 11-3 5 2 7 10 0 6-7 10-5 2-11-3-3-4Z",
    colour: "#8a3fd1",
    dark: "#532185",
    hair: BARK,
    ink: WHITE,
  },
  Orange: {
    shape: "cross",
    path: "M-4-10h8v6h6v8H4v6h-8V4h-6v-8h6Z",
    colour: "#f9851f",
    dark: "#a34a06",
    hair: BARK,
    ink: INK,
  },
};

export const SIDES: SidePaint[] = SIDE_NAMES.map((name) => ({ name, ...PAINTS[name] }));

export const paintOf = (index: number): SidePaint => SIDES[index % SIDES.length] ?? SIDES[0];

type EmblemProps = { paint: SidePaint; x?: number; y?: number; size?: number };

export function Emblem({ paint, x = 0, y = 0, size = 1 }: EmblemProps) {
  const transform = `translate(${x} ${y}) scale(${size})`;
  return <path d={paint.path} transform={transform} fill={paint.ink} stroke="none" />;
}

export function SideBadge({ side }: { side: number }) {
  const paint = paintOf(side);
  return (
    <svg
      viewBox="-16 -16 32 32"
      width="1.1em"
      height="1.1em"
      style={{ flex: "none", verticalAlign: "-0.18em" }}
      role="img"
      aria-label={`${paint.name} ${paint.shape}`}
    >
      <path d={box(-15, -15, 30, 30, 9)} fill={paint.colour} stroke={paint.dark} stroke-width="2" />
      <Emblem paint={paint} />
    </svg>
  );
}
