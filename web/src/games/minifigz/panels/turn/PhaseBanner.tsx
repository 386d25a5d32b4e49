/** Calls each phase across the field as it begins, and throws bricks at the end. */

import { useRef } from "preact/hooks";
import { paintOf } from "../../art";
import type { View } from "../../table";
import "./turn.css";

const CALLS: Partial<Record<View["phase"], string>> = {
  move: "Mostly Moving",
  attack: "Mostly Attacking",
  over: "The battle is over",
};
const BRICKS = 28;

const YELLOW = 2;

/** Every third brick is yellow. The rest are the winner's colour, or anyone's after a draw. */
function brickStyle(place: number, winner?: number | null) {
  const { colour } = paintOf(place % 3 === 0 ? YELLOW : (winner ?? place));
  const across = (place * 37) % 100;
  const late = (place * 53) % 90;
  return { background: colour, left: `${across}%`, animationDelay: `${900 + late * 12}ms` };
}

export function PhaseBanner({ view }: { view: View }) {
  const moment = `${view.turn} ${view.phase}`;
  const openedAt = useRef(moment).current;
  const call = CALLS[view.phase];
  if (!call || moment === openedAt) return null;
  return (
    <div key={moment} class="fz-herald" aria-hidden="true">
      <b class="display">{call}</b>
      {view.outcome &&
        Array.from({ length: BRICKS }, (_, place) => (
          <i key={place} style={brickStyle(place, view.outcome?.winner)} />
        ))}
    </div>
  );
}
