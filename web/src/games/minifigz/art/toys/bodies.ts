/** How each body of the rules is drawn when it has no other look. */

import type { Look } from "../look";
import { BARK, box, GLASS, GOLD, GUN, INK, IRON, oval, rod, STEEL, WHITE, WOOD } from "../paint";
import { dinosaur, pony } from "./beasts";
import { cartWheel, type Mould, type Part, type Point, wheel } from "./body";
import { giantRobot } from "./machines";

const horse: Mould = (palette) => ({
  parts: pony(palette, 0),
  emblem: [-24, -57, 1.1],
  seats: [[-6, -62]],
  rack: [-10, -84],
  top: [58, -134],
  halfWidth: 95,
});

const cart: Mould = (palette) => ({
  parts: [
    [
      -92,
      -112,
      [WHITE, "M-136-74Q-152-152-92-150-34-152-46-74Z"],
      [IRON, "M-112-142q-8 30-4 60M-74-142q8 30 4 60", 3],
    ],
    ...pony(palette, 62),
    [20, -54, ...rod(BARK, "M-20-48 60-60", 5)],
  ],
  front: [
    [-76, -56, [WOOD, box(-138, -78, 126, 46)], [BARK, "M-130-56H-20", 3]],
    cartWheel(-112, 25),
    cartWheel(-42, 25),
  ],
  emblem: [51, -72, 1.1],
  seats: [
    [-34, -48],
    [-112, -48],
    [-64, -64],
    [-92, -68],
  ],
  rack: [-76, -76],
  top: [120, -134],
  halfWidth: 156,
});

const cycle: Mould = ({ main, trim }) => ({
  parts: [
    wheel(-56, 28),
    wheel(60, 28),
    [46, -62, ...rod(STEEL, "M60-28 40-92H22", 6), [trim, oval(56, -76, 10)]],
    [
      -4,
      -32,
      [IRON, box(-22, -46, 50, 30, 8)],
      [INK, "M4-38h16M4-30h16", 3],
      ...rod(STEEL, "M-4-18H-44L-78-30", 6),
    ],
    [
      -10,
      -58,
      [main, "M-86-54Q-66-70-40-62H-4Q14-86 44-72L34-44H-24Q-50-62-86-54Z"],
      [INK, "M-52-66H-12", 10],
    ],
  ],
  emblem: [19, -60, 1],
  seats: [[-22, -46]],
  rack: [-60, -56],
  top: [30, -92],
  halfWidth: 84,
});

const car: Mould = ({ main, trim }) => ({
  parts: [
    [-74, -76, [BARK, box(-84, -96, 20, 40, 8)]],
    [-16, -76, [BARK, box(-26, -96, 20, 40, 8)]],
    [48, -86, [GLASS, "M34-108h10l22 42H40Z"]],
  ],
  front: [
    [
      0,
      -48,
      [main, "M-118-30Q-122-72-88-74H64Q116-70 120-44v22H-118Z"],
      [trim, "M-104-60H92", 6],
      [GOLD, oval(109, -52, 8)],
    ],
    [0, -28, [STEEL, box(-126, -34, 252, 12, 6)]],
    wheel(-70, 26),
    wheel(72, 26),
  ],
  emblem: [0, -54, 1.4],
  seats: [
    [8, -40],
    [-58, -40],
    [-16, -56],
    [-82, -56],
  ],
  rack: [70, -72],
  top: [-20, -98],
  halfWidth: 128,
});

const TANK_SEATS: Point[] = [
  [-8, -84],
  [-84, -52],
  [72, -48],
  [-50, -66],
];

const oldTank: Mould = ({ main, dark, trim }, look) => ({
  parts: [],
  front: [
    ...(look.big_ranged ? [[66, -106, ...rod(GUN, "M30-106H104", 12)] as Part] : []),
    [-6, -102, [main, "M-50-80v-26q0-20 20-20H14q24 0 24 22v24Z"], [trim, "M-34-104H20", 7]],
    [0, -42, [GUN, "M-112-22-84-82H96Q124-80 116-56L82 0H-98Q-120-2-112-22Z"]],
    [
      0,
      -42,
      [main, "M-96-20-74-68H98L74-14H-92Z"],
      [dark, "M-70-26h0M-62-56h0M78-58h0M64-26h0M-40-26h0M38-58h0", 7],
    ],
  ],
  emblem: [2, -41, 1.6],
  seats: TANK_SEATS,
  rack: [-40, -104],
  top: [-6, -128],
  shows: "ranged",
  halfWidth: 122,
});

const modernTank: Mould = ({ main, trim }, look) => ({
  parts: [],
  front: [
    ...(look.big_ranged
      ? [[88, -96, ...rod(GUN, "M40-96H132", 9), [IRON, box(120, -105, 20, 18)]] as Part]
      : []),
    [-6, -94, [main, "M-66-72-58-116H26L58-94 48-72Z"]],
    [0, -23, [GUN, box(-116, -46, 232, 46, 23)]],
    ...[-90, -54, -18, 18, 54, 90].map((x): Part => [x, -21, [IRON, oval(x, -21, 13)]]),
    [0, -56, [main, "M-122-38-108-74H84L124-48v10Z"], [trim, "M-92-56h36M40-56H80", 6]],
  ],
  emblem: [-12, -94, 1.4],
  seats: TANK_SEATS,
  rack: [-56, -100],
  top: [-12, -118],
  shows: "ranged",
  halfWidth: 140,
});

export const PLAIN_BODIES: Partial<Record<Look["body"], Mould>> = {
  horse,
  "horse and cart": cart,
  cycle,
  car,
  "old tank": oldTank,
  "modern tank": modernTank,
  "big fig": (palette, look) =>
    (look.big_melee && !look.big_ranged ? dinosaur : giantRobot)(palette, look),
};
