// @vitest-environment happy-dom

import { describe, expect, test } from "vitest";
import { settled, viewWith } from "../../../shared/testing";
import type { Piece } from "../../../types.gen";
import { NO_PLAN } from "./plan";
import { playerAt } from "./testing";

const FIGURES = [
  { x: 10, y: 10 },
  { x: 10, y: 14 },
  { x: 10, y: 16 },
  { x: 20, y: 10, side: 1 },
];
const MOVING = viewWith(FIGURES);
const ATTACKING = viewWith(FIGURES, { phase: "attack" });
const MOUNTED = [
  { x: 10, y: 10, steed: true },
  { x: 10, y: 10, riding: 0 },
];

describe("tapping", () => {
  test("a figure and then the ground moves it", async () => {
    const player = playerAt(MOVING);
    player.tap([10, 10]);
    player.tap([13.004, 12]);
    await settled();
    expect(player.sent()).toMatchObject([{ type: "move", figure: 0, to: [13, 12] }]);
  });

  test("the ground in the second phase takes a second tap, since it costs the attack", async () => {
    const player = playerAt(ATTACKING);
    player.tap([10, 10]);
    player.tap([13, 12]);
    await settled();
    expect(player.sent()).toEqual([]);
    player.tap([13.1, 12]);
    expect(player.sent()).toMatchObject([{ type: "move", to: [13, 12] }]);
  });

  test("the ground moves a figure that has nobody to attack at once", async () => {
    const player = playerAt(ATTACKING, { hasNoTarget: true });
    player.tap([10, 10]);
    player.tap([13, 12]);
    await settled();
    expect(player.sent()).toMatchObject([{ type: "move", to: [13, 12] }]);
  });

  test("the ground with an attack aimed only holds fire", () => {
    const player = playerAt(ATTACKING);
    player.tap([10, 10]);
    player.tap([20, 10]);
    expect(player.state.plan.target).toBe(3);
    player.tap([15, 20]);
    expect(player.state.plan).toEqual({ ...NO_PLAN, figure: 0, held: false });
  });

  test("a label means its figure, wherever the label stands", () => {
    const player = playerAt(ATTACKING);
    player.tap([10, 10]);
    player.tap([10, 14], { mark: "3" });
    expect(player.state.plan).toMatchObject({ figure: 0, target: 3 });
  });

  test("lays waypoints, and the last one again sends the move", () => {
    const player = playerAt(MOVING);
    player.tap([10, 10]);
    player.tap([13, 10], { adding: true });
    player.tap([13, 12]);
    expect(player.sent()).toEqual([]);
    player.tap([13, 12]);
    expect(player.sent()).toMatchObject([{ via: [[13, 10]], to: [13, 12] }]);
  });

  test("sends a group by its middle", async () => {
    const player = playerAt(MOVING);
    player.orders().gather([1, 2]);
    player.tap([14, 20]);
    await settled();
    expect(player.sent()).toMatchObject([{ figure: 1, group: [2], to: [14, 19] }]);
  });

  test("goes from a rider to its mount, and then to nobody", () => {
    const player = playerAt(viewWith(MOUNTED));
    const selected = [1, 2, 3].map(() => {
      player.tap([10, 10]);
      return player.state.plan.figure;
    });
    expect(selected).toEqual([1, 0, undefined]);
  });

  test("says where a rider steps down", () => {
    const player = playerAt(viewWith(MOUNTED, { phase: "attack" }));
    player.orders().change({ figure: 1, tool: "get off" });
    player.tap([11, 10]);
    expect(player.sent()).toEqual([{ type: "get_off", figure: 1, to: [11, 10] }]);
  });

  test("with nobody in hand asks about remains or terrain", () => {
    const tree = { kind: "tree", x: 30, y: 20, width: 2, depth: 2, turn: 0, round: true } as Piece;
    const field = { ...MOVING.field, pieces: [tree] };
    const player = playerAt(viewWith([{ x: 5, y: 5, blocks: 0, ready: false }], { field }));
    player.tap([30, 20]);
    expect(player.state.plan).toEqual({ ...NO_PLAN, piece: 0 });
    player.tap([5, 5]);
    expect(player.state.plan).toEqual({ ...NO_PLAN, figure: 0 });
  });
});

describe("dragging", () => {
  test("moves a figure as far as the finger went, wherever it took hold", async () => {
    const player = playerAt(MOVING);
    const drag = player.grab([10.2, 9.7]);
    drag?.move([12.2, 9.7]);
    expect(player.state.plan).toMatchObject({ figure: 0, to: [12, 10] });
    drag?.drop([13.2, 10.7]);
    await settled();
    expect(player.sent()).toMatchObject([{ figure: 0, to: [13, 11] }]);
  });

  test.each(["comes back", "is called off"])("moves nobody if it %s", async (how) => {
    const player = playerAt(MOVING);
    const drag = player.grab([10, 10]);
    drag?.move([14, 10]);
    if (how === "comes back") drag?.drop([10.1, 10]);
    else drag?.cancel();
    await settled();
    expect(player.sent()).toEqual([]);
    expect(player.state.plan).toEqual({ ...NO_PLAN, figure: 0 });
  });

  test("onto an enemy aims at it in the second phase", () => {
    const player = playerAt(ATTACKING);
    player.grab([10, 10])?.drop([20, 10]);
    expect(player.state.plan).toEqual({ ...NO_PLAN, figure: 0, target: 3 });
  });

  test("a held move's ghost keeps its waypoints, and stays held", () => {
    const player = playerAt(MOVING);
    player.tap([10, 10]);
    player.tap([13, 10], { adding: true });
    player.tap([13, 12]);
    player.grab([13, 12])?.drop([14, 13]);
    expect(player.state.plan).toMatchObject({ via: [[13, 10]], to: [14, 13], held: true });
  });

  test("a box gathers a group, which any of its members then carries", async () => {
    const player = playerAt(MOVING);
    player.grab([25, 18], { adding: true })?.drop([8, 12]);
    expect(player.orders().members).toEqual([1, 2]);
    player.grab([10, 16])?.drop([14, 17]);
    await settled();
    expect(player.sent()).toMatchObject([{ figure: 1, group: [2], to: [14, 15] }]);
  });

  test("takes no hold of the ground, an enemy, or anyone without an offer, so that it pans", () => {
    expect(playerAt(MOVING).grab([30, 20])).toBeUndefined();
    expect(playerAt(MOVING).grab([20, 10])).toBeUndefined();
    expect(playerAt(MOVING, { offers: [] }).grab([10, 10])).toBeUndefined();
  });
});

test("the mouse shows where a click would go: to the ground or an enemy, and not to a friend", () => {
  const player = playerAt(MOVING);
  player.tap([10, 10]);
  player.hover([13, 12]);
  expect(player.state.pointer).toEqual([13, 12]);
  player.hover([10, 14]);
  expect(player.state.pointer).toBeUndefined();
  player.hover([20.2, 10]);
  expect(player.state.pointer).toEqual([20, 10]);
  player.hover(null);
  expect(player.state.pointer).toBeUndefined();
});
