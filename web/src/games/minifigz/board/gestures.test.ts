// @vitest-environment happy-dom

import { h, render } from "preact";
import { describe, expect, test, vi } from "vitest";
import type { Point } from "../shared/geometry";
import { viewWith } from "../shared/testing";
import { figureAt, type Hand, useGestures } from "./gestures";

/** A field drawn at ten pixels to the inch, with one label on it. */
function fieldWith(first: Hand) {
  const camera = {
    scale: 10,
    inchesPerPixel: 0.1,
    toField: ([x, y]: Point): Point => [x / 10, y / 10],
    shift: vi.fn(),
    halt: vi.fn(),
  };
  function Field({ hand }: { hand: Hand }) {
    const { callOff: _, ...handlers } = useGestures(camera, hand);
    return h("div", handlers, h("b", { "data-mark": "7" }));
  }
  const root = document.createElement("div");
  const show = (hand: Hand) => render(h(Field, { hand }), root);
  show(first);
  const field = root.firstElementChild as Element;
  field.setPointerCapture = () => {};
  const pointer =
    (type: string) =>
    ([clientX, clientY]: Point, more: PointerEventInit = {}, on = field) => {
      const finger = { pointerId: 1, pointerType: "touch", isPrimary: true, bubbles: true };
      on.dispatchEvent(new PointerEvent(type, { ...finger, clientX, clientY, ...more }));
    };
  return {
    camera,
    show,
    field,
    down: pointer("pointerdown"),
    move: pointer("pointermove"),
    up: pointer("pointerup"),
  };
}

const newDrag = () => ({ move: vi.fn(), drop: vi.fn(), cancel: vi.fn() });
const SECOND_FINGER = { pointerId: 2, isPrimary: false };

describe("a tap", () => {
  test("comes in inches, and a finger may miss by more than a mouse", () => {
    const tap = vi.fn();
    const { down, up } = fieldWith({ tap });
    for (const pointerType of ["touch", "mouse"]) {
      down([140, 60], { pointerType });
      up([140, 60], { pointerType });
    }
    expect(tap.mock.calls).toMatchObject([
      [{ at: [14, 6], tolerance: 1.6, adding: false }],
      [{ at: [14, 6], tolerance: 0.5 }],
    ]);
  });

  test("tells of Shift, and of the label that it was on", () => {
    const tap = vi.fn();
    const { down, up, field } = fieldWith({ tap });
    down([140, 60], { shiftKey: true }, field.firstElementChild as Element);
    up([140, 60]);
    expect(tap.mock.calls).toMatchObject([[{ adding: true, mark: "7" }]]);
  });

  test("acts on the field as it is when the finger lifts", () => {
    const before = vi.fn();
    const after = vi.fn();
    const { down, up, show } = fieldWith({ tap: before });
    down([140, 60]);
    show({ tap: after });
    up([140, 60]);
    expect(before).not.toHaveBeenCalled();
    expect(after).toHaveBeenCalledOnce();
  });
});

describe("a drag", () => {
  test("grabs where it began, halts the camera, and goes on in inches", () => {
    const drag = newDrag();
    const grab = vi.fn(() => drag);
    const { down, move, up, camera } = fieldWith({ grab });
    down([140, 60]);
    move([170, 60]);
    up([180, 70]);
    expect(grab.mock.calls).toMatchObject([[{ at: [14, 6] }]]);
    expect(drag.move.mock.calls).toEqual([[[17, 6]]]);
    expect(drag.drop.mock.calls).toEqual([[[18, 7]]]);
    expect(camera.halt).toHaveBeenCalled();
    expect(camera.shift).not.toHaveBeenCalled();
  });

  test("pans if it grabs nothing, and is then no tap", () => {
    const tap = vi.fn();
    const { down, move, up, camera } = fieldWith({ tap, grab: () => undefined });
    down([140, 60]);
    move([170, 60]);
    up([170, 60]);
    expect(camera.shift.mock.calls).toEqual([[1, [140, 60], [170, 60]]]);
    expect(tap).not.toHaveBeenCalled();
  });

  test("is called off by a second finger, which zooms instead", () => {
    const drag = newDrag();
    const { down, move, up, camera } = fieldWith({ grab: () => drag });
    down([140, 60]);
    move([170, 60]);
    down([170, 120], SECOND_FINGER);
    move([170, 180], SECOND_FINGER);
    up([170, 180], SECOND_FINGER);
    up([170, 60]);
    expect(drag.cancel).toHaveBeenCalledOnce();
    expect(drag.drop).not.toHaveBeenCalled();
    expect(camera.shift.mock.calls).toEqual([[2, [170, 90], [170, 120]]]);
  });
});

test.each([
  ["a wheel", { deltaY: -90 }],
  ["a wheel that counts lines", { deltaY: -3, deltaMode: 1 }],
  ["a trackpad's pinch", { deltaY: -15, ctrlKey: true }],
])("%s zooms about the pointer, and does not scroll the page", (_, turn) => {
  const { field, camera } = fieldWith({});
  const event = Object.assign(new Event("wheel", { cancelable: true }), {
    clientX: 30,
    clientY: 40,
    ...turn,
  });
  field.dispatchEvent(event);
  expect(camera.shift.mock.calls).toEqual([[expect.closeTo(1.2), [30, 40]]]);
  expect(event.defaultPrevented).toBe(true);
});

describe("the figure that is touched", () => {
  const { figures } = viewWith([
    { x: 10, y: 10 },
    { x: 11.2, y: 10 },
  ]);

  test("is the nearest within the tolerance", () => {
    expect(figureAt(figures, [10.7, 9.7], 1)?.id).toBe(1);
    expect(figureAt(figures, [9, 9.7], 0.5)?.id).toBe(0);
    expect(figureAt(figures, [9, 9.7], 0.1)).toBeUndefined();
  });

  test("can be touched higher up when it is drawn larger than life, as it is not in a crowd", () => {
    const alone = figures.slice(0, 1);
    expect(figureAt(alone, [10, 8.6], 0)).toBeUndefined();
    expect(figureAt(alone, [10, 8.6], 0, 1.5)?.id).toBe(0);
    expect(figureAt(figures, [10, 8.6], 0, 1.5)).toBeUndefined();
  });
});
