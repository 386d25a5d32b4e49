/** What is left of a toy: its own parts, flung about where it fell. */

import type { ComponentChildren } from "preact";
import { Gadget } from "../gadgets";
import { has, type Look } from "../look";
import { box, GOLD, Inked, oval, rod, type Shape, Shapes, SKIN, WHITE } from "../paint";
import { usePhoto } from "../photos";
import { paintOf } from "../sides";
import { bodyOf, costumeOf, SIZES } from "../toys";
import { star } from "../toys/costume";
import { type Palette, paletteOf } from "../toys/palette";
import { bareHead, sleeve, trunkOf } from "./Person";
import { photoSize } from "./Toy";
import { CROWN, Crest } from "./tokens";

export type RemainsProps = { look: Look; side: number; seed?: number | string };

/** Each piece has its middle on the origin. `spread` is how far they fly, before `scale`. */
type Wreck = { pieces: ComponentChildren[]; scale: number; spread: number };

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

const piece = (shapes: Shape[] | undefined, x = 0, y = 0) =>
  !!shapes?.length && <Shapes of={shapes} transform={`translate(${-x} ${-y})`} />;

const bone = (colour: string): Shape[] => rod(colour, "M-18 0H18M-22-5l4 5-4 5M22-5l-4 5 4 5", 8);

function personsWreck(look: Look, palette: Palette): Wreck {
  const costume = costumeOf(look, palette);
  const helmeted = has(look, "helmet");
  const arm: Shape[] = [
    ...sleeve(costume, palette, "M-16 6 0-4 14 0"),
    [costume.skin ?? SKIN, oval(20, 2, 9)],
  ];
  const leg: Shape[] = [[costume.trousers ?? palette.dark, "M-11-20H11V6h9V20H-11Z"]];
  const bony = look.like === "skeleton";
  const limb = bony ? bone(palette.main) : leg;
  const pieces = [
    piece(trunkOf(costume, palette), 0, -50),
    costume.skirt && !bony ? piece(costume.skirt, 0, -20) : piece(limb),
    piece((helmeted && costume.helmet) || costume.hat, 0, -24),
    piece(arm),
    piece(bareHead(costume, palette)),
    helmeted && !costume.helmet && <Gadget item={{ gadget: "helmet" }} />,
    (bony || !costume.skirt) && piece(limb),
    look.leader && costume.crownAt !== null && piece(CROWN, 0, -10),
    piece(bony ? limb : arm),
  ];
  return { pieces, scale: SIZES[look.body].person, spread: 84 };
}

function drawnWreck(look: Look, palette: Palette): Wreck {
  const body = bodyOf(look, palette);
  if (!body) return personsWreck(look, palette);
  const parts = [...body.parts, ...(body.front ?? [])];
  return {
    pieces: parts.map(([x, y, ...shapes]) => piece(shapes, x, y)),
    scale: (0.88 * SIZES[look.body].halfWidth) / body.halfWidth,
    spread: body.halfWidth * 1.05,
  };
}

/** A photo is torn in four. */
function tornPhoto(look: Look, url: string, frame: string): Wreck {
  const pieces = ["0 0", "1 0", "1 1", "0 1"].map((corner) => (
    <g key={corner}>
      <path d={box(-30, -30, 60, 60, 5)} fill={frame} />
      <svg x="-26" y="-26" width="52" height="52" viewBox={`${corner} 1 1`} aria-hidden="true">
        <image href={url} width="2" height="2" preserveAspectRatio="xMidYMid slice" />
      </svg>
    </g>
  ));
  return { pieces, scale: photoSize(look) / 110, spread: 72 };
}

/** In inches. It is paler than the living, and a tap goes through it. */
export default function Remains({ look, side, seed = 0 }: RemainsProps) {
  const random = seededRandom(seed);
  const paint = paintOf(side);
  const url = usePhoto(look.photo);
  const wreck = url
    ? tornPhoto(look, url, paint.colour)
    : drawnWreck(look, paletteOf(look, paint, true));
  const { scale, spread } = wreck;
  const pieces = wreck.pieces.filter(Boolean);
  const start = random() * 360;
  return (
    <Inked>
      <g class="fz-remains fz-stature is-bulky" opacity=".9" pointer-events="none">
        <g transform={`scale(${scale})`}>
          <path
            d={star(0, 0, spread * 1.15)}
            transform={`rotate(${start})`}
            fill={WHITE}
            fill-opacity=".35"
            stroke="none"
          />
          <Crest paint={paint} at={[0, 0, 0.9 / scale]} />
          {pieces.map((each, place) => {
            const bearing = start + (place * 360) / pieces.length + random() * 20;
            const far = spread * (0.65 + random() * 0.4);
            // Never quite upright, so that a head on the ground is not taken for a figure.
            const tilt = (place % 2 ? 1 : -1) * (30 + random() * 70);
            return (
              <g
                key={place}
                transform={`rotate(${bearing}) translate(${far}) rotate(${tilt - bearing})`}
              >
                {each}
              </g>
            );
          })}
          <path
            d={star(spread * 0.9, -spread * 0.8, 12) + star(-spread, spread * 0.7, 10)}
            fill={GOLD}
            stroke-width="3"
          />
        </g>
      </g>
    </Inked>
  );
}
