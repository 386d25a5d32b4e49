import { clamp, cx } from "@shell";
import type { Look } from "../look";
import { INK, Inked, oval, type Shape, Shapes, WHITE } from "../paint";
import { paintOf } from "../sides";
import { SIZES } from "../toys";
import { type Rider, Toy } from "./Toy";
import { COIN, Plate } from "./tokens";

export type FigureProps = {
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

/** Half the width of a base that is larger than a horse's. */
const BULKY = 100;
/** A big toy is wider than its base, or it would look no bigger than a minifig from far off. */
const OVERHANG = 1.35;
const FLYING_HEIGHT = 36;

/** The shadow under a flier, and the rush of air between the two. */
const airUnder = (half: number): Shape[] => [
  [`${INK}55`, `M${-half * 0.4} -6H${half * 0.4}`, 16],
  [
    WHITE,
    `M${-half * 0.9}-26h${half * 0.5}M${-half * 0.2}-22h${half * 0.4}M${half * 0.4}-26h${half * 0.4}`,
    5,
  ],
];

/** A figure on its base, in inches, with the middle of the base on the origin. */
export default function FigureArt(props: FigureProps) {
  const { side, blocks, penny, riding, flip, radius, shelved } = props;
  const mount = riding ? null : props.look.mount_look;
  const look = mount ?? props.look;
  const riders = mount ? [{ look: props.look, side, blocks }] : props.riders;
  const paint = paintOf(side);
  const small = look.body === "minifig";
  const { halfWidth } = SIZES[look.body];
  const usualRadius = small ? 50 : halfWidth * 0.9;
  const across = radius ? radius * 100 : usualRadius;
  const deep = shelved ? 16 : across;
  const scale = !small && radius ? clamp((OVERHANG * across) / halfWidth, 1, 1.3) : 1;
  const feet = shelved ? 2 : deep * (small ? 0.36 : 0.6);
  const aloft = look.flying && !riding;
  const lift = aloft ? FLYING_HEIGHT : 0;
  return (
    <Inked>
      {!riding && (
        <path
          d={oval(0, 0, across - 4, deep - 4)}
          fill={paint.colour}
          fill-opacity=".16"
          stroke={paint.dark}
          stroke-width="8"
        />
      )}
      <g class={cx("fz-stature", across > BULKY && "is-bulky")}>
        {aloft && <Shapes of={airUnder(usualRadius)} transform={`translate(0 ${feet})`} />}
        <g transform={`translate(0 ${feet - lift}) scale(${flip ? -scale : scale} ${scale})`}>
          <Toy look={look} side={side} flip={flip} seated={riding} riders={riders} />
        </g>
        <Plate
          paint={riding ? undefined : paint}
          all={look.blocks}
          left={(mount ? null : blocks) ?? look.blocks}
          y={feet + 2}
        />
        {penny && (
          <Shapes of={COIN} transform={`translate(${across * 0.86} ${deep * 0.56 - 14})`} />
        )}
      </g>
    </Inked>
  );
}
