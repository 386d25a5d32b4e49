import { cx } from "@shell";
import type { CardView } from "../../types.gen";

const SUITS: Record<string, string> = {
  hearts: "M10 18C4 13 1 10 1 6.5a4.6 4.6 0 0 1 9-1.3 4.6 4.6 0 0 1 9 1.3C19 10 16 13 10 18Z",
  diamonds: "M10 0Q13 6 18 10 13 14 10 20 7 14 2 10 7 6 10 0Z",
  spades: "M10 0C7 5 1 8 1 12a4.2 4.2 0 0 0 8 2l-2 6h6l-2-6a4.2 4.2 0 0 0 8-2C19 8 13 5 10 0Z",
  clubs: "M7 8a4.3 4.3 0 1 1 6 0 4.4 4.4 0 1 1-2 6l2 6H7l2-6a4.4 4.4 0 1 1-2-6Z",
  joker: "M2 16 0 5l6 5 4-10 4 10 6-5-2 11ZM2 17.5h16V20H2Z",
};
const SPOKEN: Record<string, string> = { J: "Jack", Q: "Queen", K: "King", A: "Ace" };

/** With no `card` it lies face down. */
export function PlayingCard({ card, large }: { card: CardView | null; large?: boolean }) {
  const look = cx("mm-card", large && "is-large");
  if (!card)
    return (
      <svg
        key="back"
        class={cx(look, "is-down")}
        viewBox="0 0 60 84"
        role="img"
        aria-label="A card, face down"
      >
        <rect class="mm-card-stock" width="60" height="84" rx="5" />
        <rect class="mm-card-back" x="4" y="4" width="52" height="76" rx="3" />
        <path
          class="mm-card-lace"
          d="M8 8h44v68H8ZM30 10 50 42 30 74 10 42ZM30 22 42 42 30 62 18 42Z"
        />
        <path class="mm-card-gem" d="M30 34l5 8-5 8-5-8Z" />
      </svg>
    );
  const { rank, suit } = card;
  const pip = SUITS[suit ?? "joker"];
  const corner = (
    <>
      <text x="10" y="15" font-size="12">
        {suit ? rank : "★"}
      </text>
      <path d={pip} transform="translate(6 18) scale(.4)" />
    </>
  );
  return (
    <svg
      key={rank + suit}
      class={cx(look, `is-${suit ?? "joker"}`)}
      viewBox="0 0 60 84"
      role="img"
      aria-label={suit ? `${SPOKEN[rank] ?? rank} of ${suit}` : rank}
    >
      <rect class="mm-card-stock" width="60" height="84" rx="5" />
      {corner}
      <g transform="rotate(180 30 42)">{corner}</g>
      <text x="30" y={suit ? 44 : 62} font-size={suit ? 27 : 11}>
        {rank}
      </text>
      <path
        d={pip}
        transform={suit ? "translate(21 49) scale(.9)" : "translate(17 23) scale(1.3)"}
      />
    </svg>
  );
}
