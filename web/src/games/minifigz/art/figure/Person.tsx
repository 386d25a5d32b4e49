import { CANNON, Gadget, MAUL, pointsRight } from "../gadgets";
import { has, type ItemLook, isShield, isWorn, type Look } from "../look";
import { box, INK, IRON, oval, rod, type Shape, Shapes, SKIN, STEEL, WHITE } from "../paint";
import type { SidePaint } from "../sides";
import { type Costume, fringe, SKULL, TUNIC } from "../toys/costume";
import type { Palette } from "../toys/palette";
import { CAPE, CROWN, Crest, WINGS } from "./tokens";

const EYES: Shape[] = [[INK, "M-10 4v3M12 4v3", 7]];
const SMILE: Shape[] = [[INK, "M-5 17q6 5 12 0", 3]];
const CROSSED_EYES: Shape[] = [[INK, "M-16-3l11 11m0-11-11 11M7-3l11 11m0-11L7 8", 4]];
const TONGUE: Shape[] = [
  ["#f0708a", "M0 17v7q5 7 10 0v-7"],
  [INK, "M-7 17h19", 3],
];
const HEADBAND: Shape[] = [
  [WHITE, "M-26-12-52-22-46-10-54 2Z"],
  [WHITE, box(-29, -17, 58, 12)],
];
const BREASTPLATE: Shape[] = [
  [STEEL, "M-23-74Q0-68 23-74L28-32H-28Z"],
  [IRON, oval(-27, -70, 13, 11) + oval(27, -70, 13, 11)],
];

/** With its middle on the origin, and no hat. */
export function bareHead(costume: Costume, { side, fallen }: Palette): Shape[] {
  return [
    ...(costume.head ?? [[SKIN, SKULL], fringe(side.hair)]),
    ...(fallen ? CROSSED_EYES : (costume.eyes ?? EYES)),
    ...(costume.mouth ?? (fallen ? TONGUE : SMILE)),
  ];
}

export const trunkOf = (costume: Costume, { main }: Palette): Shape[] => [
  ...(costume.trunk ?? [[costume.tunic ?? main, TUNIC]]),
  ...(costume.chest ?? []),
];

export const sleeve = (costume: Costume, { main }: Palette, path: string) =>
  rod(costume.sleeves ?? main, path, costume.spindly ? 6 : 13);

type Dressed = { look: Look; costume: Costume; palette: Palette };

function Head({ look, costume, palette }: Dressed) {
  const helmeted = has(look, "helmet");
  const { crownAt = -30, helmet, hat = [] } = costume;
  const headband = look.kung_fu && look.like !== "ninja" ? HEADBAND : [];
  return (
    <g transform="translate(0 -101)">
      <Shapes of={bareHead(costume, palette)} />
      {helmeted && !helmet && <Gadget item={{ gadget: "helmet" }} transform="translate(0 -5)" />}
      <Shapes of={[...((helmeted && helmet) || hat), ...headband]} />
      {look.leader && crownAt !== null && (
        <Shapes of={CROWN} transform={`translate(0 ${crownAt}) scale(${hat.length ? 0.75 : 1})`} />
      )}
    </g>
  );
}

const TWO_HANDED = /huge|bow|rifle/;

/** Which gadget is in which hand. All the rest show over the shoulders. */
function holding(look: Look, handsFull: boolean) {
  const carried = look.items.filter((item) => !isWorn(item));
  const weapons = carried.filter((item) => !isShield(item));
  const right = handsFull ? undefined : weapons.shift();
  const spare = TWO_HANDED.test(right?.gadget ?? "") ? undefined : weapons[0];
  const left = carried.find(isShield) ?? (TWO_HANDED.test(spare?.gadget ?? "") ? undefined : spare);
  return { right, left, slung: carried.filter((item) => item !== right && item !== left) };
}

/** The transform that sits a gadget in the hand. */
function gripOn(item: ItemLook): string | undefined {
  if (item.gadget === "bow") return "translate(10 0)";
  if (/rifle|crossbow/.test(item.gadget)) return "translate(-16 6) rotate(-16)";
  return pointsRight(item) ? undefined : "rotate(9)";
}

function Hand({ item, paint, skin }: { item?: ItemLook; paint: SidePaint; skin: string }) {
  if (item && isShield(item)) {
    return <Gadget item={item} paint={paint} transform="translate(40 -46)" />;
  }
  return (
    <>
      {item && (
        <g transform="translate(42 -46)">
          <g class="fz-held">
            <Gadget item={item} transform={gripOn(item)} />
          </g>
        </g>
      )}
      <path d={oval(42, -46, 9)} fill={skin} />
    </>
  );
}

/** Spare gadgets, fanned out from a point. */
export function Slung({ items, paint, at }: { items: ItemLook[]; paint: SidePaint; at: string }) {
  return (
    <>
      {items.map((item, place) => {
        const lean = (place % 2 ? 1 : -1) * (40 + 17 * Math.floor(place / 2));
        const upright = pointsRight(item) ? "translate(0 -28) rotate(-90)" : "";
        const lift = isShield(item) || isWorn(item) || item.gadget === "bow" ? 48 : 26;
        const transform = `translate(${at}) rotate(${lean}) translate(0 ${-lift}) scale(.85) ${upright}`;
        return <Gadget key={place} item={item} paint={paint} transform={transform} />;
      })}
    </>
  );
}

/** A minifig with its feet on the origin, facing right. */
export function Person({ look, costume, palette, seated }: Dressed & { seated?: boolean }) {
  const paint = palette.side;
  const big = (look.big_melee || look.big_ranged) && costume.big;
  const { right, left, slung } = holding(look, !!big);
  const armored = has(look, "armor");
  const skin = costume.skin ?? SKIN;
  const legs = seated ? box(-6, -28, 22, 36, 8) : box(-24, -28, 22, 28, 7) + box(2, -28, 22, 28, 7);
  const behind = [
    ...(look.flying ? (costume.flight ?? WINGS) : []),
    ...(look.hero ? CAPE : []),
    ...(costume.back ?? []),
  ];
  return (
    <>
      <Shapes of={behind} />
      {look.big_melee && !big && <Shapes of={MAUL} transform="translate(-22 -46) rotate(-20)" />}
      <Slung items={slung} paint={paint} at="0 -72" />
      <Shapes
        of={[
          ...(costume.skirt ?? [[costume.trousers ?? palette.dark, legs]]),
          ...sleeve(costume, palette, "M-20-68-40-48M20-68 40-48"),
          ...trunkOf(costume, palette),
        ]}
      />
      <Head {...{ look, costume, palette }} />
      {armored && <Shapes of={BREASTPLATE} />}
      {(armored || !costume.chest) && <Crest paint={paint} at={[0, -50, 1.05]} />}
      {look.kung_fu && <Shapes of={[[INK, "M-28-28H28M2-28l-8 14M4-28l9 13", 7]]} />}
      <g transform="scale(-1 1)">
        <Hand item={left} paint={paint} skin={skin} />
      </g>
      {big && <Shapes of={big} transform="translate(42 -46)" />}
      <Hand item={right} paint={paint} skin={skin} />
      {look.big_ranged && !big && <Shapes of={CANNON} transform="translate(34 20) scale(.9)" />}
    </>
  );
}
