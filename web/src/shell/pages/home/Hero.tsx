import { Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { Die } from "../../parts/pieces/Die";
import { Token } from "../../parts/pieces/tokens";
import "../../styles/pages/hero.css";

const LAID_OUT = [
  { sides: 20, face: 20 },
  { sides: 6, face: 5 },
  { sides: 12, face: 9 },
  { sides: 6, face: 3 },
];

export function Hero() {
  const [dice, setDice] = useState(LAID_OUT);
  const [throws, setThrows] = useState(0);
  const toss = () => {
    setDice(dice.map(({ sides }) => ({ sides, face: 1 + Math.floor(Math.random() * sides) })));
    setThrows(throws + 1);
  };
  return (
    <header class="hero">
      <div class="hero-words">
        <h1>Game Night</h1>
        <p>Pull up a chair. The table knows the rules, keeps the secrets and does the sums.</p>
      </div>
      <button type="button" class="hero-pieces" onClick={toss}>
        <span class="sr-only">Toss the dice for fun</span>
        <span class="hero-card is-back" />
        <span class="hero-card" data-rank="A" />
        {dice.map((die, index) => (
          <Die key={`${throws}:${index}`} {...die} rolling class={`hero-die-${index}`} />
        ))}
        <Token size="large">
          <Star aria-hidden="true" />
        </Token>
        <Token size="large" tone="copper" />
      </button>
    </header>
  );
}
