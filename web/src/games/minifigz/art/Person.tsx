import { CANNON, Gadget, MAUL, pointsRight } from "./gadgets";
import { has, type ItemLook, isShield, isWorn, type Look } from "./look";
import {
  box,
  GLOW,
  GOLD,
  INK,
  IRON,
  oval,
  rod,
  type Shape,
  Shapes,
  SKIN,
  STEEL,
  WHITE,
} from "./paint";
import { Emblem, type SidePaint } from "./sides";

export const CROWN: Shape[] = [[GOLD, "M-17 4-21-20-9-10 0-25 9-10 21-20 17 4Z"]];
export const TUNIC = "M-22-76H22Q28-50 30-22H-30Q-28-50-22-76Z";

/** The head, with its middle on the origin. */
export function Head({ look, paint, fallen }: { look: Look; paint: SidePaint; fallen?: boolean }) {
  const face: Shape[] = fallen
    ? [[INK, "M-15 0l9 9m0-9-9 9M7 0l9 9m0-9-9 9M-4 18h9", 3]]
    : [
        [INK, "M-10 4v3M12 4v3", 7],
        [INK, "M-5 17q6 5 12 0", 3],
      ];
  const person: Shape[] = [
    [SKIN, oval(0, 0, 28)],
    [paint.hair, "M-28 2C-36-40 36-40 28 0Q20-6 14-15-4-4-28 2Z"],
  ];
  const robot: Shape[] = [
    ...rod(IRON, "M0-24v-12", 2),
    [IRON, box(-27, -24, 54, 51, 9)],
    [GLOW, box(-19, -4, 40, 17, 7)],
  ];
  return (
    <>
      <Shapes of={[...(look.fistproof ? robot : person), ...face]} />
      {!fallen && has(look, "helmet") && (
        <Gadget item={{ gadget: "helmet" }} transform="translate(0 -5)" />
      )}
      {look.kung_fu && (
        <Shapes
          of={[
            [WHITE, "M-26-12-52-22-46-10-54 2Z"],
            [WHITE, box(-29, -17, 58, 12)],
          ]}
        />
      )}
      {!fallen && look.leader && <Shapes of={CROWN} transform="translate(0 -30)" />}
    </>
  );
}

const TWO_HANDED = /huge|bow|rifle/;

/** Which gadget is in which hand. All the rest show over the shoulders. */
function holding(look: Look) {
  const carried = look.items.filter((item) => !isWorn(item));
  const weapons = carried.filter((item) => !isShield(item));
  const right = weapons[0];
  const spare = right && !TWO_HANDED.test(right.gadget) ? weapons[1] : undefined;
  const left = carried.find(isShield) ?? (TWO_HANDED.test(spare?.gadget ?? "") ? undefined : spare);
  return { right, left, slung: carried.filter((item) => item !== right && item !== left) };
}

/** The transform that sits a gadget in the hand. */
function gripOn(item: ItemLook): string {
  if (item.gadget === "bow") return "translate(10 0)";
  if (/rifle|crossbow/.test(item.gadget)) return "translate(-16 6) rotate(-16)";
  return pointsRight(item) ? "" : "rotate(9)";
}

function Arm({ item, paint, robot }: { item?: ItemLook; paint: SidePaint; robot: boolean }) {
  const hand: Shape[] = [[robot ? IRON : SKIN, oval(42, -46, 9)]];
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
      <Shapes of={hand} />
    </>
  );
}

/** Spare gadgets, fanned out behind whatever stands at the origin. */
export function Slung({ items, paint }: { items: ItemLook[]; paint: SidePaint }) {
  return (
    <>
      {items.map((item, place) => {
        const lean = (place % 2 ? 1 : -1) * (32 + 17 * Math.floor(place / 2));
        const upright = pointsRight(item) ? "translate(0 -28) rotate(-90)" : "";
        const lift = isShield(item) || isWorn(item) || item.gadget === "bow" ? 48 : 22;
        const transform = `rotate(${lean}) translate(0 ${-lift}) scale(.85) ${upright}`;
        return <Gadget key={place} item={item} paint={paint} transform={transform} />;
      })}
    </>
  );
}

type PersonProps = { look: Look; paint: SidePaint; seated?: boolean };

/** A minifig with its feet on the origin, facing right. */
export function Person({ look, paint, seated }: PersonProps) {
  const { right, left, slung } = holding(look);
  const armored = has(look, "armor");
  const legs = seated ? box(-6, -28, 22, 36, 8) : box(-24, -28, 22, 28, 7) + box(2, -28, 22, 28, 7);
  return (
    <>
      {look.hero && (
        <Shapes
          of={[
            [GOLD, "M-20-82H20Q44-50 52-6 26-16 0-8-34-18-68-2-50-54-20-82Z"],
            ["#c98a00", "M-38-44-46-18M36-34l3 14", 4],
          ]}
        />
      )}
      {look.big_melee && <Shapes of={MAUL} transform="translate(-22 -46) rotate(-20)" />}
      <g transform="translate(0 -72)">
        <Slung items={slung} paint={paint} />
      </g>
      <Shapes
        of={[
          [paint.dark, legs],
          ...rod(paint.colour, "M-20-68-40-48M20-68 40-48", 13),
          [paint.colour, TUNIC],
        ]}
      />
      {armored && (
        <Shapes
          of={[
            [STEEL, "M-23-76H23L28-32H-28Z"],
            [IRON, oval(-27, -70, 13, 11) + oval(27, -70, 13, 11)],
            [paint.colour, oval(0, -51, 16)],
          ]}
        />
      )}
      <Emblem paint={paint} y={-50} size={armored ? 1.05 : 1.45} />
      {look.kung_fu && <Shapes of={[[INK, "M-28-28H28M2-28l-8 14M4-28l9 13", 7]]} />}
      <g transform="translate(0 -101)">
        <Head look={look} paint={paint} />
      </g>
      <g transform="scale(-1 1)">
        <Arm item={left} paint={paint} robot={look.fistproof} />
      </g>
      <Arm item={right} paint={paint} robot={look.fistproof} />
      {look.big_ranged && <Shapes of={CANNON} transform="translate(34 20) scale(.9)" />}
    </>
  );
}
