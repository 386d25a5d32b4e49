/** Tells taps, drags, pans and pinches apart. A second finger always calls a drag off. */

import { useRef } from "preact/hooks";
import { isPressIgnored } from "./taps/guard";

/** Pixels in the window. */
type Spot = [x: number, y: number];

export type Drag = { move(at: Spot): void; drop(at: Spot): void; cancel(): void };

type Surface = {
  /** What this press does if it lifts where it landed, or moves. A drag that grabs nothing pans. */
  press(event: PointerEvent): { tap?(): void; grab(): Drag | undefined };
  /** Zooms by `factor`, and brings what is under `from` to `to`. */
  shift(factor: number, from: Spot, to: Spot): void;
  hover?(event: PointerEvent | null): void;
};

type Press = ReturnType<Surface["press"]> & { began: Spot; drag?: Drag };

const DRAG_THRESHOLD_PX = { mouse: 4, finger: 9 };

const isMouse = (event: PointerEvent) => event.pointerType === "mouse";
const distance = ([a, b]: Spot[]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midpoint = ([a, b]: Spot[]): Spot => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
export const spotOf = (event: MouseEvent): Spot => [event.clientX, event.clientY];

/** Gives gesture `handlers`, which go on an element whose `touch-action` is `none`. */
export function useFingers(surface: Surface) {
  const gesture = useRef({
    fingers: new Map<number, Spot>(),
    press: null as Press | null,
    moved: false,
  }).current;
  const { fingers } = gesture;

  /** Cancels the press or drag. Whatever fingers are still down go on to pan. */
  function callOff() {
    gesture.press?.drag?.cancel();
    gesture.press = null;
    if (fingers.size) gesture.moved = true;
  }

  function forget() {
    callOff();
    fingers.clear();
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) forget();
      fingers.set(event.pointerId, spotOf(event));
      gesture.moved = false;
      if (fingers.size > 1 || event.button) callOff();
      else gesture.press = { ...surface.press(event), began: spotOf(event) };
    },
    onPointerMove(event: PointerEvent) {
      // The button can come up outside the element before the pointer is captured.
      if (isMouse(event) && !event.buttons) forget();
      const from = fingers.get(event.pointerId);
      const to = spotOf(event);
      if (!from) {
        if (isMouse(event)) surface.hover?.(event);
        return;
      }
      if (gesture.press && !gesture.moved) {
        const threshold = isMouse(event) ? DRAG_THRESHOLD_PX.mouse : DRAG_THRESHOLD_PX.finger;
        if (distance([gesture.press.began, to]) < threshold) return;
        gesture.press.drag = gesture.press.grab();
      }
      gesture.moved = true;
      // Captured any sooner, a click would miss what it was aimed at.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const before = [...fingers.values()];
      fingers.set(event.pointerId, to);
      const after = [...fingers.values()];
      if (gesture.press?.drag) gesture.press.drag.move(to);
      else if (after.length === 1) surface.shift(1, from, to);
      else {
        const zoom = distance(after) / Math.max(1, distance(before));
        surface.shift(zoom, midpoint(before), midpoint(after));
      }
    },
    onPointerUp(event: PointerEvent) {
      const press = fingers.delete(event.pointerId) ? gesture.press : null;
      gesture.press = null;
      if (press?.drag) press.drag.drop(spotOf(event));
      else if (!gesture.moved && !isPressIgnored()) press?.tap?.();
    },
    onPointerCancel(event: PointerEvent) {
      callOff();
      fingers.delete(event.pointerId);
    },
    onPointerLeave: () => surface.hover?.(null),
    // Chromium takes a flick for a scroll even here, and spends the next tap on stopping it.
    onTouchMove(event: TouchEvent) {
      if (gesture.moved && event.cancelable) event.preventDefault();
    },
    onClickCapture(event: MouseEvent) {
      if (gesture.moved && event.detail) event.stopPropagation();
    },
  };
  return { handlers, callOff };
}
