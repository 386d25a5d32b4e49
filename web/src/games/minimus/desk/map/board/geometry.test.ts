import { describe, expect, test } from "vitest";
import { RIM_GAP } from "../../../constants.gen";
import { course, curve, type End, frame } from "./geometry";

const NAME_BOTTOM = 80;
const at = (x: number, y: number): End => ({
  x,
  y,
  radius: 25,
  keep_clear: [[50, 23, NAME_BOTTOM]],
});
const STRAIGHT = { bend: 0, lane: 0 };

describe("a line", () => {
  test("stops short of both medallions", () => {
    const xs = course(at(0, 0), at(400, 0), STRAIGHT).map(({ x }) => x);
    expect(Math.min(...xs)).toBeGreaterThanOrEqual(25 + RIM_GAP);
    expect(Math.max(...xs)).toBeLessThanOrEqual(400 - 25 - RIM_GAP);
  });

  test("starts below the name, once its other end is dragged underneath", () => {
    expect(course(at(0, 0), at(0, 400), STRAIGHT)[0]).toEqual({ x: 0, y: NAME_BOTTOM });
  });

  test("keeps to its lane, and bends most in the middle", () => {
    const points = course(at(0, 0), at(400, 0), { bend: -0.1, lane: -13 });
    expect(Math.min(...points.map(({ y }) => y))).toBeCloseTo(-13 - 20);
    expect(points[0].y).toBeLessThan(-13);
  });

  test("can still be drawn when one person is dropped on the other", () => {
    expect(curve(course(at(5, 5), at(5, 5), STRAIGHT)).path).toBe("M5 5Q5 5 5 5");
  });

  test("passes through its middle, with the arrowhead along its end", () => {
    const points = [
      { x: 0, y: 0 },
      { x: 50, y: 25 },
      { x: 100, y: 0 },
    ];
    expect(curve(points)).toEqual({
      path: "M0 0Q50 50 100 0",
      head: "translate(100 0) rotate(-45)",
    });
  });
});

test("the frame holds still for a small map, and grows for someone far out", () => {
  expect(frame([{ x: 200, y: -100 }])).toEqual(frame([]));
  const { x, width } = frame([{ x: 2000, y: 0 }]);
  expect(x).toBe(frame([]).x);
  expect(x + width).toBeGreaterThan(2000);
});
