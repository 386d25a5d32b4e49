/** People from space, and monsters of a minifig's size. */

import {
  BARK,
  box,
  GLASS,
  GLOW,
  GOLD,
  GUN,
  INK,
  IRON,
  oval,
  rod,
  type Shape,
  SKIN,
  STEEL,
  WHITE,
} from "../paint";
import { belt, fringe, SKULL, SOOT, star, type Wardrobe } from "./costume";

const MOULD = "#a3c79a";
const RAGS = "M-22-76H22L31-20 20-28 10-18 0-28-10-18-20-28-31-20Z";
const BUTTONS: Shape[] = [
  [GUN, box(-16, -62, 32, 22)],
  [GOLD, "M-7-51h0", 8],
  [GLOW, "M7-51h0", 8],
];

export const robotHead = (metal: string, bulb: string): Shape[] => [
  ...rod(IRON, "M0-24v-14", 2),
  [bulb, oval(0, -42, 7) + box(-34, -8, 68, 18)],
  [metal, box(-27, -24, 54, 51, 9)],
  [GLOW, box(-19, -4, 40, 17, 7)],
];

export const STRANGERS = {
  trooper: ({ main, trim }) => ({
    trousers: GUN,
    tunic: trim,
    back: [...rod(IRON, "M-32-80v-52", 1), [GUN, box(-40, -88, 30, 50, 7)]],
    head: [[SKIN, SKULL], fringe(SOOT)],
    hat: [
      [trim, box(-33, -8, 13, 24, 6)],
      [INK, "M-26 16q4 8 14 6", 3],
    ],
    helmet: [
      [trim, "M-9-28-5-44H7L11-28Z"],
      [main, "M-31 22V-4Q-30-33 0-33T31-4V22Q0 36-31 22Z"],
      ["#ffb62e", "M-18-9H32V6L12 14-18 6Z"],
      [WHITE, "M-10-2H2", 4],
      [trim, oval(-28, 4, 9, 13)],
    ],
    crownAt: -40,
  }),
  astronaut: ({ main, trim }) => ({
    trousers: main,
    back: [[trim, box(-42, -92, 84, 58, 10)]],
    chest: [...BUTTONS, [trim, box(-30, -33, 60, 11)]],
    hat: [[trim, "M-30 6C-40-42 40-42 30 6L22-10H-22Z"]],
    helmet: [
      [main, oval(0, -2, 38) + oval(2, 2, 26, 23).replaceAll(" 1 0 ", " 1 1 ")],
      [`${GLASS}66`, oval(2, 2, 26, 23)],
      [WHITE, "M-16-4q3-9 12-11", 4],
      [trim, box(-24, 28, 48, 10)],
    ],
    crownAt: -40,
  }),
  "star knight": ({ main, dark, trim }) => ({
    tunic: trim,
    trousers: GUN,
    back: [[dark, "M-22-80H22L44-4H-48Z"]],
    chest: [
      [main, "M-36-82-8-76-28-58ZM36-82 8-76 28-58Z"],
      [GLOW, star(0, -54, 14)],
      ...belt(main),
    ],
    head: [
      ["#c48a5a", SKULL],
      [STEEL, "M-28 0-38-26-22-24-22-42-6-32 6-46 14-30 32-32 28-4Q0-22-28 0Z"],
    ],
    skin: "#c48a5a",
    hat: [
      [main, "M-28-4Q0-20 28-6", 6],
      [GLOW, oval(2, -13, 6)],
    ],
    crownAt: -40,
  }),
  alien: ({ main, dark, trim }) => ({
    skin: main,
    tunic: trim,
    sleeves: trim,
    trousers: STEEL,
    chest: [[STEEL, "M-32-80H32L0-56Z"], ...belt(STEEL)],
    head: [
      ...rod(main, "M-14-26-26-48M14-26 26-48", 3),
      [GOLD, oval(-27, -51, 7) + oval(27, -51, 7)],
      [main, "M0 30Q-36 14-36-10-32-34 0-34T36-10Q36 14 0 30Z"],
    ],
    eyes: [
      [INK, "M-27-12Q-6-14-5 6-24 6-27-12ZM29-12Q8-14 7 6 26 6 29-12Z"],
      [WHITE, "M-17-6h0M19-6h0", 5],
    ],
    mouth: [[dark, oval(1, 18, 5, 3)]],
  }),
  robot: ({ main, trim }) => ({
    skin: trim,
    sleeves: IRON,
    spindly: true,
    trunk: [[main, box(-29, -76, 58, 54, 6)]],
    chest: [[trim, box(-23, -69, 46, 38)], ...BUTTONS],
    head: robotHead(main, trim),
    mouth: [[INK, "M-9 18v4M1 18v4M11 18v4", 3]],
  }),
  skeleton: ({ main, trim }) => ({
    skin: main,
    spindly: true,
    skirt: rod(main, "M-12-26-14-4h-8M12-26 14-4h9", 7),
    trunk: [
      [INK, "M-21-74H21L15-38H-15Z"],
      ...rod(main, "M0-74v44M-21-68H21M-19-56H19M-14-44H14", 5),
    ],
    chest: [[trim, "M-21-35H21L24-18 12-24 2-14-8-24-24-18Z"]],
    head: [[main, "M-16 30V19C-44 6-32-31 0-31S46 6 18 19V30Z"]],
    eyes: [[INK, oval(-11, -1, 7, 8) + oval(13, -1, 7, 8)]],
    mouth: [[INK, "M1 11v2M-7 22v7M1 22v7M9 22v7", 4]],
  }),
  zombie: ({ main, trim }) => ({
    skin: MOULD,
    sleeves: MOULD,
    trousers: trim,
    trunk: [[main, RAGS]],
    chest: [[MOULD, "M4-58l14-4 2 16-12 2Z"]],
    head: [
      [MOULD, SKULL],
      [SOOT, "M-27-8-30-28-16-25-12-38-2-28 10-36 12-24-8-18Z"],
      [INK, "M10-16 24-10M15-18l-2 7M21-15l-2 7", 2],
    ],
    eyes: [
      [WHITE, oval(-10, 2, 10) + oval(14, 4, 6)],
      [INK, "M-12 4h0M15 3h0", 5],
    ],
    mouth: [
      [INK, "M-9 20 12 18", 7],
      [WHITE, "M-3 18v2M6 17v2", 4],
    ],
  }),
  ghost: ({ main, trim }) => ({
    skin: main,
    skirt: [],
    trunk: [
      [main, "M-31-100H31Q32-40 40-6 28-18 20-2 8-18-2-2-14-18-26-4-40-14-58-10-32-40-31-100Z"],
    ],
    chest: [[trim, "M0-56-18-66V-46ZM0-56 18-66V-46Z"]],
    head: [[main, "M-31 14V0a31 33 0 0 1 62 0V14"]],
    eyes: [[INK, oval(-10, -2, 4, 7) + oval(13, -2, 4, 7)]],
    mouth: [[INK, oval(2, 19, 6, 8)]],
    big: [
      [GLOW, "M8-8Q-14-14-4-40 0-30 6-34 2-50 16-62 16-44 26-34 32-12 8-8Z"],
      [WHITE, "M10-22v-4", 10],
    ],
    flight: [],
  }),
  goblin: ({ main, trim }) => ({
    skin: main,
    sleeves: main,
    trousers: BARK,
    trunk: [[trim, RAGS]],
    chest: [[BARK, "M-18-72 24-34", 8]],
    head: [
      [main, "M-24 12Q-50 8-60-20L-22-10ZM24 12Q50 8 60-20L22-10Z"],
      [SOOT, "M-8-22-10-40 0-32 8-42 10-22Z"],
      [main, oval(0, 2, 30, 26)],
    ],
    eyes: [
      [GOLD, "M-21-8-3 0Q-18 12-21-8ZM23-8 5 0Q20 12 23-8Z"],
      [INK, "M-11 0h0M14 0h0", 5],
    ],
    mouth: [[WHITE, "M-15 13H17L11 23 6 16 1 24-4 16-9 23Z"]],
  }),
} satisfies Wardrobe<string>;
