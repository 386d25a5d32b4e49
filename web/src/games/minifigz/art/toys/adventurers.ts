/** People of the sea, the West and the town. */

import { BARK, box, GOLD, INK, oval, type Shape, SKIN, WHITE } from "../paint";
import {
  beard,
  belt,
  fringe,
  GINGER,
  SKULL,
  SOOT,
  star,
  stripes,
  tresses,
  type Wardrobe,
} from "./costume";

const DENIM = "#3d5f94";
const PATCH: Shape[] = [
  [INK, "M-26-6 27 8", 3],
  [INK, oval(12, 6, 7)],
];
const MOUSTACHE: Shape[] = [[BARK, "M1 13Q-12 10-20 24-6 26 1 19 8 26 22 24 14 10 1 13Z"]];

const stetson = (felt: string, band: string): Shape[] => [
  [felt, "M-23-16-19-48Q-8-52 0-44 8-52 19-48L23-16Z"],
  [band, "M-19-25H19", 7],
  [felt, "M-52-28Q-34-16 0-20 34-16 52-28 48-4 0-7-48-4-52-28Z"],
];
const waistcoat = (colour: string): Shape => [colour, "M-22-76H-9L-6-26H-30ZM22-76H9L6-26H30Z"];
const peakedCap = (cloth: string, band: string): Shape[] => [
  [cloth, "M-27-12-34-32Q0-48 36-34L27-12Z"],
  [band, box(-28, -21, 56, 11)],
  [SOOT, "M-6-11H28L42-3H4Z"],
];

export const ADVENTURERS = {
  pirate: ({ main, trim }) => ({
    tunic: trim,
    sleeves: SKIN,
    trousers: SOOT,
    chest: [stripes(main), [SOOT, box(-30, -32, 60, 10)]],
    head: [
      [GOLD, oval(-28, 17, 6)],
      [SKIN, SKULL],
    ],
    mouth: [...beard(SOOT, 36), [WHITE, "M-4 23q5 3 10 0", 4], ...PATCH],
    hat: [
      [main, "M-26-12-52-20-44-6-52 10Z"],
      [main, "M-29-4C-34-42 34-42 29-8Q0-14-29-4Z"],
      [trim, "M-13-19h0M2-26h0M16-19h0", 7],
    ],
  }),
  "pirate captain": ({ main, trim }) => ({
    trousers: SOOT,
    back: [[main, "M-28-40H28L38-10H-38Z"]],
    chest: [
      [WHITE, "M-9-76H9L6-34H-6Z"],
      [trim, "M-19-58h6M13-58h6M-20-46h7M13-46h7", 5],
      ...belt(),
    ],
    mouth: [...beard(GINGER, 48), ...PATCH],
    hat: [
      [SOOT, "M-52-10Q-40-22-32-38 0-68 32-38 40-22 52-10 0-2-52-10Z"],
      [trim, "M-42-13Q0-7 42-13", 4],
      [WHITE, "M-13-30 13-18M13-30-13-18", 4],
      [WHITE, oval(0, -34, 11, 10)],
      [INK, "M-4-34h0M4-34h0", 5],
    ],
    crownAt: -52,
  }),
  sailor: ({ main, trim }) => ({
    trousers: trim,
    chest: [[trim, "M-26-78H26L28-62 4-50 12-34 0-40-12-34-4-50-28-62Z"]],
    hat: [
      [trim, "M-26-16-46-4-36 4Z"],
      [main, oval(0, -30, 34, 13)],
      [trim, box(-27, -24, 54, 12)],
    ],
    crownAt: -42,
  }),
  mermaid: ({ main, dark, trim }) => ({
    sleeves: SKIN,
    skirt: [
      [dark, "M-34-10Q-66 0-72-22-58-26-50-22-58-36-48-50-32-36-34-10Z"],
      [main, "M-23-44H23Q36 2-4 2-32 2-44-20-28-16-24-26Z"],
      [dark, "M-12-28q5 6 10 0 5 6 10 0M-8-14q5 6 10 0 5 6 10 0", 3],
    ],
    trunk: [[SKIN, "M-22-76H22L21-40H-21Z"]],
    chest: [[trim, "M-23-68H23V-50Q10-44 0-52-10-44-23-50Z"]],
    head: [tresses("#1fb5b0"), [SKIN, SKULL], fringe("#1fb5b0")],
    hat: [[GOLD, star(-20, -20, 14)]],
  }),
  cowboy: ({ main, trim }) => ({
    trousers: DENIM,
    chest: [waistcoat(trim), [GOLD, "M-18-76H18L0-52Z"], ...belt()],
    hat: stetson(trim, main),
    crownAt: -48,
  }),
  sheriff: ({ main, trim }) => ({
    trousers: BARK,
    sleeves: trim,
    chest: [...belt(SOOT), [GOLD, star(2, -55, 18)]],
    mouth: MOUSTACHE,
    hat: stetson(trim, main),
    crownAt: -48,
  }),
  bandit: ({ main, trim }) => ({
    chest: [
      [WHITE, "M-20-68 24-34", 12],
      [BARK, "M-12-66l-5 7M0-57l-5 7M12-48l-5 7", 5],
      ...belt(),
    ],
    mouth: [
      [INK, "M-17-3l11 4M19-3 8 1", 3],
      [trim, "M-29 10Q0 16 29 10 22 34 2 46-22 34-29 10Z"],
    ],
    hat: stetson(main, trim),
    crownAt: -48,
  }),
  soldier: ({ main, dark, trim }) => ({
    sleeves: trim,
    chest: [[dark, box(-21, -62, 17, 17) + box(4, -62, 17, 17)], ...belt(trim)],
    hat: [
      [main, "M-28-10Q-34-38 0-36 44-38 38-14Z"],
      [trim, oval(-10, -22, 7)],
    ],
    helmet: [
      [main, "M-37 2Q-34-40 0-40T37-4Q0-12-37 2Z"],
      [dark, "M-16-28h8M10-30l6 3", 8],
      [trim, "M-30-11Q0-20 30-14", 7],
    ],
    crownAt: -38,
  }),
  "police officer": ({ main, trim }) => ({
    chest: [
      ["#bfe6f5", "M-14-76H14L0-46Z"],
      [trim, "M0-70v22", 6],
      [GOLD, "M10-60h14v9l-7 6-7-6Z"],
      ...belt(trim),
    ],
    hat: [...peakedCap(main, trim), [GOLD, oval(4, -29, 7)]],
    crownAt: -42,
  }),
} satisfies Wardrobe<string>;
