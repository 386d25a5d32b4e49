/**
 * The toys' drawings are too many for a first load, so they come just after it. These parts are
 * declared with the game, so that all are fetched ahead whichever screen a table opens on.
 */

import { lazyPart } from "@shell";
import type { LookPickerProps } from "./editor/LookPicker";
import type { FigureProps } from "./figure/FigureArt";
import type { RemainsProps } from "./figure/Remains";
import { Emblem, paintOf } from "./sides";

/** Until the drawings have come a figure is a counter, which is enough to play with. */
function Counter({ side, radius = 0.5, shelved }: FigureProps) {
  const paint = paintOf(side);
  return (
    <g transform={shelved ? "translate(0 -.6)" : undefined}>
      <circle r={radius} fill={paint.colour} />
      <Emblem paint={paint} size={0.03} />
    </g>
  );
}

export const FigureArt = lazyPart<FigureProps>(import.meta.glob("./figure/FigureArt.tsx"), Counter);
export const Remains = lazyPart<RemainsProps>(import.meta.glob("./figure/Remains.tsx"), () => null);
export const LookPicker = lazyPart<LookPickerProps>(import.meta.glob("./editor/LookPicker.tsx"));
export const TablePhotos = lazyPart(import.meta.glob("./editor/TablePhotos.tsx"), () => null);
