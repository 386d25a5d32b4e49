/** Fingers and the mouse on the field, in inches. */

import { clamp, type Drag, spotOf, useFingers } from "@shell";
import { useRef } from "preact/hooks";
import { apart, nearest, type Point } from "../geometry";
import type { FigureView } from "../types.gen";
import type { Camera } from "./camera";
import { statureAt } from "./lens";

export type { Drag };

export type Touch = {
  at: Point;
  /** How many inches a finger or a pointer may miss by, at this zoom. */
  slack: number;
  /** How many times life size the figures are drawn. */
  stature: number;
  /** Shift, Control or Command is down. */
  adding: boolean;
  /** The `data-mark` of what was pressed, such as a handle or a label. */
  mark?: string;
};

/** What a screen does with the field. A drag that grabs nothing pans. */
export type Hand = {
  tap?(touch: Touch): void;
  grab?(touch: Touch): Drag | undefined;
  hover?(touch: Touch | null): void;
};

const SLACK = { mouse: 5, finger: 16 };

export function useGestures(camera: Camera, hand: Hand) {
  // A press outlives renders, and must act on the field as it is when it lifts.
  const now = useRef(hand);
  now.current = hand;

  const touchOf = (event: PointerEvent): Touch => ({
    at: camera.toField(spotOf(event)),
    slack: SLACK[event.pointerType === "mouse" ? "mouse" : "finger"] / camera.scale,
    stature: statureAt(camera.dot),
    adding: event.shiftKey || event.ctrlKey || event.metaKey,
    mark: (event.target as Element).closest<SVGElement>("[data-mark]")?.dataset.mark,
  });

  function grab(touch: Touch): Drag | undefined {
    camera.halt();
    const drag = now.current.grab?.(touch);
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
      return { tap: () => now.current.tap?.(touch), grab: () => grab(touch) };
    },
    shift: camera.shift,
    hover: (event) => hand.hover?.(event && touchOf(event)),
  });

  return {
    ...handlers,
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with Control down, in much smaller steps.
      const turned = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 6 : 1);
      camera.shift(Math.exp(-turned / 500), spotOf(event));
    },
    callOff,
  };
}

/** A figure is drawn standing, so it is touched above the middle of its base. */
export function figureAt(figures: FigureView[], at: Point, slack: number, stature = 1) {
  const away = ({ x, y, radius }: FigureView) =>
    apart([x, clamp(at[1], y + 0.8 - 1.1 * stature, y - 0.3)], at) - radius - 0.2;
  return nearest(figures, away, slack);
}
