/** What turns the plain minifig into someone, and the pieces that several costumes share. */

import { BARK, box, GOLD, INK, oval, type Shape } from "../paint";
import type { Palette } from "./palette";

/** Whatever is left out is the plain minifig's. It stands on the origin and faces right. */
export type Costume = {
  skin?: string;
  tunic?: string;
  sleeves?: string;
  trousers?: string;
  /** Thinner than sleeves: bones or rods. */
  spindly?: boolean;
  back?: Shape[];
  /** In place of the legs: a robe, a tail. */
  skirt?: Shape[];
  /** In place of the tunic. */
  trunk?: Shape[];
  /** Over the tunic. With none, it wears its side's emblem there. */
  chest?: Shape[];
  /** What a big weapon looks like in its hand, with the grip on the origin. */
  big?: Shape[];
  /** What it flies on, if not wings. */
  flight?: Shape[];

  // The rest have the middle of the head on the origin.
  head?: Shape[];
  eyes?: Shape[];
  mouth?: Shape[];
  hat?: Shape[];
  /** Worn in place of the hat, when its kit has a helmet. */
  helmet?: Shape[];
  /** How high a leader's crown sits. A costume that has its own gives null. */
  crownAt?: number | null;
};

export type Wardrobe<Name extends string> = Record<Name, (palette: Palette) => Costume>;

export const TUNIC = "M-22-76H22Q28-50 30-22H-30Q-28-50-22-76Z";
export const SKULL = oval(0, 0, 28);
export const GINGER = "#d9641e";
export const SOOT = "#34303f";

export const fringe = (colour: string): Shape => [
  colour,
  "M-28 2C-36-40 36-40 28 0Q20-6 14-15-4-4-28 2Z",
];
export const tresses = (colour: string): Shape => [
  colour,
  "M-28-12Q-46 20-42 46-30 52-18 40H18Q30 50 40 42 42 16 28-12Z",
];
export const beard = (colour: string, length = 44): Shape[] => [
  [colour, `M-27 8Q-26 34 2 ${length} 27 34 27 8 14 19 1 13-12 19-27 8Z`],
  [INK, "M-4 23q5 3 10 0", 3],
];
export const belt = (colour = BARK): Shape[] => [
  [colour, box(-29, -36, 58, 11)],
  [GOLD, box(-6, -37, 13, 13)],
];
export const robe = (colour: string, hem: string, flare = 38): Shape[] => [
  [colour, `M-26-40H26L${flare} 0H${-flare}Z`],
  [hem, `M${5 - flare}-6H${flare - 5}`, 7],
];
export const stripes = (colour: string): Shape => [colour, "M-19-65H19M-22-52H22M-24-39H24", 7];
export const star = (x: number, y: number, size: number) => {
  const points = Array.from({ length: 10 }, (_, point) => {
    const reach = point % 2 ? size * 0.46 : size;
    const angle = (point * Math.PI) / 5;
    return `${Math.round(x + reach * Math.sin(angle))} ${Math.round(y - reach * Math.cos(angle))}`;
  });
  return `M${points.join(" ")}Z`;
};
