import type { Size, Tone } from "../../lib/look";
import { cx } from "../../lib/words";
import type { Roll } from "../../types.gen";

/** A solid seen from above: its outline, its top face, the edges between, and its number's place. */
type Solid = { body: string; top: string; edges?: string; y: number; fontSize: number };

const SOLIDS: Record<number, Solid> = {
  4: { body: "M50 7 97 89H3Z", top: "M50 15 89 84H11Z", y: 62, fontSize: 42 },
  6: {
    body: "M24 7h52q17 0 17 17v52q0 17-17 17H24Q7 93 7 76V24Q7 7 24 7Z",
    top: "M24 9h52q15 0 15 15v47q0 15-15 15H24Q9 86 9 71V24Q9 9 24 9Z",
    y: 49,
    fontSize: 50,
  },
  8: { body: "M50 3 91 27V73L50 97 9 73V27Z", top: "M50 3 91 73H9Z", y: 51, fontSize: 42 },
  10: {
    body: "M50 3 96 42V62L50 97 4 62V42Z",
    top: "M50 3 80 62 50 79 20 62Z",
    edges: "M4 62H20M80 62H96M50 79V97",
    y: 51,
    fontSize: 38,
  },
  12: {
    body: "M50 3 78 12 95 35V65L78 88 50 97 22 88 5 65V35L22 12Z",
    top: "M50 15 84 40 71 79H29L16 40Z",
    edges: "M50 3V15M95 35 84 40M78 88 71 79M22 88 29 79M5 35 16 40",
    y: 52,
    fontSize: 40,
  },
  20: {
    body: "M50 2 93 26V74L50 98 7 74V26Z",
    top: "M50 13 86 73H14Z",
    edges: "M50 2V13L7 26 14 73 7 74M14 73 50 98 86 73 93 74M86 73 93 26 50 13",
    y: 53,
    fontSize: 38,
  },
};
const BALL: Solid = {
  body: "M50 4a46 46 0 1 0 .01 0Z",
  top: "M50 8a39 39 0 1 0 .01 0Z",
  y: 49,
  fontSize: 42,
};
/** Places on a three-by-three grid, counted from the top left. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

type DieProps = {
  sides: number;
  /** Left out for a die that has not fallen yet. */
  face?: number | string;
  typed?: boolean;
  dropped?: boolean;
  rolling?: boolean;
  size?: Size;
  tone?: Tone;
  class?: string;
};

export function Die({ sides, face, typed, dropped, rolling, size, tone, class: name }: DieProps) {
  const solid = SOLIDS[sides] ?? BALL;
  const pips = sides === 6 && typeof face === "number" && face > 0 ? PIPS[face] : undefined;
  const text = String(face ?? "?");
  const said = [
    `d${sides}: ${face ?? "not rolled yet"}`,
    typed && "real die",
    dropped && "dropped",
  ];
  const label = said.filter(Boolean).join(", ");
  return (
    <svg
      viewBox="0 0 100 100"
      role="img"
      aria-label={label}
      class={cx(
        "die",
        sides === 6 && "is-cube",
        size && `is-${size}`,
        tone && `tone-${tone}`,
        rolling && "is-rolling",
        (dropped || face === undefined) && "is-faint",
        name,
      )}
    >
      <path class="die-body" d={solid.body} />
      <path class="die-top" d={solid.top} />
      {solid.edges && <path class="die-edges" d={solid.edges} />}
      {pips?.map((at) => (
        <circle
          key={at}
          class="die-mark"
          cx={28 + (at % 3) * 22}
          cy={26 + Math.floor(at / 3) * 21.5}
          r={face === 1 ? 11 : 8}
        />
      ))}
      {!pips && (
        <text
          class="die-mark"
          x="50"
          y={solid.y}
          font-size={Math.min(solid.fontSize, 105 / text.length)}
        >
          {text}
        </text>
      )}
      {dropped && <path class="die-strike" d="M2 50H98" />}
      {typed && (
        <g class="die-typed">
          <circle cx="91" cy="91" r="16" />
          <path d="m82 100 2-8 11-11 6 6-11 11Z" />
        </g>
      )}
    </svg>
  );
}

const MAX_DRAWN = 40;

export function Dice(props: { roll: Roll; size?: Size; rolling?: boolean; class?: string }) {
  const { sides, faces, typed } = props.roll;
  return (
    <span class={cx("dice", props.class)}>
      {faces.slice(0, MAX_DRAWN).map((face, index) => (
        <Die
          key={index}
          sides={sides}
          face={face}
          typed={typed}
          size={props.size}
          rolling={props.rolling}
        />
      ))}
      {faces.length > MAX_DRAWN && <small>and {faces.length - MAX_DRAWN} more</small>}
    </span>
  );
}
