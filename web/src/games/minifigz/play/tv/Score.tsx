import { Flag } from "lucide-preact";
import { SideBadge } from "../../art";
import type { View } from "../../table";

/** How many each side has left, and how long it has held the flag. */
export function Score({ view: { sides, rules } }: { view: View }) {
  return (
    <ul class="fz-score" aria-label="Sides">
      {sides.map((side, number) => (
        <li key={side.name}>
          <SideBadge side={number} />
          <span class="fz-score-name">{side.army_name || side.name}</span>
          {rules.goal === "hold" && (
            <span class="num">
              <Flag role="img" aria-label="Turns holding the flag" /> {side.held}/{rules.hold_turns}
            </span>
          )}
          {side.army_name && (
            <b class="num">{side.gave_up ? "gave up" : `${side.standing} left`}</b>
          )}
        </li>
      ))}
    </ul>
  );
}
