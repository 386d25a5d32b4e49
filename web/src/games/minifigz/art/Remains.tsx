import { Gadget } from "./gadgets";
import { has, type Look } from "./look";
import { Head, TUNIC } from "./Person";
import { box, GOLD, GUN, Inked, IRON, oval, type Shape, Shapes, SKIN, STEEL, WOOD } from "./paint";
import { Emblem, paintOf, type SidePaint } from "./sides";

/**
 * Numbers from 0 to 1, so that the same figure always falls apart the same way, on every screen.
 */
function seededRandom(seed: number | string) {
  let state = [...String(seed)].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 65521, 7);
  return () => {
    state = (state * 75 + 74) % 65537;
    return state / 65537;
  };
}

/** A leg or a wheel of anything but a minifig. */
function limbOf(look: Look, paint: SidePaint): Shape[] {
  if (look.body.startsWith("horse")) return [[WOOD, box(-8, -24, 16, 48, 5)]];
  if (look.body === "big fig") return [[paint.dark, box(-16, -30, 32, 60, 10)]];
  return [
    [GUN, oval(0, 0, 25)],
    [STEEL, oval(0, 0, 10)],
  ];
}

function sizeOf({ body }: Look): number {
  if (body === "minifig") return 0.62;
  return body === "horse" || body === "cycle" ? 0.75 : 1.05;
}

function piecesOf(look: Look, paint: SidePaint) {
  const piece = (...shapes: Shape[]) => <Shapes of={shapes} />;
  const panel = (path: string, y: number) => (
    <g transform={`translate(0 ${-y})`}>
      <path d={path} fill={paint.colour} />
      <Emblem paint={paint} y={y} size={1.3} />
    </g>
  );
  if (look.body === "minifig") {
    const leg = piece([paint.dark, box(-11, -16, 22, 32, 7)]);
    return [
      look.hero && piece([GOLD, "M-16-34H16L42 30Q0 16-42 30Z"]),
      panel(TUNIC, -50),
      leg,
      piece([paint.colour, box(-8, -20, 16, 34, 7)], [SKIN, oval(0, 16, 9)]),
      <Head key="head" look={look} paint={paint} fallen />,
      has(look, "helmet") && <Gadget item={{ gadget: "helmet" }} />,
      leg,
    ];
  }
  const animal = look.body.startsWith("horse");
  const limb = piece(...limbOf(look, paint));
  const hulk = animal
    ? piece(["#c98a4f", box(-44, -22, 88, 44, 20)])
    : piece([IRON, "M-40-22H30l12 18-16 8 10 18H-40Z"]);
  return [
    hulk,
    limb,
    panel(box(-32, -24, 64, 48, 8), 0),
    limb,
    piece([paint.dark, box(-14, -9, 28, 18)]),
    limb,
  ];
}

type RemainsProps = { look: Look; side: number; seed?: number | string };

/** What is left of a figure, in inches. Faded, so that nobody takes it for one still standing. */
export function Remains({ look, side, seed = 0 }: RemainsProps) {
  const random = seededRandom(seed);
  const pieces = piecesOf(look, paintOf(side)).filter(Boolean);
  const start = random() * 360;
  return (
    <Inked>
      <g opacity=".62" transform={`scale(${sizeOf(look)})`}>
        {pieces.map((piece, place) => {
          const bearing = start + (place * 360) / pieces.length + random() * 24;
          const thrown = `rotate(${bearing}) translate(${36 + random() * 34}) rotate(${random() * 360})`;
          return (
            <g key={place} transform={thrown}>
              {piece}
            </g>
          );
        })}
      </g>
    </Inked>
  );
}
