import { BARK, box, GLOW, GOLD, INK, IRON, oval, rod, SKIN, STEEL, WHITE, WOOD } from "../paint";
import {
  beard,
  belt,
  fringe,
  GINGER,
  robe,
  SKULL,
  SOOT,
  star,
  tresses,
  type Wardrobe,
} from "./costume";

export const CASTLE_FOLK = {
  knight: ({ trim }) => ({
    sleeves: STEEL,
    trousers: IRON,
    head: [
      [IRON, oval(0, 0, 31)],
      [SKIN, oval(1, 7, 21, 19)],
    ],
    hat: [[trim, box(-29, -22, 58, 10)]],
    helmet: [
      [trim, "M2-28Q10-66-24-62-46-58-48-30-30-44-8-28Z"],
      [STEEL, "M-30 26V-8Q-28-34 0-34T30-8L34 10 28 26Q0 34-30 26Z"],
      [INK, "M-18-2H24", 8],
      [INK, "M-4 13v7M6 13v8M16 13v7", 3],
    ],
    crownAt: -34,
  }),
  archer: ({ main, trim }) => ({
    trousers: BARK,
    back: [
      [trim, "M-42-88l-16-22 12-2 2-12 14 28Z"],
      [WOOD, "M-48-88l18-10 26 50-18 10Z"],
    ],
    chest: [[trim, "M-24-78H24L30-56 14-60 0-46-14-60-30-56Z"], ...belt()],
    head: [[SKIN, SKULL], fringe(GINGER)],
    hat: [
      [trim, "M-8-24Q-16-58-44-62-40-34-8-24Z"],
      [main, "M-34-8Q-26-38 2-42L44-8Q4-20-34-8Z"],
    ],
    crownAt: -38,
  }),
  king: ({ main, trim }) => ({
    skirt: robe(main, WHITE),
    chest: [
      [WHITE, "M-26-78H26L32-56H10V-2H-10V-56H-32Z"],
      [INK, "M0-42v3M0-26v3M0-12v3M-22-63v2M22-63v2", 4],
    ],
    head: [[SKIN, SKULL], fringe(BARK)],
    mouth: beard(BARK, 40),
    hat: [
      [trim, "M-27-14-34-54-16-36 0-60 16-36 34-54 27-14Z"],
      [main, oval(0, -27, 6)],
    ],
    crownAt: null,
  }),
  princess: ({ main, trim }) => ({
    skirt: [
      [main, "M-22-44H22Q46-26 48 0H-48Q-46-26-22-44Z"],
      [trim, "M-40-10q10 8 20 0 10 8 20 0 10 8 20 0 10 8 20 0", 6],
    ],
    trunk: [[main, "M-22-76H22L18-40H-18Z"]],
    chest: [[trim, box(-21, -48, 42, 11)]],
    head: [tresses("#8a4a22"), [SKIN, SKULL], fringe("#8a4a22")],
    hat: [
      [GOLD, "M-19-24-22-44-9-35 0-52 9-35 22-44 19-24Q0-30-19-24Z"],
      [trim, "M0-34h0", 8],
    ],
    crownAt: null,
  }),
  wizard: ({ main, trim }) => ({
    skirt: robe(main, trim),
    trunk: [[main, "M-22-76H22L32-20H-32Z"]],
    chest: [[trim, "M-27-30H27", 6]],
    head: [tresses(WHITE), [SKIN, SKULL]],
    mouth: beard(WHITE, 72),
    hat: [
      [main, "M-26-18Q-16-56-4-76-14-84-30-78-8-102 10-80 20-52 26-18Z"],
      [trim, oval(0, -17, 44, 10)],
      [GOLD, star(3, -47, 14)],
    ],
    big: [
      ...rod(WOOD, "M4 44V-62q-10-8-8-18", 6),
      ["#5ff2ff66", "M6-84h0", 54],
      [GLOW, oval(6, -84, 16)],
      [WHITE, "M1-89h0", 9],
    ],
    crownAt: -22,
  }),
  witch: ({ main, trim }) => ({
    skin: "#a9d97a",
    skirt: [[main, "M-26-40H26L40 0 24-8 14 2 0-8-14 2-24-8-40 0Z"]],
    chest: belt(trim),
    head: [tresses(GINGER), ["#a9d97a", SKULL]],
    mouth: [
      [INK, "M-10 17q8 6 16 2", 3],
      ["#a9d97a", "M4 7 30 16 6 16"],
    ],
    hat: [
      [main, "M-24-18-8-66-26-80 6-76 24-18Z"],
      [trim, "M-19-36H19L24-20H-24Z"],
      [main, oval(0, -16, 48, 9)],
    ],
    big: [...rod(BARK, "M0 10V-36", 4), [GOLD, star(0, -52, 22)]],
    flight: [...rod(WOOD, "M-46-12 70-26", 6), [GOLD, "M-42-20-84-30-78-12-88 8-40-4Z"]],
    crownAt: -30,
  }),
  viking: ({ trim }) => ({
    sleeves: SKIN,
    trousers: trim,
    chest: [[trim, "M-28-80H28L36-58 24-62 18-52H-18L-24-62-36-58Z"], ...belt()],
    mouth: beard(GINGER, 58),
    head: [tresses(GINGER), [SKIN, SKULL]],
    hat: [
      [WHITE, "M-24-12Q-56-18-46-56-40-32-18-28ZM24-12Q56-18 46-56 40-32 18-28Z"],
      [trim, "M-29-8a29 29 0 0 1 58 0Z"],
      [GOLD, box(-31, -15, 62, 10)],
    ],
    crownAt: -36,
  }),
  ninja: ({ main, trim }) => ({
    trousers: main,
    chest: [
      [trim, "M-16-72 12-40M16-72 0-54", 5],
      [trim, box(-30, -38, 60, 12)],
    ],
    head: [
      [trim, "M-26-14-58-26-50-12-60 4Z"],
      [main, SKULL],
      [SKIN, box(-21, -5, 45, 19, 9)],
      [trim, box(-28, -19, 56, 10)],
    ],
    mouth: [[SOOT, "M-16-2l10 4M18-2 8 2", 3]],
  }),
} satisfies Wardrobe<string>;
