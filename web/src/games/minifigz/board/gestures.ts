/** Tells taps, drags, pans and pinches apart. A second finger always calls a drag off. */

import { useRef } from "preact/hooks";
import { apart, type Point } from "../table";
import type { Camera } from "./camera";

export type Touch = {
  at: Point;
  /** How many inches a finger or a pointer may miss by, at this zoom. */
  slack: number;
  /** Shift, Control or Command is down. */
  adding: boolean;
  /** The `data-mark` of what was pressed, such as a handle or a label. */
  mark?: string;
};
export type Drag = { move(at: Point): void; drop(at: Point): void; cancel(): void };

/** What a screen does with the field. A drag that grabs nothing pans. */
export type Hand = {
  tap?(touch: Touch): void;
  grab?(touch: Touch): Drag | undefined;
  hover?(touch: Touch | null): void;
};

type Press = { touch: Touch; began: Point; drag?: Drag; doing: "nothing" | "drag" | "pan" };

const SLOP = { mouse: 4, finger: 9 };
const SLACK = { mouse: 5, finger: 16 };

const kindOf = (event: PointerEvent) => (event.pointerType === "mouse" ? "mouse" : "finger");
const placeOf = (event: MouseEvent): Point => [event.clientX, event.clientY];
const between = ([a, b]: Point[]): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function useGestures(camera: Camera, hand: Hand) {
  const fingers = useRef(new Map<number, Point>()).current;
  const press = useRef<Press | null>(null);

  const touchOf = (event: PointerEvent): Touch => ({
    at: camera.toField(placeOf(event)),
    slack: SLACK[kindOf(event)] / camera.scale,
    adding: event.shiftKey || event.ctrlKey || event.metaKey,
    mark: (event.target as Element).closest<SVGElement>("[data-mark]")?.dataset.mark,
  });

  function callOff() {
    press.current?.drag?.cancel();
    if (press.current) press.current = { ...press.current, drag: undefined, doing: "pan" };
  }

  function lift(event: PointerEvent) {
    fingers.delete(event.pointerId);
    if (!fingers.size) press.current = null;
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) {
        callOff();
        fingers.clear();
      }
      fingers.set(event.pointerId, placeOf(event));
      if (fingers.size > 1) callOff();
      else {
        const doing = event.button ? "pan" : "nothing";
        press.current = { touch: touchOf(event), began: placeOf(event), doing };
      }
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const now = press.current;
      const [was, is] = [fingers.get(event.pointerId), placeOf(event)];
      if (!now || !was) return kindOf(event) === "mouse" ? hand.hover?.(touchOf(event)) : undefined;
      if (now.doing === "nothing") {
        if (apart(now.began, is) < SLOP[kindOf(event)]) return;
        camera.halt();
        now.drag = hand.grab?.(now.touch);
        now.doing = now.drag ? "drag" : "pan";
      }
      const before = [...fingers.values()];
      fingers.set(event.pointerId, is);
      const after = [...fingers.values()];
      if (now.drag) now.drag.move(camera.toField(is));
      else if (after.length === 1) camera.shift(1, was, is);
      else {
        const spread = apart(after[0], after[1]) / Math.max(1, apart(before[0], before[1]));
        camera.shift(spread, between(before), between(after));
      }
    },
    onPointerUp(event: PointerEvent) {
      const now = fingers.has(event.pointerId) ? press.current : null;
      lift(event);
      if (now?.drag) now.drag.drop(camera.toField(placeOf(event)));
      else if (now?.doing === "nothing") hand.tap?.(now.touch);
    },
    onPointerCancel(event: PointerEvent) {
      callOff();
      lift(event);
    },
    onPointerLeave: () => hand.hover?.(null),
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with Control down, in much smaller steps.
      const turned = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 6 : 1);
      camera.shift(Math.exp(-turned / 500), placeOf(event));
    },
    callOff,
  };
}
