// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { renderHook } from "../lib/renderHook";
import { useFingers } from "./fingers";

function surface({ grabs = true, pointerType = "touch" } = {}) {
  const drag = { move: vi.fn(), drop: vi.fn(), cancel: vi.fn() };
  const tap = vi.fn();
  const shift = vi.fn();
  const hover = vi.fn();
  const press = () => ({ tap, grab: () => (grabs ? drag : undefined) });
  const { handlers } = renderHook(() => useFingers({ press, shift, hover })).current;
  const feed =
    (handler: (event: PointerEvent) => void) =>
    (clientX: number, { finger = 1, buttons = 1 } = {}) =>
      handler({
        clientX,
        clientY: 0,
        pointerId: finger,
        isPrimary: finger === 1,
        pointerType,
        buttons,
        currentTarget: { setPointerCapture() {} },
      } as unknown as PointerEvent);
  return {
    drag,
    tap,
    shift,
    hover,
    down: feed(handlers.onPointerDown),
    move: feed(handlers.onPointerMove),
    up: feed(handlers.onPointerUp),
    cancel: feed(handlers.onPointerCancel),
  };
}

test("a finger that trembles still taps", () => {
  const { down, move, up, tap, drag } = surface();
  down(100);
  move(108);
  up(108);
  expect(tap).toHaveBeenCalledOnce();
  expect(drag.move).not.toHaveBeenCalled();
});

test("a mouse that moves as far drags, and does not tap", () => {
  const { down, move, up, tap, drag } = surface({ pointerType: "mouse" });
  down(100);
  move(108);
  up(110);
  expect(drag.move).toHaveBeenCalledWith([108, 0]);
  expect(drag.drop).toHaveBeenCalledWith([110, 0]);
  expect(tap).not.toHaveBeenCalled();
});

test("a drag that grabs nothing pans from where it began", () => {
  const { down, move, up, tap, shift } = surface({ grabs: false });
  down(100);
  move(105);
  move(130);
  up(130);
  expect(shift.mock.calls).toEqual([[1, [100, 0], [130, 0]]]);
  expect(tap).not.toHaveBeenCalled();
});

test("a second finger calls a drag off, and pinches", () => {
  const { down, move, up, tap, drag, shift } = surface();
  down(50);
  move(100);
  down(200, { finger: 2 });
  move(300, { finger: 2 });
  up(300, { finger: 2 });
  up(100);
  expect(drag.cancel).toHaveBeenCalledOnce();
  expect(shift.mock.calls).toEqual([[2, [150, 0], [200, 0]]]);
  expect(drag.drop).not.toHaveBeenCalled();
  expect(tap).not.toHaveBeenCalled();
});

test("a drag that the browser cancels drops nothing, and the next tap works", () => {
  const { down, move, up, cancel, tap, drag } = surface();
  down(100);
  move(150);
  cancel(150);
  down(100);
  up(100);
  expect(drag.cancel).toHaveBeenCalledOnce();
  expect(drag.drop).not.toHaveBeenCalled();
  expect(tap).toHaveBeenCalledOnce();
});

test("a mouse whose button came up elsewhere only hovers", () => {
  const { down, move, drag, hover } = surface({ pointerType: "mouse" });
  down(100);
  move(200, { buttons: 0 });
  expect(hover).toHaveBeenCalledOnce();
  expect(drag.move).not.toHaveBeenCalled();
});
