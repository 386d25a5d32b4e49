/** The turn, its two phases, and how each side stands. */

import { cx } from "@shell";
import { ChevronDown, Flag, Footprints, Swords } from "lucide-preact";
import { SideBadge } from "../../art";
import type { View } from "../../table";
import "./turn.css";

const PHASES = [
  ["move", "Moving", Footprints],
  ["attack", "Attacking", Swords],
] as const;

export function TurnStrip({ view, onSides }: { view: View; onSides?: () => void }) {
  const { rules } = view;
  // Two badges that swapped places every phase would only be harder to read.
  const order = [...new Set([...(view.sides.length > 2 ? view.order : []), ...view.sides.keys()])];
  const sides = order.map((number) => {
    const side = view.sides[number];
    return (
      <span key={number} class={cx("fz-tally", number === view.active && "is-active")}>
        <SideBadge side={number} />
        <span class="fz-tally-name">{side.army_name || side.name}</span>
        {side.army_name && (
          <b class="num">
            {side.standing}
            <span class="sr-only"> standing</span>
          </b>
        )}
        {rules.goal === "hold" && (
          <small class="num">
            <Flag role="img" aria-label="Turns holding the flag" />
            {side.held}/{rules.hold_turns}
          </small>
        )}
      </span>
    );
  });
  return (
    <div class="fz-strip">
      <b class="display">
        {view.turn ? `Turn ${view.turn}` : "Setting up"}
        {view.turn > 0 && rules.turn_limit > 0 && <small>/{rules.turn_limit}</small>}
      </b>
      <ol class="fz-phases" aria-label="Phases">
        {PHASES.map(([phase, name, Icon]) => (
          <li key={phase} aria-current={view.phase === phase ? "step" : undefined}>
            <Icon aria-hidden="true" />
            <span>
              <span class="fz-mostly">Mostly </span>
              {name}
            </span>
          </li>
        ))}
      </ol>
      {onSides ? (
        <button
          type="button"
          class="fz-tallies"
          title="Sides and players"
          aria-haspopup="dialog"
          onClick={onSides}
        >
          <span class="sr-only">Sides: </span>
          {sides}
          <ChevronDown aria-hidden="true" />
        </button>
      ) : (
        <div class="fz-tallies">{sides}</div>
      )}
    </div>
  );
}
