import { cx } from "@shell";
import { useGm } from "../../table";
import { useOpenCard } from "../cards/OpenCard";
import { numberOf, STROKES } from "../cards/words";

const ROOM_FOR_TITLES = 4;

/** Where a scene stands. A stroke's first takes its corner, and the very last takes the summit. */
function along(stroke: number, index: number, count: number) {
  const share = count === 1 ? 0.4 : index / (stroke === 3 ? count - 1 : count);
  const depth = stroke % 2 ? 1 - share : share;
  // Near a corner two strokes are close together, so their titles lean apart.
  const lean = index && share < 1 ? (0.5 - share) * 64 : 0;
  return { left: `${8 + 21 * (stroke + share)}%`, top: `${8 + 84 * depth}%`, "--lean": `${lean}%` };
}

/** The plot's shape: down, up, down and up again, with each scene on its stroke. */
export function TheW() {
  const { desk, gm } = useGm();
  const [, open] = useOpenCard();
  const strokes = STROKES.map((_, index) =>
    gm.cards
      .filter(({ text }) => text.stroke === index + 1)
      .sort((a, b) => (a.text.session ?? 1) - (b.text.session ?? 1)),
  );
  const most = Math.max(...strokes.map((cards) => cards.length));
  return (
    <div
      class={cx("desk-w", most <= ROOM_FOR_TITLES && "has-titles")}
      style={{ minHeight: `${most * 2.2}rem` }}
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
            style={along(stroke, index, cards.length)}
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
