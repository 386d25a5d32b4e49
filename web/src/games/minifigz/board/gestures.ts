/** Fingers and the mouse on the field, in inches. */

import { clamp, type Drag, spotOf, useFingers } from "@shell";
import { useRef } from "preact/hooks";
import { distance, nearest, type Point } from "../shared/geometry";
import type { FigureView } from "../types.gen";
import type { Camera } from "./camera";
import { roomFor } from "./crowds";
import { statureAt } from "./drawing/viewport";

export type { Drag };

export type FieldTouch = {
  at: Point;
  /** How many inches a finger or a pointer may miss by, at this zoom. */
  tolerance: number;
  /** How many times life size the figures are drawn. */
  stature: number;
  /** Shift, Control or Command is down. */
  adding: boolean;
  /** The `data-mark` of what was pressed, such as a handle or a label. */
  mark?: string;
};

/** What a screen does with the field. A drag that grabs nothing pans. */
export type Hand = {
  tap?(touch: FieldTouch): void;
  grab?(touch: FieldTouch): Drag | undefined;
  hover?(touch: FieldTouch | null): void;
};

const TOLERANCE_PX = { mouse: 5, finger: 16 };

/** How much a turn of the wheel zooms by. */
function zoomFactor({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  let pixels = deltaY;
  // A wheel that counts lines or pages, and not pixels.
  if (deltaMode) pixels *= 30;
  // A trackpad's pinch arrives as a wheel with Control down, in much smaller steps.
  else if (ctrlKey) pixels *= 6;
  return Math.exp(-pixels / 500);
}

type Steerable = Pick<Camera, "scale" | "inchesPerPixel" | "toField" | "shift" | "halt">;

/** The field's event handlers, which pass taps and drags to `hand` and the rest to `camera`. */
export function useGestures(camera: Steerable, hand: Hand) {
  // A press outlives renders, and must act on the field as it is when it lifts.
  const latestHand = useRef(hand);
  latestHand.current = hand;

  const touchOf = (event: PointerEvent): FieldTouch => ({
    at: camera.toField(spotOf(event)),
    tolerance: TOLERANCE_PX[event.pointerType === "mouse" ? "mouse" : "finger"] / camera.scale,
    stature: statureAt(camera.inchesPerPixel),
    adding: event.shiftKey || event.ctrlKey || event.metaKey,
    mark: (event.target as Element).closest<SVGElement>("[data-mark]")?.dataset.mark,
  });

  function grab(touch: FieldTouch): Drag | undefined {
    camera.halt();
    const drag = latestHand.current.grab?.(touch);
    return (
      drag && {
        move: (at) => drag.move(camera.toField(at)),
        drop: (at) => drag.drop(camera.toField(at)),
        cancel: drag.cancel,
      }
    );
  }

  const { handlers, callOff } = useFingers({
    press(event) {
      const touch = touchOf(event);
      return { tap: () => latestHand.current.tap?.(touch), grab: () => grab(touch) };
    },
    shift: camera.shift,
    hover: (event) => hand.hover?.(event && touchOf(event)),
  });

  return {
    ...handlers,
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      camera.shift(zoomFactor(event), spotOf(event));
    },
    callOff,
  };
}

/** The figure that is touched. One is drawn standing, so that is above the middle of its base. */
export function figureAt(figures: FigureView[], at: Point, tolerance: number, stature = 1) {
  function missedBy(figure: FigureView) {
    const { x, y, radius } = figure;
    if (Math.abs(x - at[0]) > radius + tolerance + 1) return Infinity;
    const head = y + 0.8 - 1.1 * clamp(roomFor(figure, figures), 1, stature);
    const feet = y - 0.3;
    const nearestOnBody: Point = [x, clamp(at[1], head, feet)];
    return distance(nearestOnBody, at) - radius - 0.2;
  }
  return nearest(figures, missedBy, tolerance);
}
