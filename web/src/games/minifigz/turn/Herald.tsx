/** Calls each phase across the field as it begins, and throws bricks at the end. */

import { useRef } from "preact/hooks";
import { SIDES } from "../art";
import type { View } from "../table";
import "./turn.css";

const CALLS: Partial<Record<View["phase"], string>> = {
  move: "Mostly Moving",
  attack: "Mostly Attacking",
  over: "The battle is over",
};
const BRICKS = 28;

function brick(place: number, winner?: number | null) {
  const { colour } = SIDES[place % 3 ? (winner ?? place % SIDES.length) : 2];
  const [across, late] = [(place * 37) % 100, (place * 53) % 90];
  return { background: colour, left: `${across}%`, animationDelay: `${900 + late * 12}ms` };
}

export function Herald({ view }: { view: View }) {
  const moment = `${view.turn} ${view.phase}`;
  const openedAt = useRef(moment).current;
  const call = CALLS[view.phase];
  if (!call || moment === openedAt) return null;
  return (
    <div key={moment} class="fz-herald" aria-hidden="true">
      <b class="display">{call}</b>
      {view.outcome &&
        Array.from({ length: BRICKS }, (_, place) => (
          <i key={place} style={brick(place, view.outcome?.winner)} />
        ))}
    </div>
  );
}
