import { BARK, box, GOLD, INK, oval, rod, WHITE, WOOD } from "../paint";
import { eye, type Mould, type Part, teeth } from "./body";
import type { Palette } from "./palette";

const MAW = "#8c1a2f";

const dragon: Mould = (palette, look) => {
  const { main, dark, trim } = palette;
  return {
    parts: [
      [10, -160, [dark, "M-4-100-22-170 6-226Q14-196 40-190 28-160 40-130Z"]],
      [
        -66,
        -160,
        [trim, "M0-96-34-216Q-92-224-142-172-112-174-106-142-80-152-68-118-44-128-34-92Z"],
        [dark, "M-34-212-104-146M-34-212-67-122", 4],
        ...rod(main, "M-4-98-34-216Q-92-224-140-174", 7),
      ],
      [
        -92,
        -56,
        [trim, "M-122-72-142-78-134-112-108-88Z"],
        [main, "M-40-88Q-76-54-100-56-116-60-116-82L-126-78Q-134-34-94-28-60-26-30-40Z"],
      ],
      [30, -24, [dark, "M14-50H42V-16L58-10V0H16Z"]],
      [
        0,
        -80,
        [main, "M-56-66Q-52-110 6-108 26-116 28-160L66-150Q60-120 62-86 58-32 0-30-54-30-56-66Z"],
        [trim, "M54-140H64Q60-116 62-86 58-36 10-31 48-62 46-100Z"],
        [INK, "M49-110H60M46-88H60M38-66l17 4", 3],
      ],
      [
        -22,
        -30,
        [main, "M-48-56q22-24 42 4l-8 34 20 8V0H-42l4-26q-16-14-10-30Z"],
        [WHITE, "M2-10 16 0H0Z"],
      ],
      [
        66,
        -170,
        [WHITE, "M36-182 14-216 52-194ZM54-194 46-226 70-194Z"],
        [MAW, "M62-166H106L98-146H60Z"],
        [
          main,
          "M26-168Q28-198 62-196L78-186 112-182Q122-170 112-162L68-160 102-146Q98-134 80-136 30-136 26-168Z",
        ],
        teeth(80, -162, 2, 9),
        ...eye(palette, 60, -177, 9, GOLD),
        [INK, "M106-174h1", 5],
      ],
    ],
    passing: look.big_ranged
      ? [
          ["#ff7a1a", "M104-154Q130-168 156-156L144-146 164-130 146-128 152-104Q112-116 104-154Z"],
          [GOLD, "M114-150 138-140M116-146l20 22", 8],
        ]
      : [],
    emblem: [14, -76, 1.5],
    seats: [[-18, -88]],
    rack: [-50, -70],
    top: [66, -198],
    shows: "both",
    winged: true,
    halfWidth: 140,
  };
};

export const dinosaur: Mould = (palette) => {
  const { main, dark, trim } = palette;
  return {
    parts: [
      [30, -30, [dark, "M8-60h34l-4 42 22 6V0H8Z"]],
      [-88, -64, [main, "M-138-84Q-84-70-56-100L-30-40Q-108-36-138-84Z"]],
      [-40, -130, [trim, "M-80-80l-4-24 20 6 0-28 20 8 2-28 22 4-2-30 20 2V-80Z"]],
      [
        0,
        -90,
        [main, "M-62-94Q-14-126 0-176L54-150V-116Q66-42 0-36-66-32-62-94Z"],
        [trim, "M-42-88l10 12M-26-104l12 12M-12-122l12 8", 7],
        ...rod(main, "M44-94l24 6 4 10", 9),
      ],
      [-20, -36, [main, "M-46-62q22-26 42 4l-6 38 24 8V0H-40l4-30q-16-14-10-32Z"]],
      [
        58,
        -170,
        [MAW, "M44-170H104L98-134H44Z"],
        teeth(56, -168, 5, 15),
        teeth(62, -138, 3, -12),
        [main, "M0-180q8-40 46-38l52 6q24 4 22 44H50q-4 22 8 28l48 4q0 20-26 20H46Q-2-126 0-180Z"],
        ...eye(palette, 44, -194, 11),
        [INK, "M104-196h1", 8],
      ],
    ],
    emblem: [16, -92, 1.7],
    seats: [[-42, -90]],
    rack: [-24, -104],
    top: [44, -218],
    shows: "melee",
    halfWidth: 136,
  };
};

const troll: Mould = (palette, look) => {
  const { main, dark, trim } = palette;
  const leg = (x: number): Part => [x + 20, -26, [dark, `M${x}-56h36v38q16 2 14 18H${x}Z`]];
  const club: Part = [
    100,
    -130,
    [WHITE, "M126-176l18 2-16 14ZM92-188l-14-8 12 24Z"],
    [WOOD, "M78-62 90-184Q112-216 132-180L94-58Z"],
    [BARK, "M106-176l-2 16M112-146l-4 12", 4],
  ];
  return {
    parts: [
      leg(-46),
      leg(8),
      [-70, -100, ...rod(main, "M-46-144Q-86-126-82-76", 26), [main, oval(-82, -62, 21)]],
      ...(look.big_melee ? [club] : []),
      [70, -110, ...rod(main, "M46-144Q68-120 80-94", 26), [main, oval(88, -84, 20)]],
      [
        0,
        -100,
        [main, "M-54-150Q0-186 54-150 72-90 54-60H-54Q-72-90-54-150Z"],
        [trim, "M-50-154-30-164 58-78 52-36 32-46 16-28-2-44-22-30-36-46-54-38-60-78H24Z"],
      ],
      [
        10,
        -176,
        [main, oval(-30, -182, 12) + oval(50, -182, 12)],
        [BARK, "M-8-206-10-226 4-216 12-232 20-214 32-222 28-204Z"],
        [main, "M-24-186Q-20-212 10-212T44-186Q62-138 10-138T-24-186Z"],
        ...eye(palette, -3, -187, 8),
        ...eye(palette, 25, -187, 8),
        [INK, "M-14-199l18 5M36-199l-18 5M-12-154H34", 5],
        [WHITE, "M-14-154-14-174-2-154ZM36-154 36-174 24-154Z"],
        [dark, oval(12, -172, 10, 9)],
      ],
    ],
    emblem: [0, -62, 1.4],
    seats: [[-56, -136]],
    rack: [-82, -62],
    top: [10, -214],
    shows: "melee",
    halfWidth: 128,
  };
};

const wolf: Mould = (palette) => {
  const { main, dark, trim } = palette;
  const leg = (x: number, fur: string): Part => [
    x + 8,
    -22,
    [fur, `M${x}-50h20l-5 38 10 4v8H${x}Z`],
  ];
  return {
    parts: [
      [
        -76,
        -76,
        [main, "M-48-72Q-70-80-84-112-108-76-78-58L-50-54Z"],
        [WHITE, "M-85-100-90-86", 7],
      ],
      leg(-32, dark),
      leg(32, dark),
      leg(-54, main),
      leg(12, main),
      [
        -4,
        -62,
        [main, "M-56-60Q-56-84-24-82L4-86 8-98 20-94 30-106 58-74 50-58 48-44 38-46 30-34-44-40Z"],
        [trim, "M24-102 58-72 50-60 14-92Z"],
      ],
      [
        60,
        -100,
        [dark, "M50-118 62-142 70-112Z"],
        [WHITE, "M56-88H92L86-74 58-72Z"],
        [main, "M26-98 32-114 34-142 54-120Q68-120 74-108L102-102Q102-88 88-88H66L50-74Z"],
        teeth(68, -88, 2, 9),
        ...eye(palette, 59, -105, 7, GOLD),
        [INK, "M100-101h0", 11],
      ],
    ],
    emblem: [-22, -60, 1.1],
    seats: [[-14, -58]],
    rack: [-10, -80],
    top: [52, -126],
    shows: "melee",
    halfWidth: 98,
  };
};

const spider: Mould = (palette) => {
  const { main, trim } = palette;
  const leg = (knee: number, high: number, foot: number): Part => [
    knee,
    high / 2,
    ...rod(main, `M${knee / 4}-46 ${knee} ${high} ${foot}-3`, 6),
  ];
  return {
    parts: [
      leg(-78, -84, -100),
      leg(82, -92, 102),
      leg(-62, -58, -74),
      leg(68, -66, 80),
      leg(-40, -40, -48),
      leg(52, -40, 58),
      leg(-16, -30, -22),
      leg(8, -30, 6),
      [
        -22,
        -76,
        [main, oval(-22, -76, 46, 40)],
        [trim, "M-54-94q-6 18 2 36M-38-106q14-6 30 0M8-96q8 14 4 24", 8],
      ],
      [
        32,
        -52,
        [WHITE, "M18-34 24-12 32-32ZM36-32 44-12 50-36Z"],
        [main, oval(32, -54, 29, 26)],
        ...eye(palette, 23, -54, 9),
        ...eye(palette, 44, -54, 9),
        [GOLD, "M20-70h0M33-72h0M45-70h0", 6],
      ],
    ],
    emblem: [-24, -78, 1.3],
    seats: [[-22, -94]],
    rack: [-22, -100],
    top: [34, -80],
    shows: "melee",
    halfWidth: 102,
  };
};

const shark: Mould = (palette) => {
  const { main, dark, trim } = palette;
  return {
    parts: [
      [-84, -66, [trim, "M-60-62Q-78-100-106-112L-90-64-102-26Q-76-36-60-54Z"]],
      [-4, -108, [trim, "M-26-84Q-18-110-24-136 12-122 22-88Z"]],
      [
        -20,
        -60,
        [main, "M-74-60Q-36-98 30-96V-24Q-36-22-74-60Z"],
        [WHITE, "M-34-40Q-6-30 24-32", 9],
      ],
      [-4, -24, [dark, "M-6-44-26-6Q10-14 20-42Z"]],
      [
        62,
        -60,
        [MAW, "M44-66H96L84-36H44Z"],
        teeth(56, -64, 3, 12),
        teeth(58, -38, 2, -11),
        [main, "M26-96Q78-96 108-72L100-63H54Q44-50 56-39L88-38Q70-22 26-24"],
        [INK, "M28-70q-4 10 0 20M37-70q-4 10 0 20", 3],
        ...eye(palette, 66, -78, 7),
      ],
    ],
    passing: [["#4db4ee", "M-70 2q8-22 24-12 12-14 26-2 16-12 30 0 16-12 30 0 20-10 30 14Z"]],
    emblem: [-22, -64, 1.1],
    seats: [[-38, -62]],
    rack: [10, -90],
    top: [56, -94],
    shows: "melee",
    halfWidth: 104,
  };
};

export function pony(palette: Palette, x: number): Part[] {
  const { main, dark, trim } = palette;
  return [
    [x - 70, -54, ...rod(BARK, `M${x - 54}-72q-24 2-22 40`, 11)],
    ...[-50, -30, 14, 34].map(
      (leg): Part => [x + leg + 8, -22, [dark, box(x + leg, -44, 16, 44, 5)]],
    ),
    [x - 6, -62, [main, box(x - 60, -86, 114, 48, 23)], [trim, box(x - 40, -88, 58, 50, 9)]],
    [
      x + 54,
      -104,
      [BARK, `M${x + 14}-84q6-44 42-52l4 14-22 44Z`],
      [main, `M${x + 22}-80q8-34 26-44l4-16 11 14q20 8 30 30 2 14-14 14l-18-6-7 24`],
      ...eye(palette, x + 65, -110, 5),
    ],
  ];
}

export const BEASTS = { dragon, dinosaur, troll, wolf, spider, shark };
