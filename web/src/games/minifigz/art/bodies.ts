import type { Look } from "./look";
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
  STEEL,
  WHITE,
  WOOD,
} from "./paint";
import type { SidePaint } from "./sides";

type Point = readonly [x: number, y: number];

/** Anything that is not a minifig, standing on the origin and facing right. */
export type Body = {
  shapes: Shape[];
  /** Drawn over the riders: a door, the side of a cart. */
  front?: Shape[];
  emblem: readonly [x: number, y: number, size: number];
  seats: Point[];
  /** Where its own gadgets are fixed. */
  rack: Point;
  /** The top of its head or roof. */
  top: Point;
  /** Its big weapons are already part of the drawing. */
  shows?: "melee" | "ranged";
  halfWidth: number;
};

const wheel = (x: number, r: number, tyre = GUN): Shape[] => [
  [tyre, oval(x, -r, r)],
  [tyre === GUN ? STEEL : BARK, oval(x, -r, r * 0.42)],
];

const pony = (paint: SidePaint, x: number): Shape[] => [
  ...rod(BARK, `M${x - 54}-72q-24 2-22 40`, 11),
  [WOOD, [-50, -30, 14, 34].map((leg) => box(x + leg, -44, 16, 44, 5)).join("")],
  [BARK, `M${x + 14}-84q6-44 42-52l4 14-22 44Z`],
  [
    "#c98a4f",
    `M${x - 36}-86H${x + 22}q8-28 26-38l4-16 11 14q20 8 30 30 2 14-14 14l-18-6` +
      `q0 48-28 50H${x - 36}c-32 0-32-48 0-48Z`,
  ],
  [INK, `M${x + 66}-110v2`, 7],
  [paint.colour, box(x - 40, -88, 58, 50, 9)],
];

const horse = (paint: SidePaint): Body => ({
  shapes: pony(paint, 0),
  emblem: [-22, -57, 1.2],
  seats: [[-6, -62]],
  rack: [-10, -84],
  top: [58, -134],
  halfWidth: 95,
});

const cart = (paint: SidePaint): Body => ({
  shapes: [...pony(paint, 62), ...rod(BARK, "M-20-48 60-60", 5)],
  front: [[WOOD, box(-138, -78, 126, 46)], [BARK, "M-130-56H-20", 3], ...wheel(-76, 30, "#d9a566")],
  emblem: [51, -72, 1.2],
  seats: [
    [-40, -48],
    [-112, -48],
    [-64, -64],
    [-92, -68],
  ],
  rack: [-76, -76],
  top: [120, -134],
  halfWidth: 156,
});

const cycle = (paint: SidePaint): Body => ({
  shapes: [
    ...wheel(-50, 27),
    ...wheel(54, 27),
    ...rod(STEEL, "M54-27 36-88H22M-50-27H0", 6),
    [paint.colour, "M-70-62H-4Q14-84 42-72L26-26H-18Q-30-54-70-52Z"],
    [INK, "M-52-65H-12", 9],
    [GOLD, oval(50, -74, 9)],
  ],
  emblem: [14, -52, 1.2],
  seats: [[-22, -44]],
  rack: [-30, -42],
  top: [30, -92],
  halfWidth: 84,
});

const car = (paint: SidePaint): Body => ({
  shapes: [
    [BARK, box(-84, -96, 20, 40, 8) + box(-26, -96, 20, 40, 8)],
    [GLASS, "M34-108h10l22 42H40Z"],
  ],
  front: [
    [paint.colour, "M-118-30Q-122-72-88-74H64Q116-70 120-44v22H-118Z"],
    [STEEL, box(-126, -34, 252, 12, 6)],
    [GOLD, oval(109, -52, 8)],
    ...wheel(-70, 26),
    ...wheel(72, 26),
  ],
  emblem: [0, -54, 1.5],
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

const oldTank = (paint: SidePaint, look: Look): Body => ({
  shapes: [],
  front: [
    ...(look.big_ranged ? rod(GUN, "M30-106H104", 12) : []),
    [paint.colour, "M-50-80v-26q0-20 20-20H14q24 0 24 22v24Z"],
    [GUN, "M-112-22-84-82H96Q124-80 116-56L82 0H-98Q-120-2-112-22Z"],
    [paint.colour, "M-96-20-74-68H98L74-14H-92Z"],
    [paint.dark, "M-70-26h0M-62-56h0M78-58h0M64-26h0M-40-26h0M38-58h0", 7],
  ],
  emblem: [2, -41, 1.9],
  seats: TANK_SEATS,
  rack: [-40, -104],
  top: [-6, -128],
  shows: "ranged",
  halfWidth: 122,
});

const modernTank = (paint: SidePaint, look: Look): Body => ({
  shapes: [],
  front: [
    ...(look.big_ranged
      ? [...rod(GUN, "M40-96H132", 9), [IRON, box(120, -105, 20, 18)] as const]
      : []),
    [paint.colour, "M-66-72-58-116H26L58-94 48-72Z"],
    [GUN, box(-116, -46, 232, 46, 23)],
    ...[-90, -54, -18, 18, 54, 90].map((x): Shape => [IRON, oval(x, -21, 13)]),
    [paint.colour, "M-122-38-108-74H84L124-48v10Z"],
    [paint.dark, "M-92-56h36M40-56H80", 6],
  ],
  emblem: [-12, -94, 1.6],
  seats: TANK_SEATS,
  rack: [-56, -100],
  top: [-12, -118],
  shows: "ranged",
  halfWidth: 140,
});

const lizard = (paint: SidePaint): Body => ({
  shapes: [
    [paint.dark, "M8-60h34l-4 42 22 6V0H8Z"],
    [paint.dark, "M-92-74l4-26 18 10 4-28 20 8 2-28 22 4-2-30 24 2-2-28 22 6V-80Z"],
    [WHITE, "M52-168l10 20 9-18 10 18 9-18 10 17 8-19Z"],
    [
      paint.colour,
      "M-134-78Q-84-66-56-100-14-130 0-184q8-36 46-34l52 6q24 4 22 42l-70 2q-4 22 8 28l48 6" +
        "q0 20-26 20L54-116Q66-42 0-36-100-28-134-78Z",
    ],
    [WHITE, "M66-139l7-13 7 15 8-13 7 15Z"],
    [paint.colour, "M-46-62q22-26 42 4l-6 38 24 8V0H-40l4-30q-16-14-10-32Z"],
    ...rod(paint.colour, "M44-94l24 6 4 10", 9),
    [WHITE, oval(44, -194, 11)],
    [INK, "M47-193v1M104-196h1", 8],
  ],
  emblem: [10, -104, 1.9],
  seats: [[-40, -100]],
  rack: [-24, -124],
  top: [44, -218],
  shows: "melee",
  halfWidth: 136,
});

const robot = (paint: SidePaint, look: Look): Body => ({
  shapes: [
    ...rod(IRON, "M-26-70v50M26-70v50M-56-146-80-110v24M56-146 80-110v24", 20),
    [paint.dark, box(-56, -26, 50, 26, 9) + box(6, -26, 50, 26, 9)],
    [paint.dark, oval(-80, -76, 20) + oval(80, -76, 20)],
    [paint.colour, "M-62-166H62L46-66H-46Z"],
    ...rod(IRON, "M0-214v-14", 3),
    [STEEL, box(-34, -216, 68, 52, 12)],
    [GLOW, oval(-13, -194, 9) + oval(15, -194, 9)],
    [INK, "M-12-175H14", 4],
    ...(look.big_ranged
      ? ([
          [GUN, box(44, -188, 76, 30, 8)],
          [IRON, box(110, -193, 16, 40)],
        ] as const)
      : []),
  ],
  emblem: [0, -120, 2.7],
  seats: [[-56, -146]],
  rack: [-70, -136],
  top: [0, -220],
  shows: "ranged",
  halfWidth: 128,
});

const BODIES: Record<string, (paint: SidePaint, look: Look) => Body> = {
  horse,
  "horse and cart": cart,
  cycle,
  car,
  "old tank": oldTank,
  "modern tank": modernTank,
  "big fig": (paint, look) =>
    look.big_melee && !look.big_ranged ? lizard(paint) : robot(paint, look),
};

export const bodyOf = (look: Look, paint: SidePaint): Body | undefined =>
  BODIES[look.body]?.(paint, look);
