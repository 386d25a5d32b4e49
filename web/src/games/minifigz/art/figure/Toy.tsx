/** One toy with whoever rides it, standing on the origin and facing right. */

import type { ComponentChildren } from "preact";
import { CANNON, Gadget, MAUL } from "../gadgets";
import { isShield, isWorn, type Look } from "../look";
import { box, GOLD, type Shape, Shapes } from "../paint";
import { usePhoto } from "../photos";
import { paintOf, type SidePaint } from "../sides";
import { bodyOf, costumeOf, SIZES } from "../toys";
import type { Body, Part, Point } from "../toys/body";
import { paletteOf } from "../toys/palette";
import { Person, Slung } from "./Person";
import { CAPE, COIN, CROWN, Crest, Plate, WINGS } from "./tokens";

export type Rider = { look: Look; side: number; penny?: boolean; blocks?: number };

type ToyProps = { look: Look; side: number; seated?: boolean; flip?: boolean; riders?: Rider[] };

const RIDER_SCALE = 0.88;
const PENNANT: Shape[] = [[GOLD, "M10-22Q-40-44-78-20l14 14-10 20Q-30-4 10 10Z"]];

const shapesOf = (parts: Part[] = []) => parts.flatMap(([, , ...shapes]) => shapes);

/** Riders keep their own size, whatever the `scale` of what they sit on. */
function seat({ riders = [], side, flip }: ToyProps, seats: Point[], scale: number) {
  return riders
    .map((rider, place) => {
      const [x, y] = seats[place % seats.length];
      // With more riders than the drawing has seats, the rest pile up behind.
      const row = Math.floor(place / seats.length);
      const at = `translate(${x - 34 * row} ${y - 14 * row}) scale(${RIDER_SCALE / scale})`;
      const { blocks } = rider.look;
      const paint = rider.side === side ? undefined : paintOf(rider.side);
      return (
        <g key={place} transform={at}>
          <Toy look={rider.look} side={rider.side} flip={flip} seated />
          <Plate paint={paint} all={blocks} left={rider.blocks ?? blocks} y={-196} />
          {rider.penny && <Shapes of={COIN} transform="translate(-42 -120) scale(1.15)" />}
        </g>
      );
    })
    .reverse();
}

type ThingProps = { body: Body; look: Look; paint: SidePaint; children: ComponentChildren };

function Thing({ body, look, paint, children }: ThingProps) {
  const [x, y, size] = body.emblem;
  const rack = body.rack.join(" ");
  const plating = look.items.filter((item) => isWorn(item) || isShield(item));
  const lacks = (weapon: Body["shows"]) => body.shows !== weapon && body.shows !== "both";
  return (
    <>
      {look.flying && !body.winged && (
        <Shapes of={WINGS} transform={`translate(${x} ${y + 56}) scale(1.4)`} />
      )}
      {look.hero && <Shapes of={PENNANT} transform={`translate(${body.top.join(" ")})`} />}
      <Shapes of={shapesOf(body.parts)} />
      {look.big_melee && lacks("melee") && (
        <Shapes of={MAUL} transform={`translate(${rack}) scale(.8)`} />
      )}
      <Slung items={look.items.filter((item) => !plating.includes(item))} paint={paint} at={rack} />
      {children}
      <Shapes of={[...shapesOf(body.front), ...(body.passing ?? [])]} />
      {look.big_ranged && lacks("ranged") && (
        <Shapes of={CANNON} transform={`translate(${rack}) scale(.8)`} />
      )}
      {plating.map((item, place) => {
        const aside = (place % 2 ? 1 : -1) * (size * 11 + 24 + 12 * Math.floor(place / 2));
        const transform = `translate(${x + aside} ${y}) scale(.6)`;
        return <Gadget key={place} item={item} transform={transform} />;
      })}
      <Crest paint={paint} at={body.emblem} />
      {look.leader && <Shapes of={CROWN} transform={`translate(${body.top.join(" ")})`} />}
    </>
  );
}

function Drawn(props: ToyProps) {
  const { look, side, seated } = props;
  const palette = paletteOf(look, paintOf(side));
  const body = bodyOf(look, palette);
  const size = SIZES[look.body];
  if (body) {
    const scale = size.halfWidth / body.halfWidth;
    return (
      <g transform={`scale(${scale})`}>
        <Thing body={body} look={look} paint={palette.side}>
          {seat(props, body.seats, scale)}
        </Thing>
      </g>
    );
  }
  return (
    <g transform={`scale(${size.person})`}>
      {seat(props, [[-40, -66]], size.person)}
      <Person look={look} costume={costumeOf(look, palette)} palette={palette} seated={seated} />
    </g>
  );
}

/** The side of a photo of this figure. */
export const photoSize = ({ body }: Look) => 120 * SIZES[body].person ** 1.5;

/** A photo stands in a frame of its side's colour, with the figure's gadgets along its edges. */
function Photographed(props: ToyProps) {
  const { look, side, flip } = props;
  const url = usePhoto(look.photo);
  if (!url) return <Drawn {...props} />;
  const paint = paintOf(side);
  const size = photoSize(look);
  const edge = size / 2 + 8;
  return (
    <>
      {look.flying && <Shapes of={WINGS} transform={`scale(${size / 84})`} />}
      {look.hero && <Shapes of={CAPE} transform={`scale(${size / 72})`} />}
      {seat(props, [[0, 10 - size]], 1)}
      <path d={box(-edge, -2 * edge, 2 * edge, 2 * edge, 10)} fill={paint.colour} />
      <image
        href={url}
        x={-size / 2}
        y={-size - 8}
        width={size}
        height={size}
        preserveAspectRatio="xMidYMid slice"
        transform={flip ? "scale(-1 1)" : undefined}
      />
      {look.items.map((item, place) => {
        const x = place % 2 ? -edge : edge;
        const y = -22 - ((36 * Math.floor(place / 2)) % size);
        const transform = `translate(${x} ${y}) scale(.75)`;
        return <Gadget key={place} item={item} paint={paint} transform={transform} />;
      })}
      {look.leader && <Shapes of={CROWN} transform={`translate(0 ${-2 * edge})`} />}
    </>
  );
}

export function Toy(props: ToyProps) {
  return props.look.photo ? <Photographed {...props} /> : <Drawn {...props} />;
}
