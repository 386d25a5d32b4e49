import { Die } from "@shell";
import type { ScoreView } from "../types.gen";

/** The three dice of a score. The one that became a 6 wears the face that it fell on. */
export function ScoreDice({ score, rolling }: { score: ScoreView; rolling?: boolean }) {
  return (
    <span class="d20-score-dice">
      {score.dice.map((face, index) =>
        index === score.raised ? (
          <span key={index} class="d20-raised">
            <Die sides={6} face={6} rolling={rolling} />
            <small>was {face}</small>
          </span>
        ) : (
          <Die key={index} sides={6} face={face} rolling={rolling} />
        ),
      )}
    </span>
  );
}
