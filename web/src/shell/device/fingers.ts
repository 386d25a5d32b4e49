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

const SLOP = { mouse: 4, finger: 9 };

const isMouse = (event: PointerEvent) => event.pointerType === "mouse";
const apart = ([a, b]: Spot[]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = ([a, b]: Spot[]): Spot => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
export const spotOf = (event: MouseEvent): Spot => [event.clientX, event.clientY];

/** `handlers` go on an element whose `touch-action` is `none`. */
export function useFingers(surface: Surface) {
  const held = useRef({
    fingers: new Map<number, Spot>(),
    press: null as Press | null,
    moved: false,
  }).current;
  const { fingers } = held;

  /** Whatever fingers are still down go on to pan. */
  function callOff() {
    held.press?.drag?.cancel();
    held.press = null;
    if (fingers.size) held.moved = true;
  }

  function forget() {
    callOff();
    fingers.clear();
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) forget();
      fingers.set(event.pointerId, spotOf(event));
      held.moved = false;
      if (fingers.size > 1 || event.button) callOff();
      else held.press = { ...surface.press(event), began: spotOf(event) };
    },
    onPointerMove(event: PointerEvent) {
      // The button can come up outside the element before the pointer is captured.
      if (isMouse(event) && !event.buttons) forget();
      const [was, is] = [fingers.get(event.pointerId), spotOf(event)];
      if (!was) return isMouse(event) ? surface.hover?.(event) : undefined;
      if (held.press && !held.moved) {
        if (apart([held.press.began, is]) < SLOP[isMouse(event) ? "mouse" : "finger"]) return;
        held.press.drag = held.press.grab();
      }
      held.moved = true;
      // Captured any sooner, a click would miss what it was aimed at.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const before = [...fingers.values()];
      fingers.set(event.pointerId, is);
      const after = [...fingers.values()];
      if (held.press?.drag) held.press.drag.move(is);
      else if (after.length === 1) surface.shift(1, was, is);
      else
        surface.shift(apart(after) / Math.max(1, apart(before)), between(before), between(after));
    },
    onPointerUp(event: PointerEvent) {
      const press = fingers.delete(event.pointerId) ? held.press : null;
      held.press = null;
      if (press?.drag) press.drag.drop(spotOf(event));
      else if (!held.moved && !isPressIgnored()) press?.tap?.();
    },
    onPointerCancel(event: PointerEvent) {
      callOff();
      fingers.delete(event.pointerId);
    },
    onPointerLeave: () => surface.hover?.(null),
    // Chromium takes a flick for a scroll even here, and spends the next tap on stopping it.
    onTouchMove(event: TouchEvent) {
      if (held.moved && event.cancelable) event.preventDefault();
    },
    onClickCapture(event: MouseEvent) {
      if (held.moved && event.detail) event.stopPropagation();
    },
  };
  return { handlers, callOff };
}
