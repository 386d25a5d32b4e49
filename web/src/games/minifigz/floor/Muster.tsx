/** Every side's figures as large tiles, for a battle that has no positions. */

import { cx } from "@shell";
import type { ComponentChildren } from "preact";
import { SideBadge } from "../art";
import { FigurePick, stateOf } from "../parts/Face";
import type { View } from "../table";
import type { FigureView } from "../types.gen";
import "./floor.css";

type MusterProps = {
  view: View;
  selected?: (number | undefined)[];
  onPick?: (figure: FigureView) => void;
  /** Drawn under each tile. */
  extra?: (figure: FigureView) => ComponentChildren;
};

export function Muster({ view, selected = [], onPick, extra }: MusterProps) {
  return (
    <div class="fz-muster">
      {view.sides.map((side, number) => (
        <section
          key={side.name}
          class={cx("fz-side", number === view.active && "is-active")}
          aria-label={side.name}
        >
          <h2>
            <SideBadge side={number} />
            <span class="grow">{side.army_name || side.name}</span>
            {number === view.active && <small>to play</small>}
          </h2>
          {!side.army_name && <p class="muted">No army entered. Use the quick attack for it.</p>}
          <div class="fz-tiles">
            {view.figures
              .filter((figure) => figure.side === number)
              .map((figure) => (
                <div key={figure.id} class="fz-tile">
                  <FigurePick
                    view={view}
                    figure={figure}
                    size="3.6rem"
                    idle={!figure.blocks || figure.penny || (view.phase === "move" && figure.moved)}
                    selected={selected.includes(figure.id)}
                    onPick={() => onPick?.(figure)}
                  >
                    <small> {stateOf(view, figure).join(", ")}</small>
                  </FigurePick>
                  {extra?.(figure)}
                </div>
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}
