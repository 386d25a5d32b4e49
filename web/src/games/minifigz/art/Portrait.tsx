import type { FigureProps } from "./figure/FigureArt";
import { FigureArt } from "./lazy";
import type { Look } from "./look";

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
