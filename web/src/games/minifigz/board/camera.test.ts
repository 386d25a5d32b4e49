// @vitest-environment happy-dom

import { act } from "preact/test-utils";
import { afterEach, describe, expect, test, vi } from "vitest";
import { renderHook } from "../../../shell/lib/renderHook";
import type { Point } from "../shared/geometry";
import { viewWith } from "../shared/testing";
import type { View } from "../table";
import { type Camera, type Focus, useCamera } from "./camera";
import { LEGIBLE_SCALE } from "./framing";

const motion = vi.hoisted(() => ({ reduced: true }));
vi.mock("@shell", async (original) => ({
  ...(await original<object>()),
  useReducedMotion: () => motion.reduced,
}));

const DUEL = viewWith([
  { x: 10, y: 10 },
  { x: 16, y: 12, side: 1 },
]);

/** A camera on a phone's screen, whose top left corner is at (20, 50) in the window. */
function cameraOn(first: View) {
  const screen = document.createElement("div");
  Object.defineProperties(screen, { clientWidth: { value: 360 }, clientHeight: { value: 400 } });
  screen.getBoundingClientRect = () => new DOMRect(20, 50, 360, 400);
  let shown: { view: View; look?: Focus; news?: Focus } = { view: first };
  const camera = renderHook(() =>
    useCamera({ current: screen }, shown.view, false, shown.look, shown.news),
  );
  return {
    show(view: View, look?: Focus, news?: Focus) {
      shown = { view, look, news };
      camera.redraw();
    },
    now: () => camera.current,
    shift: (...gesture: Parameters<Camera["shift"]>) => act(() => camera.current.shift(...gesture)),
    sees([x, y]: Point) {
      const { left, top, right, bottom } = camera.current.edges;
      return x > left && x < right && y > top && y < bottom;
    },
  };
}

afterEach(() => {
  motion.reduced = true;
  vi.useRealTimers();
});

describe("left to itself, the camera", () => {
  test("starts close on the fight, and shows the whole field when asked", () => {
    const { now, sees } = cameraOn(DUEL);
    expect([sees([10, 10]), sees([16, 12]), sees([47, 31])]).toEqual([true, true, false]);
    act(() => now().toggleMode());
    expect([sees([0, 0]), sees([48, 32])]).toEqual([true, true]);
  });

  test("follows the side that is to play where all would be too small to tap", () => {
    const field = { ...DUEL.field, width: 120 };
    const sprawl = viewWith(
      [
        { x: 5, y: 10 },
        { x: 115, y: 10, side: 1 },
      ],
      { field },
    );
    const { now, sees, show } = cameraOn(sprawl);
    expect(now().scale).toBeGreaterThanOrEqual(LEGIBLE_SCALE);
    expect([sees([5, 10]), sees([115, 10])]).toEqual([true, false]);
    show({ ...sprawl, active: 1 });
    expect([sees([5, 10]), sees([115, 10])]).toEqual([false, true]);
  });

  test("keeps the flag in sight when it is the goal", () => {
    const field = { ...DUEL.field, flag: [35, 20] as Point };
    expect(
      cameraOn({ ...DUEL, field, rules: { ...DUEL.rules, goal: "hold" } }).sees([35, 20]),
    ).toBe(true);
  });

  test("holds still for a move on screen, and reframes for one that leaves it", () => {
    const { now, sees, show } = cameraOn(DUEL);
    const before = now().viewBox;
    show(viewWith([{ x: 12, y: 10 }, DUEL.figures[1]]));
    expect(now().viewBox).toBe(before);
    show(viewWith([{ x: 34, y: 10 }, DUEL.figures[1]]));
    expect([sees([34, 10]), sees([16, 12])]).toEqual([true, true]);
  });

  test("pans to a point that it is told to look at, without zooming", () => {
    const { now, sees, show } = cameraOn(DUEL);
    const { scale } = now();
    show(DUEL, { at: [40, 28] });
    expect(sees([40, 28])).toBe(true);
    expect(now().scale).toBe(scale);
  });

  test("glides to a new shot, and stops where it is when a finger takes hold", () => {
    vi.useFakeTimers();
    motion.reduced = false;
    const { now, sees } = cameraOn(DUEL);
    const close = now().scale;
    act(() => now().toggleMode());
    act(() => void vi.advanceTimersByTime(150));
    const { scale } = now();
    expect(scale).toBeLessThan(close);
    expect(sees([48, 32])).toBe(false);
    now().halt();
    act(() => void vi.advanceTimersByTime(1000));
    expect(now().scale).toBe(scale);
  });
});

describe("where figures are in a heap, the camera", () => {
  const heap = [0, 1, 2, 3].flatMap((row) => [
    { x: 20, y: 14 + row },
    { x: 21, y: 14 + row, side: 1 },
  ]);
  const MELEE = viewWith([...heap, { x: 4, y: 4 }, { x: 38, y: 28, side: 1 }]);
  const seesTheHeap = ({ sees }: ReturnType<typeof cameraOn>) =>
    heap.every(({ x, y }) => sees([x, y]));

  test("closes in when one is picked, and holds still for the next", () => {
    const camera = cameraOn(MELEE);
    expect(camera.now().scale).toBeLessThan(12);
    camera.show(MELEE, { at: [20, 15], close: true });
    const { scale, viewBox } = camera.now();
    expect([scale, seesTheHeap(camera)]).toEqual([40, true]);
    camera.show(MELEE, { at: [21, 16], close: true });
    expect(camera.now().viewBox).toBe(viewBox);
  });

  test("starts the attacking on the melee, and draws back for an archer", () => {
    const attacking = { ...MELEE, phase: "attack" as const };
    const { now, show, sees } = cameraOn(attacking);
    expect(now().scale).toBe(40);
    show(attacking, { at: [4, 4], close: true, around: [[21, 14]] });
    expect([sees([4, 4]), sees([21, 14])]).toEqual([true, true]);
  });

  test("draws back after a while for those who have yet to move", () => {
    vi.useFakeTimers();
    const { show, sees } = cameraOn(MELEE);
    show(MELEE, { at: [20, 15], close: true });
    show(MELEE);
    expect(sees([4, 4])).toBe(false);
    act(() => void vi.advanceTimersByTime(2000));
    expect(sees([4, 4])).toBe(true);
  });

  test("follows a blow there, unless it has been moved by hand", () => {
    const [left, moved] = [cameraOn(MELEE), cameraOn(MELEE)];
    moved.shift(1, [200, 250], [190, 250]);
    const { viewBox } = moved.now();
    for (const camera of [left, moved])
      camera.show(MELEE, undefined, { at: [21, 16], close: true });
    expect([left.now().scale, moved.now().viewBox]).toEqual([40, viewBox]);
  });
});

describe("moved by hand, the camera", () => {
  test("zooms about the pointer", () => {
    const { now, shift } = cameraOn(DUEL);
    const { scale } = now();
    const [x, y] = now().toField([100, 150]);
    shift(2, [100, 150]);
    expect(now().scale).toBeCloseTo(2 * scale);
    expect(now().toField([100, 150])).toEqual([expect.closeTo(x), expect.closeTo(y)]);
  });

  test("carries the ground with the finger, but never leaves the field", () => {
    const { now, shift } = cameraOn(DUEL);
    const [x, y] = now().toField([200, 250]);
    shift(1, [200, 250], [150, 220]);
    expect(now().toField([150, 220])).toEqual([expect.closeTo(x), expect.closeTo(y)]);
    shift(1, [200, 250], [9000, 9000]);
    expect(now().toField([200, 250])).toEqual([0, 0]);
  });

  test("zooms only so far either way", () => {
    const { now, shift } = cameraOn(DUEL);
    shift(1000);
    expect(now().scale).toBe(140);
    shift(0.0001);
    expect((48 * now().scale) / 360).toBeCloseTo(0.77);
  });

  test("stays there in the next turn, until it is told to follow the fight", () => {
    const { now, shift, show } = cameraOn(DUEL);
    const following = now().viewBox;
    shift(3);
    const byHand = now().viewBox;
    show({ ...DUEL, turn: 2 });
    expect(now().viewBox).toBe(byHand);
    act(() => now().toggleMode());
    expect(now().viewBox).toBe(following);
  });
});
