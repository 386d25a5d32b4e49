/** Each game's box art and palette, which the home page needs before any game is loaded. */

import type { GameCard } from "../contract";
import { Die } from "../parts/pieces/Die";

import.meta.glob("../../games/*/theme.css", { eager: true });
const cards = import.meta.glob<GameCard>("../../games/*/card.tsx", {
  eager: true,
  import: "default",
});

const PlainEmblem = () => (
  <span class="plain-emblem" aria-hidden="true">
    <Die sides={20} face={20} />
  </span>
);

export function allCards(): [game: string, card: GameCard][] {
  return Object.entries(cards).map(([path, card]) => [path.split("/").at(-2) ?? "", card]);
}

export function cardOf(game: string): GameCard {
  return cards[`../../games/${game}/card.tsx`] ?? { Emblem: PlainEmblem };
}
