import { cx } from "@shell";
import { useGm } from "../../table";
import { useOpenCard } from "../cards/OpenCard";
import { numberOf, STROKES } from "../cards/words";

const ROOM_FOR_TITLES = 4;

/** The W's measures, as percentages of its box. */
const MARGIN = 8;
const STROKE_WIDTH = 21;
const STROKE_HEIGHT = 84;
const LEAN = 64;

/** `stroke` counts from 0, and the W starts by falling. */
export const isRising = (stroke: number) => stroke % 2 === 1;

/** Where a scene stands. A stroke's first takes its corner, and the very last takes the summit. */
function position(stroke: number, index: number, count: number) {
  const gaps = stroke === STROKES.length - 1 ? count - 1 : count;
  const share = count === 1 ? 0.4 : index / gaps;
  const depth = isRising(stroke) ? 1 - share : share;
  // Near a corner two strokes are close together, so their titles lean apart.
  const lean = index > 0 && share < 1 ? (0.5 - share) * LEAN : 0;
  return {
    left: `${MARGIN + STROKE_WIDTH * (stroke + share)}%`,
    top: `${MARGIN + STROKE_HEIGHT * depth}%`,
    "--lean": `${lean}%`,
  };
}

/** The plot's shape: down, up, down and up again, with each scene on its stroke. */
export function TheW() {
  const { desk, gm } = useGm();
  const [, open] = useOpenCard();
  const strokes = STROKES.map((_, index) =>
    gm.cards
      .filter(({ text }) => text.stroke === index + 1)
      .sort((a, b) => a.text.session - b.text.session),
  );
  const longest = Math.max(...strokes.map((cards) => cards.length));
  return (
    <div
      class={cx("desk-w", longest <= ROOM_FOR_TITLES && "has-titles")}
      style={{ minHeight: `${longest * 2.2}rem` }}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M8 8L29 92L50 8L71 92L92 8" />
      </svg>
      {strokes.flatMap((cards, stroke) =>
        cards.map((card, index) => (
          <button
            key={card.id}
            type="button"
            class={cx(
              card.antagonists && "is-antagonists",
              card.result && "is-played",
              card.live && "is-live",
            )}
            style={position(stroke, index, cards.length)}
            title={card.text.title}
            onClick={() => open({ card: card.id })}
          >
            <span class="desk-card-number">{card.result ? "✓" : numberOf(desk, card.id)}</span>
            <span class="desk-w-title">{card.text.title}</span>
            <span class="sr-only">
              , on {STROKES[stroke]}
              {card.result && ", played"}
            </span>
          </button>
        )),
      )}
    </div>
  );
}
