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
} from "../paint";
import { cartWheel, eye, type Mould, type Part, wheel } from "./body";

const catapult: Mould = ({ main, dark, trim }) => ({
  parts: [
    [62, -160, ...rod(BARK, "M46-130v-62", 2), [trim, "M46-194 96-178 46-160Z"]],
    [-30, -100, ...rod("#f1d9a8", "M30-48-76-136", 16)],
    [
      -98,
      -172,
      [IRON, "M-122-164-116-188-94-198-74-184-72-160-98-146Z"],
      [GUN, "M-102-182l8 4", 4],
    ],
    [-98, -144, [dark, "M-132-156-62-168Q-60-130-90-126-122-124-132-156Z"]],
    [46, -90, ...rod(main, "M4-44 46-130 88-44M24-82H68", 16), [trim, oval(46, -130, 14)]],
    [0, -40, [main, box(-108, -54, 220, 26, 6)], [trim, box(-24, -60, 48, 38, 6)]],
    cartWheel(-68, 28),
    cartWheel(74, 28),
  ],
  passing: [["#f1d9a8", "M-66-120-92-58", 4]],
  emblem: [0, -41, 1.3],
  seats: [[-46, -40]],
  rack: [96, -56],
  top: [46, -146],
  shows: "ranged",
  halfWidth: 128,
});

const cannon: Mould = ({ main, trim }) => ({
  parts: [
    [90, -14, [GUN, oval(74, -14, 14) + oval(102, -14, 14)], [GUN, oval(88, -37, 14)]],
    [
      10,
      -100,
      [main, oval(-80, -72, 11)],
      [main, "M-44-48C-86-44-92-102-54-112L90-146 102-106Z"],
      [main, "M84-152l20-6 17 56-20 6Z"],
      [GOLD, "M-34-113-19-62M44-132l12 39", 7],
      [STEEL, "M-16-106 30-118", 5],
    ],
    [-56, -36, [trim, "M-120 0V-18L-30-82H26V-40L-96 0Z"]],
    cartWheel(0, 44, trim),
  ],
  passing: [
    [INK, "M-58-112q-2-16-14-20", 4],
    [GOLD, "M-74-150l5 10 11 1-8 8 2 11-10-5-10 5 2-11-8-8 11-1Z"],
  ],
  emblem: [-64, -34, 1.2],
  seats: [[-84, -20]],
  rack: [-40, -100],
  top: [10, -128],
  shows: "ranged",
  halfWidth: 122,
});

const ship: Mould = ({ main, dark, trim }) => ({
  parts: [
    [
      24,
      -224,
      ...rod(BARK, "M4-70V-236", 6),
      [INK, "M6-238H54L44-226 54-214H6Z"],
      [WHITE, "M24-226h0", 11],
    ],
    [92, -130, [WHITE, "M62-190 134-96H76Q82-140 62-190Z"]],
    [
      8,
      -152,
      [WHITE, "M-50-202H54Q78-154 58-104H-48Q-28-154-50-202Z"],
      [trim, "M-26-194q16 42 2 82M40-194q16 42 2 82", 14],
      ...rod(BARK, "M-56-203H60", 4),
    ],
  ],
  front: [
    [
      -70,
      -50,
      [main, "M-132-104H-76V-76H4V-6H-92Q-124-40-132-104Z"],
      [trim, "M-120-66H0", 9],
      [GOLD, box(-118, -96, 30, 14)],
      [INK, "M-72-40h0M-28-40h0", 20],
      [IRON, "M-72-40h0M-28-40h0", 9],
    ],
    [
      60,
      -44,
      ...rod(dark, "M100-78 140-96", 6),
      [main, "M0-76H76L120-86Q112-30 76-6H0"],
      [trim, "M0-66H78l28-6", 9],
      [INK, "M16-40h0M60-40h0", 20],
      [IRON, "M16-40h0M60-40h0", 9],
    ],
  ],
  passing: [
    ["#4db4ee", "M-116 4q8-26 30-14 16-16 34-2 18-14 36 0 18-14 36 0 18-14 36 0 30-14 48 16Z"],
  ],
  emblem: [13, -154, 1.7],
  seats: [
    [-100, -80],
    [62, -50],
    [-46, -50],
    [10, -50],
  ],
  rack: [90, -80],
  top: [-24, -206],
  shows: "ranged",
  halfWidth: 138,
});

const spaceship: Mould = ({ main, dark, trim }, look) => ({
  parts: [
    [-74, -110, [trim, "M-84-76-110-144H-82L-30-88Z"]],
    [-98, -58, [GUN, "M-80-76-112-84V-32L-80-40Z"]],
    [22, -106, [GLASS, "M-24-84Q-18-130 22-128 58-126 72-80Z"], [WHITE, "M-4-102q6-14 20-15", 5]],
  ],
  front: [
    [
      0,
      -58,
      [main, "M-88-84Q20-102 88-78V-38Q20-20-88-34Z"],
      [dark, "M-70-76v34", 5],
      [GLOW, oval(34, -62, 9) + oval(62, -60, 8)],
    ],
    [106, -58, [trim, "M86-79Q120-70 136-56 118-44 86-37Z"]],
    [
      -40,
      -26,
      ...(look.big_ranged ? [...rod(GUN, "M-40-14H30", 7), [GLOW, oval(36, -14, 7)] as Shape] : []),
      [trim, "M-56-48H6L-50-2H-88Z"],
    ],
  ],
  passing: [
    ["#ff7a1a", "M-112-78-144-76-132-66-156-58-132-50-144-40-112-38Z"],
    [GOLD, "M-118-58h-14", 11],
  ],
  emblem: [-14, -70, 1.3],
  seats: [
    [26, -54],
    [-36, -58],
  ],
  rack: [84, -76],
  top: [22, -128],
  shows: "ranged",
  winged: true,
  halfWidth: 136,
});

const helicopter: Mould = ({ main, dark, trim }, look) => ({
  parts: [
    [-84, -92, [main, "M-20-112-112-100-122-130H-138L-130-80-20-58Z"], [trim, "M-108-91-40-88", 7]],
    [-128, -106, ...rod(STEEL, "M-144-122-112-90M-112-122-144-90", 3)],
    [
      24,
      -162,
      [GUN, box(16, -164, 16, 34)],
      [STEEL, oval(-32, -166, 56, 7) + oval(80, -166, 56, 7)],
      [dark, oval(24, -166, 10)],
    ],
    [30, -14, ...rod(IRON, "M-2-36-8-6M58-36 64-6M-34-5H88q14 0 18-12", 5)],
    [56, -96, [GLASS, "M-4-134H44Q102-128 112-72H-4Z"], [WHITE, "M66-114q16 8 24 24", 5]],
  ],
  front: [
    [
      30,
      -70,
      [main, "M-38-90Q-36-134 10-136V-80H112Q112-32 60-32H10Q-38-36-38-90Z"],
      [trim, "M30-68H100", 8],
      ...(look.big_ranged
        ? ([
            [GUN, box(20, -52, 54, 17, 7)],
            [GOLD, "M72-53 92-44 72-34Z"],
          ] as const)
        : []),
    ],
  ],
  emblem: [-10, -72, 1.5],
  seats: [
    [60, -34],
    [22, -36],
  ],
  rack: [-60, -100],
  top: [24, -176],
  shows: "ranged",
  winged: true,
  halfWidth: 138,
});

const truck: Mould = ({ main, trim }) => ({
  parts: [
    [24, -120, ...rod(STEEL, "M24-60v-92l-8-6", 6)],
    [66, -110, [main, "M34-50V-140H86L106-92V-50Z"], [GLASS, "M46-128H79L93-94H46Z"]],
  ],
  front: [
    [
      -52,
      -72,
      [trim, box(-128, -102, 150, 58, 5)],
      [main, "M-114-92v38M-90-92v38M-16-92v38M8-92v38", 6],
    ],
    [80, -60, [main, "M34-88H108Q128-86 128-64V-34H34Z"], [GOLD, oval(120, -66, 8)]],
    [0, -36, [GUN, box(-130, -46, 264, 16, 6)]],
    wheel(-92, 25),
    wheel(-38, 25),
    wheel(80, 25),
  ],
  emblem: [-52, -75, 1.6],
  seats: [
    [-8, -74],
    [-56, -74],
    [-104, -74],
    [64, -54],
    [-32, -96],
    [-82, -96],
  ],
  rack: [70, -136],
  top: [62, -142],
  halfWidth: 132,
});

export const giantRobot: Mould = (palette, look) => {
  const { main, dark, trim } = palette;
  const leg = (x: number): Part => [
    x,
    -36,
    ...rod(IRON, `M${x}-70v50`, 20),
    [dark, box(x - 25, -28, 50, 28, 9)],
  ];
  const arm = (x: number): Part => [
    x * 0.9,
    -110,
    ...rod(IRON, `M${x * 0.7}-146 ${x}-110v24`, 20),
    [trim, oval(x, -76, 20) + oval(x * 0.8, -150, 19)],
  ];
  const gun: Part = [84, -174, [GUN, box(44, -188, 76, 30, 8)], [IRON, box(110, -193, 16, 40)]];
  return {
    parts: [
      leg(-29),
      leg(29),
      arm(-80),
      arm(80),
      [0, -116, [main, "M-58-166H58L46-66H-46Z"], [trim, box(-48, -80, 96, 16)]],
      [
        0,
        -192,
        ...rod(IRON, "M0-214v-14", 3),
        [STEEL, box(-34, -216, 68, 52, 12)],
        ...eye(palette, -13, -194, 9, GLOW),
        ...eye(palette, 15, -194, 9, GLOW),
        [INK, "M-12-175H14", 4],
      ],
      ...(look.big_ranged ? [gun] : []),
    ],
    emblem: [0, -122, 2.2],
    seats: [[-60, -146]],
    rack: [-80, -76],
    top: [0, -220],
    shows: "ranged",
    halfWidth: 128,
  };
};

export const MACHINES = {
  catapult,
  cannon,
  ship,
  spaceship,
  helicopter,
  truck,
  "giant robot": giantRobot,
};
