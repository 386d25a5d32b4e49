import { expect, test } from "vitest";
import { CENTRE, cropOf, firstFrame, shifted } from "./framing";

const wide = { width: 800, height: 400 };

test("it starts with the largest square, high in a tall picture", () => {
  expect(cropOf(firstFrame(wide), wide)).toEqual({ left: 0.25, top: 0, right: 0.75, bottom: 1 });
  expect(firstFrame({ width: 400, height: 800 })).toEqual({ left: 0, top: 100, side: 400 });
});

test("a pinch keeps what is between the fingers between them", () => {
  const frame = shifted(firstFrame(wide), wide, 2, [0.25, 0.5], [0.5, 0.5]);
  expect(frame).toEqual({ left: 200, top: 100, side: 200 });
});

test("the square neither leaves the picture nor shrinks to nothing", () => {
  const first = firstFrame(wide);
  expect(shifted(first, wide, 0.1, CENTRE, [-9, 9])).toEqual({ left: 400, top: 0, side: 400 });
  expect(shifted(first, wide, 1000, CENTRE, CENTRE).side).toBe(50);
});
