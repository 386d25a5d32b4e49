/** The toys' drawings are too many for a first load, so they come just after it. */

import { lazyPart } from "@shell";
import type { FigureProps } from "./figure/FigureArt";
import type { RemainsProps } from "./figure/Remains";
import type { Look } from "./look";
import { Emblem, paintOf } from "./sides";

/** Until the drawings have come a figure is a counter, which is enough to play with. */
function Counter({ side, radius = 0.5, shelved }: FigureProps) {
  const paint = paintOf(side);
  return (
    <g transform={shelved ? "translate(0 -.6)" : undefined}>
      <circle r={radius} fill={paint.colour} />
      <Emblem paint={paint} size={0.03} />
    </g>
  );
}

export const FigureArt = lazyPart<FigureProps>(import.meta.glob("./figure/FigureArt.tsx"), Counter);
export const Remains = lazyPart<RemainsProps>(import.meta.glob("./figure/Remains.tsx"), () => null);

type PortraitProps = Pick<FigureProps, "look" | "side" | "blocks" | "penny" | "riders"> & {
  /** Pixels, or any CSS length. */
  size?: number | string;
  /** Without one the picture is decoration, which a screen reader passes over. */
  label?: string;
};

/** The side of the square that a figure's picture needs. */
function inchesToShow(figure: Look, ridden: boolean): number {
  const look = figure.mount_look ?? figure;
  const carries = ridden || figure.mounted;
  const tall =
    figure.items.some((item) => /huge|lance/.test(item.gadget)) ||
    /wizard|witch/.test(figure.like) ||
    (figure.big_melee && figure.like === "plain");
  const air = look.flying ? 0.3 : 0;
  if (look.body === "minifig") return (tall || carries ? 2.36 : 2.1) + air;
  if (/^(horse|cycle)$/.test(look.body)) return (carries ? 2.6 : 2.3) + (tall ? 0.3 : 0) + air;
  return (look.body.endsWith("cart") ? 3.2 : 2.9) + air;
}

/** One figure in a square picture, for cards and lists. */
export function Portrait({ size = "4rem", label, ...figure }: PortraitProps) {
  const span = inchesToShow(figure.look, !!figure.riders?.length);
  const length = typeof size === "number" ? `${size}px` : size;
  return (
    <svg
      viewBox={`${-span / 2} ${0.42 - span} ${span} ${span}`}
      style={{ width: length, height: length, flex: "none", overflow: "visible" }}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <FigureArt {...figure} shelved />
    </svg>
  );
}
