// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { PieceBounds } from "../../../constants.gen";
import { distance } from "../../../shared/geometry";
import { viewWith } from "../../../shared/testing";
import type { Piece } from "../../../types.gen";
import { movedTo, resized, spotForNew, turnedTowards } from "./shaping";

const WALL: Piece = {
  kind: "wall",
  x: 10,
  y: 10,
  width: 4,
  depth: 1,
  turn: 0,
  round: false,
  level: 1,
};
const TREE: Piece = { ...WALL, kind: "tree", width: 2, depth: 2, round: true };

test("a corner sizes a piece about its middle, along its own sides", () => {
  expect(resized(WALL, [12, 10.5], [13, 11])).toMatchObject({ x: 10, width: 6, depth: 2 });
  expect(resized({ ...WALL, turn: 90 }, [10, 12], [10, 13])).toMatchObject({ width: 6, depth: 1 });
  expect(resized(TREE, [11, 10], [10, 13])).toMatchObject({ width: 6, depth: 6 });
});

test("a piece keeps some size, and stays on the field", () => {
  expect(resized(WALL, [12, 10], [0, 10]).width).toBe(PieceBounds.width.min);
  expect(movedTo(viewWith([]).field, WALL, [-3, 99])).toMatchObject({ x: 0, y: 32 });
});

test("a piece turns by five degrees at a time", () => {
  expect(turnedTowards(WALL, [20, 10.1]).turn).toBe(90);
});

test("a new piece lands clear of the flag and of figures", () => {
  const empty = viewWith([]);
  const [x, y] = spotForNew(empty, TREE);
  expect(distance([x, y], empty.field.flag)).toBeGreaterThan(empty.flag_radius + 1);
  expect(distance(spotForNew(viewWith([{ x, y }]), TREE), [x, y])).toBeGreaterThan(1.5);
});
