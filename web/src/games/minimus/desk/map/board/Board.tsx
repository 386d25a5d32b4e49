import { cx, IconButton } from "@shell";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { RINGS } from "../../../constants.gen";
import type { MapView } from "../../../types.gen";
import { Drawing, type Marks } from "./Drawing";
import { frame, viewBox } from "./geometry";
import { type Drops, useGestures } from "./useGestures";

type Props = Marks & Drops & { map: MapView };

/** How far an arrow key moves someone. */
const NUDGE = 30;
const ZOOM_STEP = 1.4;

/** The whole map. Without `onPick` it is only a picture, as on a TV or on paper. */
export function Board({ map, thread, onMove, onLink, ...marks }: Props) {
  const gestures = useGestures(frame(map.people), map.people, { onMove, onLink });
  const { held } = gestures;
  const people = useMemo(
    () => map.people.map((each) => (each.id === held?.id ? { ...each, ...held } : each)),
    [map.people, held],
  );
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot draw a map. */}
      <svg
        ref={gestures.svg}
        class={cx("desk-board desk-ink", held && "is-dragging")}
        viewBox={viewBox(gestures.box)}
        role="group"
        aria-label="Relationship map"
        {...gestures.handlers}
      >
        {RINGS.map(([rx, ry]) => (
          <ellipse key={rx} class="desk-ring" rx={rx} ry={ry} />
        ))}
        <path class="desk-rose" d="M0 -46L9 -9L46 0L9 9L0 46L-9 9L-46 0L-9 -9Z" />
        <Drawing
          {...marks}
          people={people}
          bonds={map.bonds}
          thread={gestures.thread ?? thread}
          onNudge={
            onMove &&
            (({ id, x, y }, across, down) =>
              gestures.move(id, { x: x + across * NUDGE, y: y + down * NUDGE }))
          }
        />
      </svg>
      {marks.onPick && (
        <div class="desk-zoom" data-repeatable>
          <IconButton
            icon={ZoomIn}
            size="small"
            label="Zoom in"
            onClick={() => gestures.zoom(ZOOM_STEP)}
          />
          <IconButton
            icon={ZoomOut}
            size="small"
            label="Zoom out"
            onClick={() => gestures.zoom(1 / ZOOM_STEP)}
          />
          <IconButton
            icon={Maximize}
            size="small"
            label="Show everyone"
            onClick={gestures.showAll}
          />
        </div>
      )}
    </>
  );
}
