import { describe, expect, test } from "vitest";
import { RIM_GAP } from "../../../constants.gen";
import { beside, course, type End, frame, headOf, pathOf } from "./geometry";

const NAME_BOTTOM = 80;
const at = (x: number, y: number): End => ({
  x,
  y,
  radius: 25,
  keep_clear: [[50, 23, NAME_BOTTOM]],
});
const straight = (a: End, b: End) => course([a, b], a, b);

describe("a line", () => {
  test("stops short of both medallions", () => {
    const xs = straight(at(0, 0), at(400, 0)).map(({ x }) => x);
    expect(Math.min(...xs)).toBeGreaterThanOrEqual(25 + RIM_GAP);
    expect(Math.max(...xs)).toBeLessThanOrEqual(400 - 25 - RIM_GAP);
  });

  test("starts below the name, once its other end is dragged underneath", () => {
    expect(straight(at(0, 0), at(0, 400))[0]).toEqual({ x: 0, y: NAME_BOTTOM });
  });

  test("keeps to its lane", () => {
    expect(pathOf(beside([at(0, 0), at(400, 0)], -13))).toBe("M0.0 -13.0L400.0 -13.0");
  });

  test("can still be drawn when one person stands on the other", () => {
    expect(pathOf(straight(at(5, 5), at(5, 5)))).toBe("M5.0 5.0L5.0 5.0");
  });

  test("has its arrowhead along its last piece", () => {
    expect(headOf([at(0, 0), at(50, 50), at(100, 0)])).toBe("translate(100.0 0.0) rotate(-45)");
  });
});

test("the frame holds still for a small map, and grows for someone far out", () => {
  expect(frame([{ x: 200, y: -100 }])).toEqual(frame([]));
  const { x, width } = frame([{ x: 2000, y: 0 }]);
  expect(x).toBe(frame([]).x);
  expect(x + width).toBeGreaterThan(2000);
});
