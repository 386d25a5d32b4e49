/** Every side's figures as large tiles, for a battle that has no positions. */

import { cx } from "@shell";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SideBadge } from "../../art";
import { baseOf, kitOf, type View } from "../../table";
import type { FigureView } from "../../types.gen";
import { FigurePick, stateOf } from "./Face";
import { faceOf, tilesOf } from "./tiles";
import "./muster.css";

type MusterProps = {
  view: View;
  selected?: (number | undefined)[];
  onPick?: (tile: FigureView[]) => void;
  /** The bases that are said to stay still in this go. */
  stayed?: number[];
  /** The side that the next tap is likely to be on, which a narrow screen scrolls to. */
  wanted?: number | null;
  /** Drawn under each tile. */
  extra?: (figure: FigureView) => ComponentChildren;
};

/** What the tape is needed for in this phase. */
function toMeasure(view: View, figure: FigureView) {
  if (!figure.ready || !["move", "attack"].includes(view.phase)) return undefined;
  const shots = kitOf(view, figure).weapons.flatMap(({ melee, range }) => (melee ? [] : range));
  if (view.phase === "move")
    return `${kitOf(view, baseOf(view, figure)).look.flying ? "flies" : "moves"} ${figure.move}″`;
  return shots.length ? `shoots ${Math.max(...shots)}″` : undefined;
}

function stayingOf(view: View, tile: FigureView[], stayed: number[]) {
  const count = tile.filter((each) => stayed.includes(baseOf(view, each).id)).length;
  if (!count) return undefined;
  return `${tile.length > 1 ? `${count} ` : ""}${count > 1 ? "stay" : "stays"}`;
}

/** Several riders have several mounts, so none is named. */
function stateOfAll(view: View, [figure, ...others]: FigureView[]) {
  if (others.every(({ riding }) => riding === figure.riding)) return stateOf(view, figure);
  return ["riding", ...stateOf(view, { ...figure, riding: undefined })];
}

export function Muster({ view, selected = [], stayed = [], onPick, wanted, extra }: MusterProps) {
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
            {tilesOf(
              view,
              view.figures.filter((figure) => figure.side === number),
            ).map((tile) => {
              const [figure] = tile;
              const staying = stayingOf(view, tile, stayed);
              return (
                <div key={figure.id} class="fz-tile">
                  <FigurePick
                    view={view}
                    figure={faceOf(tile)}
                    size="var(--face-size, 3.6rem)"
                    badge={staying ?? toMeasure(view, figure)}
                    idle={!figure.blocks || figure.penny || (view.phase === "move" && figure.moved)}
                    selected={!!staying || tile.some(({ id }) => selected.includes(id))}
                    onPick={() => onPick?.(tile)}
                  >
                    <small> {stateOfAll(view, tile).join(", ")}</small>
                  </FigurePick>
                  {extra?.(figure)}
                </div>
              );
            })}
          </div>
        </section>
      ))}
    </div>
  );
}
