import { clamp, cx } from "@shell";
import { type Body, bodyOf } from "./bodies";
import { CANNON, Gadget, MAUL } from "./gadgets";
import { isShield, isWorn, type Look } from "./look";
import { CROWN, Person, Slung } from "./Person";
import { box, GOLD, INK, Inked, oval, type Shape, Shapes, WHITE } from "./paint";
import { Emblem, paintOf, type SidePaint } from "./sides";

type Rider = { look: Look; side: number; penny?: boolean; blocks?: number };

type FigureProps = {
  look: Look;
  side: number;
  /** Blocks left; all of them if not given. */
  blocks?: number;
  penny?: boolean;
  /** Drawn seated and without a base, for a caller that places a rider itself. */
  riding?: boolean;
  /** Facing left. */
  flip?: boolean;
  /** Of the base, in inches. */
  radius?: number;
  riders?: Rider[];
  /** Seen from the side, as on a card, rather than on a field seen from above. */
  shelved?: boolean;
};

const HORSE: Look = {
  body: "horse",
  mounted: false,
  items: [],
  big_melee: false,
  big_ranged: false,
  blocks: 1,
  hero: false,
  leader: false,
  kung_fu: false,
  fistproof: false,
};
/** Half the width of a base that is larger than a horse's. */
const BULKY = 100;
const RIDER_SCALE = 0.82;
const BLOCKS_IN_A_ROW = 6;

const COIN: Shape[] = [
  [WHITE, oval(0, 0, 23), 10],
  ["#f0954e", oval(0, 0, 22)],
  ["#8f4a1c", `${oval(0, 0, 14)}M-3-4 1-7V7`, 3.5],
];

/** A lost block is hollow and struck through. */
function Blocks({ all, left, y }: { all: number; left: number; y: number }) {
  if (all < 2) return null;
  const across = Math.min(all, BLOCKS_IN_A_ROW);
  const shapes = Array.from({ length: all }, (_, place): Shape[] => {
    const x = ((place % across) - across / 2) * 24;
    const top = y + Math.floor(place / across) * 22;
    const block: Shape = [place < left ? "#7ee06a" : INK, box(x, top, 24, 22, 4)];
    return place < left ? [block] : [block, [WHITE, `M${x + 8} ${top + 7}l8 8m0-8-8 8`, 3]];
  });
  return <Shapes of={shapes.flat()} />;
}

type MountProps = { body: Body; look: Look; paint: SidePaint; riders: Rider[] };

function Mount({ body, look, paint, riders }: MountProps) {
  const seated = riders
    .map((rider, place) => {
      const [x, y] = body.seats[place % body.seats.length] ?? [0, 0];
      return (
        <g key={place} transform={`translate(${x} ${y}) scale(${RIDER_SCALE})`}>
          <Person look={rider.look} paint={paintOf(rider.side)} seated />
          <Blocks all={rider.look.blocks} left={rider.blocks ?? rider.look.blocks} y={-182} />
          {rider.penny && <Shapes of={COIN} transform="translate(-42 -120) scale(1.15)" />}
        </g>
      );
    })
    .reverse();
  const [x, y, size] = body.emblem;
  const plating = look.items.filter((item) => isWorn(item) || isShield(item));
  return (
    <>
      <g transform={`translate(${body.rack.join(" ")})`}>
        {look.hero && <Shapes of={[[GOLD, "M10-22Q-40-44-78-20l14 14-10 20Q-30-4 10 10Z"]]} />}
        {look.big_melee && body.shows !== "melee" && <Shapes of={MAUL} transform="scale(.8)" />}
        <Slung items={look.items.filter((item) => !plating.includes(item))} paint={paint} />
      </g>
      <Shapes of={body.shapes} />
      {seated}
      <Shapes of={body.front ?? []} />
      {look.big_ranged && body.shows !== "ranged" && (
        <Shapes of={CANNON} transform={`translate(${body.rack.join(" ")}) scale(.8)`} />
      )}
      {plating.map((item, place) => {
        const aside = (place % 2 ? 1 : -1) * (size * 11 + 24 + 12 * Math.floor(place / 2));
        const transform = `translate(${x + aside} ${y}) scale(.6)`;
        return <Gadget key={place} item={item} transform={transform} />;
      })}
      <Emblem paint={paint} x={x} y={y} size={size} />
      {look.leader && <Shapes of={CROWN} transform={`translate(${body.top.join(" ")})`} />}
    </>
  );
}

/** A figure on its base, in inches, with the middle of the base on the origin. */
export function FigureArt(props: FigureProps) {
  const { side, blocks, penny, riding, flip, radius, shelved } = props;
  const astride = props.look.mounted && !riding;
  const look = astride ? { ...HORSE, body: props.look.mount ?? HORSE.body } : props.look;
  const riders = astride ? [{ look: props.look, side, blocks }] : (props.riders ?? []);
  const paint = paintOf(side);
  const body = bodyOf(look, paint);
  const usualRadius = body ? body.halfWidth * 0.9 : 50;
  const across = radius ? radius * 100 : usualRadius;
  const deep = shelved ? 16 : across;
  const scale = body && radius ? clamp(across / body.halfWidth, 0.8, 1.25) : 1;
  const feet = shelved ? 2 : deep * 0.36;
  return (
    <Inked>
      {!riding && (
        <ellipse
          rx={across - 3}
          ry={deep - 3}
          fill={paint.colour}
          fill-opacity=".45"
          stroke={paint.dark}
          stroke-width="6"
        />
      )}
      <g class={cx("fz-stature", across > BULKY && "is-bulky")}>
        <g transform={`translate(0 ${feet}) scale(${flip ? -scale : scale} ${scale})`}>
          {body ? (
            <Mount body={body} look={look} paint={paint} riders={riders} />
          ) : (
            <Person look={look} paint={paint} seated={riding} />
          )}
        </g>
        <Blocks all={look.blocks} left={blocks ?? look.blocks} y={feet + 6} />
        {penny && <Shapes of={COIN} transform={`translate(${across * 0.86} ${deep * 0.56})`} />}
      </g>
    </Inked>
  );
}

type PortraitProps = Pick<FigureProps, "look" | "side" | "blocks" | "penny" | "riders"> & {
  /** Pixels, or any CSS length. */
  size?: number | string;
  /** Without one the picture is decoration, which a screen reader passes over. */
  label?: string;
};

/** The side of the square that a figure's picture needs. */
function inchesToShow(look: Look, riders: Rider[] = []): number {
  const tall = look.items.some((item) => /huge|lance/.test(item.gadget)) || look.big_melee;
  if (look.body === "minifig" && !look.mounted) return tall ? 2.36 : 2.1;
  if (/^(horse|cycle|minifig)$/.test(look.body) && !tall && !riders.length) return 2.6;
  return look.body.endsWith("cart") ? 3.2 : 2.9;
}

/** One figure in a square picture, for cards and lists. */
export function Portrait({ size = "4rem", label, ...figure }: PortraitProps) {
  const span = inchesToShow(figure.look, figure.riders);
  const length = typeof size === "number" ? `${size}px` : size;
  return (
    <svg
      viewBox={`${-span / 2} ${0.34 - span} ${span} ${span}`}
      style={{ width: length, height: length, flex: "none", overflow: "visible" }}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <FigureArt {...figure} shelved />
    </svg>
  );
}
