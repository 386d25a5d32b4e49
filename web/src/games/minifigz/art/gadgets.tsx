import { type ItemLook, isShield, isWorn } from "./look";
import {
  BARK,
  box,
  GLASS,
  GLOW,
  GOLD,
  GUN,
  INK,
  Inked,
  IRON,
  oval,
  rod,
  type Shape,
  Shapes,
  STEEL,
  WHITE,
  WOOD,
} from "./paint";
import { Emblem, type SidePaint } from "./sides";

const YEW = "#e0a45a";

const blade = (length: number, half: number): Shape[] => [
  [BARK, box(-5, -12, 10, 28)],
  [STEEL, `M${-half}-14V${14 - length}L0 ${-length} ${half} ${14 - length}V-14Z`],
  [GOLD, box(-half - 8, -19, 2 * half + 16, 9)],
];
const shaft = (length: number, below = 18) => rod(WOOD, `M0 ${below}V${-length}`, 6);

// The grip is at the origin. Melee weapons point up, and guns to the right.
const DRAWINGS: Record<string, Shape[]> = {
  "makeshift weapon": [
    [WOOD, "M-5 14-13-48Q0-72 14-48L5 14Z"],
    [BARK, "M-3-42v8M4-28v6", 3],
  ],
  brick: [
    ["#c65a3b", box(-18, -32, 42, 26)],
    [BARK, "M-8-22h5M9-16h6", 3],
  ],
  rock: [[IRON, "M-18-10-14-30 4-38 22-26 21-8 2-2Z"]],
  "frying pan": [...rod(GUN, "M0 12V-26", 6), [GUN, oval(0, -46, 23)], [IRON, oval(0, -46, 14)]],
  "stop sign": [
    ...rod(IRON, "M0 30V-50", 5),
    ["#d92f2f", "M-10-94h20l14 14v20L10-46h-20l-14-14v-20Z"],
    [WHITE, "M-13-70h26", 7],
  ],
  "small weapon": blade(58, 7),
  dagger: blade(46, 6),
  knife: [
    [BARK, box(-5, -12, 10, 28)],
    [STEEL, "M-6-12V-52Q12-40 10-12Z"],
  ],
  cutlass: [
    [STEEL, "M-6-12Q-2-42-12-68 18-52 8-12Z"],
    [GOLD, "M-12-16h24Q24 4 4 16H-4Z"],
  ],
  hatchet: [...shaft(44), [STEEL, "M-6-46H6L26-54Q32-38 26-22L6-32H-6Z"]],
  "large weapon": blade(100, 8),
  axe: [...shaft(84, 26), [STEEL, "M-10-80H6L28-98Q46-70 28-44L6-62H-10Z"]],
  spear: [...shaft(84, 44), [STEEL, "M0-120Q20-92 0-78-20-92 0-120Z"]],
  "huge weapon": [
    ...shaft(118, 46),
    [STEEL, "M0-152 8-122 30-132Q46-104 30-80L6-96H-6L-28-106-8-120Z"],
  ],
  lance: [
    [BARK, box(-5, -10, 10, 44)],
    [WHITE, "M-11-16 0-156 11-16Z"],
    ["#d92f2f", "M-6-40 6-48M-4-70 4-76M-2-100 2-103", 7],
    [STEEL, "M-19-8 0-30 19-8Z"],
  ],
  lightsword: [
    ["#5ff2ff66", "M0-22V-96", 26],
    ...rod(GLOW, "M0-18V-96", 10),
    [WHITE, "M0-20V-94", 4],
    [IRON, box(-7, -20, 14, 36)],
  ],
  bow: [
    ...rod(YEW, "M-12-54Q44 0-12 54", 8),
    [WHITE, "M-13-50V50", 3],
    [INK, "M-13 0H34", 4],
    [STEEL, "M30-9 46 0 30 9Z"],
  ],
  crossbow: [
    [WOOD, box(-22, -13, 68, 13)],
    [INK, "M22-40-2-7 22 27", 3],
    ...rod(IRON, "M22-40Q54-7 22 27", 6),
    [STEEL, "M44-14 60-7 44 0Z"],
  ],
  pistol: [
    [BARK, "M-6-14H8L4 14H-11Z"],
    [GUN, "M-8-26H40v12H14v7H-8Z"],
    [STEEL, "M0-20h8", 3],
  ],
  rifle: [
    [GUN, box(0, -21, 74, 10)],
    [WOOD, "M-46-14-10-18H42V-5H-8L-44 10Z"],
    [INK, "M68-22v-5", 4],
  ],
  "laser pistol": [
    [GUN, "M-6-14H8L4 14H-11Z"],
    [GLOW, oval(40, -19, 8)],
    [WHITE, "M-12-19Q-6-38 32-24v10Q-6-2-12-19Z"],
    ["#ff4fa3", "M10-25v12", 5],
  ],
  wand: [
    ...rod(BARK, "M-6 4 30-26", 4),
    [GOLD, "M36-50l5 11 12 1-9 9 3 12-11-6-11 6 3-12-9-9 12-1Z"],
  ],
  "laser rifle": [
    [GLOW, box(40, -20, 36, 11, 5)],
    [WHITE, "M-42-20H-8l6-8H40l10 8v10L36-2H-8L-38 6Z"],
    ["#ff4fa3", "M6-15H32", 6],
  ],
  shield: [[STEEL, "M-25-28Q0-36 25-28V2Q22 24 0 35-22 24-25 2Z"]],
  "riot shield": [
    [GUN, box(-23, -44, 46, 86, 8)],
    [GLASS, box(-15, -35, 30, 15)],
  ],
  "force shield": [
    ["#5ff2ffbb", "M0-42 31-22V22L0 42-31 22V-22Z"],
    [WHITE, "M0-33 23-18V18L0 33-23 18V-18Z", 3],
  ],
  armor: [
    [STEEL, "M-24-24H-10Q0-14 10-24H24L27 24H-27Z"],
    [IRON, oval(-26, -18, 12, 10) + oval(26, -18, 12, 10)],
  ],
  helmet: [
    [STEEL, "M-31 20V0a31 31 0 0 1 62 0V20H21V2H5v12H-5V2H-21V20Z"],
    [IRON, "M0-29V-4", 6],
  ],
};

export const CANNON: Shape[] = [
  [GUN, "M-34-30Q-46-50-24-58L44-72l4 24L-16-22Z"],
  [IRON, "M38-76l12-2 6 32-12 2Z"],
  [WOOD, oval(-4, -20, 20)],
  [BARK, "M-22-20h36M-4-38v36", 4],
];

export const MAUL: Shape[] = [
  ...rod(BARK, "M0 30V-80", 9),
  [
    STEEL,
    "M0-142 9-124 28-126 23-108 37-96 20-88 18-70 0-78-18-70-20-88-37-96-23-108-28-126-9-124Z",
  ],
  [GUN, oval(0, -102, 21)],
];

type GadgetProps = { item: ItemLook; paint?: SidePaint; transform?: string };

export function Gadget({ item, paint, transform }: GadgetProps) {
  const shapes = DRAWINGS[item.called ?? ""] ?? DRAWINGS[item.gadget] ?? [];
  return (
    <g transform={transform}>
      <Shapes of={shapes} />
      {paint && isShield(item) && (
        <>
          <path d={oval(0, 2, 16)} fill={paint.colour} stroke-width="2" />
          <Emblem paint={paint} y={2} size={1.05} />
        </>
      )}
    </g>
  );
}

export const pointsRight = (item: ItemLook) => /pistol|rifle|crossbow/.test(item.gadget);

/** Lays a gadget with its middle on the origin. */
function centred(item: ItemLook) {
  if (isWorn(item)) return "scale(1.25)";
  if (isShield(item) || item.gadget === "bow") return "";
  if (item.gadget.endsWith("pistol")) return "rotate(-20) scale(1.4) translate(-15 10)";
  if (pointsRight(item)) return "rotate(-20) translate(-15 10)";
  if (/huge|lance/.test(item.gadget)) return "rotate(45) scale(.72) translate(0 54)";
  return `rotate(45) translate(0 ${/large|light/.test(item.gadget) ? 40 : 22})`;
}

/** A dropped or thrown gadget, in inches. */
export function GroundItem(item: ItemLook) {
  return (
    <Inked>
      <circle r="34" fill={WHITE} fill-opacity=".55" stroke-width="2" stroke-dasharray="5 7" />
      <Gadget item={item} transform={`scale(.72) ${centred(item)}`} />
    </Inked>
  );
}

export function GadgetIcon({ size = "2.25rem", ...item }: ItemLook & { size?: string }) {
  return (
    <svg viewBox="-.62 -.62 1.24 1.24" style={{ width: size, height: size }} aria-hidden="true">
      <circle r=".62" fill="#e9edd9" />
      <Inked>
        <Gadget item={item} transform={`scale(.9) ${centred(item)}`} />
      </Inked>
    </svg>
  );
}
