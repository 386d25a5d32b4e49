/** A figure off the field: its picture, its state in words, and a button that picks it. */

import { counted, cx, signed } from "@shell";
import type { ComponentChildren } from "preact";
import { Portrait } from "../../art";
import { kitOf, type View } from "../../table";
import type { FigureView } from "../../types.gen";
import "./figure.css";

/** The most faces in a row that shows a whole army. */
export const MAX_IN_A_PARADE = 24;

type FaceProps = { view: View; figure: FigureView; size?: string };

export function Face({ view, figure, size = "2.4rem" }: FaceProps) {
  const { side, blocks, penny, steed } = figure;
  return (
    <span class={cx("fz-face", !blocks && "is-fallen")}>
      <Portrait
        look={kitOf(view, figure).look}
        {...{ side, blocks, size }}
        penny={penny && !steed}
      />
    </span>
  );
}

function progressOf(figure: FigureView): string | undefined {
  if (figure.penny && !figure.steed) return "has acted";
  if (figure.charged?.length) return "charged";
  return figure.moved ? "moved" : undefined;
}

/** What has become of a figure, in a few phrases. */
export function stateOf(view: View, figure: FigureView): string[] {
  if (!figure.blocks) return ["fallen"];
  const { blocks } = kitOf(view, figure);
  const boosts = Object.entries(figure.boost ?? {}).filter(([, bonus]) => bonus);
  return [
    figure.blocks < blocks && `${figure.blocks} of ${blocks} blocks`,
    figure.riding != null && `on ${view.figures[figure.riding].name}`,
    progressOf(figure),
    figure.powers && counted(figure.powers, "power"),
    ...boosts.map(([stat, bonus]) => `★ ${signed(bonus)} ${stat}`),
  ].filter((words) => typeof words === "string");
}

type PickProps = FaceProps & {
  onPick: () => void;
  selected?: boolean;
  idle?: boolean;
  badge?: string;
  children?: ComponentChildren;
};

export function FigurePick({ onPick, selected, idle, badge, children, ...face }: PickProps) {
  const { view, figure } = face;
  return (
    <button
      type="button"
      class={cx("fz-pick", idle && "is-idle")}
      aria-pressed={selected}
      onClick={onPick}
    >
      <Face {...face} />
      <span class="fz-pick-name">{figure.name}</span>
      {badge && <b class="fz-pick-badge num"> {badge}</b>}
      {children ?? <span class="sr-only"> {stateOf(view, figure).join(", ")}</span>}
    </button>
  );
}
