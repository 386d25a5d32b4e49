import type { ComponentChildren } from "preact";

// Toys keep their colours in the dark, so none of these follow the theme.
export const INK = "#23202b";
export const WHITE = "#fffdf5";
export const SKIN = "#f3cfa0";
export const STEEL = "#dbe3ea";
export const IRON = "#8794a3";
export const GUN = "#4a5160";
export const WOOD = "#a96a35";
export const BARK = "#6b3f20";
export const GOLD = "#ffcf3d";
export const GLOW = "#5ff2ff";
export const GLASS = "#bfe6f5";

/** A fill and a path. With a width it is a line of that colour, and has no outline. */
export type Shape = readonly [colour: string, path: string, width?: number];

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const box = (x: number, y: number, w: number, h: number, r = 3) =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}Z`;

/** A thick line with an outline: an arm, a shaft, a tail. */
export const rod = (colour: string, path: string, width: number): Shape[] => [
  [INK, path, width + 8],
  [colour, path, width],
];

export function Shapes({ of, transform }: { of: readonly Shape[]; transform?: string }) {
  const paths = of.map(([colour, path, width], place) =>
    width ? (
      <path key={place} d={path} fill="none" stroke={colour} stroke-width={width} />
    ) : (
      <path key={place} d={path} fill={colour} />
    ),
  );
  // Every element costs time as the field pans, so there is a group only where one is needed.
  return transform ? <g transform={transform}>{paths}</g> : paths;
}

/** Everything is drawn in hundredths of an inch; this turns it into inches. */
export function Inked({ children }: { children: ComponentChildren }) {
  return (
    <g
      transform="scale(.01)"
      stroke={INK}
      stroke-width="4"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {children}
    </g>
  );
}
