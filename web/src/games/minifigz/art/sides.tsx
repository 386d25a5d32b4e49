import { BARK, box, INK, oval, WHITE } from "./paint";

const HAIR: Record<string, string> = { Blue: "#e9b949", Yellow: "#33303d", Green: "#c4541d" };

const side = (name: string, shape: string, colour: string, dark: string, path: string) => ({
  name,
  shape,
  colour,
  dark,
  path,
  hair: HAIR[name] ?? BARK,
  /** Readable on `colour`. */
  ink: name === "Yellow" || name === "Orange" ? INK : WHITE,
});

/** Each side has a shape as well as a colour, so that nobody needs to tell the colours apart. */
export const SIDES = [
  side("Red", "circle", "#d92f2f", "#8c1a1f", oval(0, 0, 9)),
  side("Blue", "square", "#2166d9", "#153c87", box(-8, -8, 16, 16, 1)),
  side("Yellow", "triangle", "#f7c815", "#a37800", "M0-10 11 8H-11Z"),
  side("Green", "diamond", "#17853f", "#0d5228", "M0-11 9 0 0 11-9 0Z"),
  side("Purple", "star", "#8a3fd1", "#532185", "M0-11 3-4 11-3 5 2 7 10 0 6-7 10-5 2-11-3-3-4Z"),
  side("Orange", "cross", "#f9851f", "#a34a06", "M-4-10h8v6h6v8H4v6h-8V4h-6v-8h6Z"),
] as const;

export type SidePaint = (typeof SIDES)[number];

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
