/** Every side's figures as large tiles, for a battle that has no positions. */

import { cx } from "@shell";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SideBadge } from "../../art";
import { kitOf, type View } from "../../table";
import type { FigureView } from "../../types.gen";
import { FigurePick, stateOf } from "./Face";
import "./muster.css";

type MusterProps = {
  view: View;
  selected?: (number | undefined)[];
  onPick?: (figure: FigureView) => void;
  /** The side that the next tap is likely to be on, which a narrow screen scrolls to. */
  wanted?: number | null;
  /** Drawn under each tile. */
  extra?: (figure: FigureView) => ComponentChildren;
};

/** What the tape is needed for in this phase. */
function toMeasure(view: View, figure: FigureView) {
  if (!figure.ready || !["move", "attack"].includes(view.phase)) return undefined;
  const shots = kitOf(view, figure).weapons.flatMap(({ melee, range }) => (melee ? [] : range));
  if (view.phase === "move") return `moves ${figure.move}″`;
  return shots.length ? `shoots ${Math.max(...shots)}″` : undefined;
}

export function Muster({ view, selected = [], onPick, wanted, extra }: MusterProps) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wanted == null) return;
    const side = list.current?.children[wanted];
    const frame = list.current?.parentElement;
    if (!side || !frame) return;
    const shown = frame.getBoundingClientRect();
    const { top, bottom } = side.getBoundingClientRect();
    if (top < shown.top || bottom > shown.bottom) frame.scrollBy(0, top - shown.top - 4);
  }, [wanted]);
  return (
    <div class="fz-muster" ref={list}>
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
                    size="var(--face-size, 3.6rem)"
                    badge={toMeasure(view, figure)}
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
