// @vitest-environment happy-dom

import { describe, expect, test } from "vitest";
import { MoveCommandBounds } from "../../../constants.gen";
import type { Point } from "../../../shared/geometry";
import { previewOf, settled, viewWith } from "../../../shared/testing";
import type { Route, Threat } from "../../../types.gen";
import { moveOf, NO_PLAN, type Plan, planFor, withWaypoint } from "./plan";
import { playerAt } from "./testing";

const FIGURES = [
  { x: 10, y: 10 },
  { x: 10, y: 14 },
  { x: 10, y: 18 },
  { x: 20, y: 10, side: 1 },
];
const MOVING = viewWith(FIGURES);
const ATTACKING = viewWith(FIGURES, { phase: "attack" });
const [RITA, ROB, , BO] = MOVING.figures;
const WALK: Plan = { ...NO_PLAN, figure: RITA.id, to: [13, 10] };
const EVENS = { exact: "1/2", value: 0.5 };
const THREAT: Threat = { figure: BO.id, kill: EVENS, hurt: EVENS };

describe("a move", () => {
  test("with nothing in its way is made at once, and its plan is dropped", async () => {
    const player = playerAt(MOVING);
    await player.orders().moveOrHold(WALK);
    expect(player.sent()).toEqual([
      { type: "move", figure: 0, to: [13, 10], via: [], group: [], ram: true },
    ]);
    expect(player.state.plan).toEqual(NO_PLAN);
  });

  test.each<[string, Partial<Route>]>([
    ["provokes a strike", { provokes: [THREAT] }],
    ["rams", { rams: [THREAT] }],
    ["passes a gadget", { finds: [7] }],
    ["is blocked", { stop: "blocked" }],
  ])("that %s waits to be confirmed", async (_, route) => {
    const player = playerAt(MOVING);
    player.preview.mockResolvedValue(previewOf(route));
    await player.orders().moveOrHold(WALK);
    expect(player.sent()).toEqual([]);
    expect(player.state.plan).toEqual({ ...WALK, held: true });
    player.orders().confirm();
    expect(player.sent()).toEqual([moveOf(WALK)]);
  });

  test("that the preview bars is held and not sent", async () => {
    const player = playerAt(MOVING);
    player.preview.mockResolvedValue({ routes: [], why_not: "There is no room." });
    await player.orders().moveOrHold(WALK);
    expect(player.sent()).toEqual([]);
    expect(player.state.plan.held).toBe(true);
  });

  test("that is refused, or cannot be asked about, stays on the field to try again", async () => {
    const player = playerAt(MOVING);
    player.send.mockResolvedValueOnce(false);
    await player.orders().moveOrHold(WALK);
    expect(player.state.plan).toEqual({ ...WALK, held: true });
    player.preview.mockRejectedValueOnce(new Error("Offline."));
    await player.orders().moveOrHold(WALK);
    expect(player.state.plan).toEqual({ ...WALK, held: true });
    await player.orders().moveOrHold(WALK);
    expect(player.state.plan).toEqual(NO_PLAN);
  });

  test("is sent once, though it is ordered twice before the answer", async () => {
    const player = playerAt(MOVING);
    await Promise.all([player.orders().moveOrHold(WALK), player.orders().moveOrHold(WALK)]);
    expect(player.sent()).toHaveLength(1);
  });

  test("leaves the next figure in hand when its answer comes", async () => {
    const player = playerAt(MOVING);
    const moving = player.orders().moveOrHold(WALK);
    player.orders().select(ROB.id);
    await moving;
    expect(player.sent()).toHaveLength(1);
    expect(player.state.plan.figure).toBe(ROB.id);
  });

  test("has no more waypoints than a command may carry", () => {
    const via = Array<Point>(MoveCommandBounds.via.maxItems).fill([1, 1]);
    expect(withWaypoint(WALK)).toEqual([[13, 10]]);
    expect(withWaypoint({ ...WALK, via })).toEqual(via);
  });

  test("that is suggested is held as if it had been planned", () => {
    const plan = planFor({ type: "move", figure: 0, to: [13, 10] });
    expect(plan).toEqual({ ...WALK, held: true });
  });
});

describe("picking an enemy", () => {
  test("plans to close with it while moving, and a second pick goes", async () => {
    const player = playerAt(MOVING);
    player.orders().pick(RITA);
    player.orders().pick(BO);
    expect(player.state.plan).toMatchObject({ figure: RITA.id, to: [20, 10], held: true });
    expect(player.sent()).toEqual([]);
    player.orders().pick(BO);
    await settled();
    expect(player.sent()).toMatchObject([{ type: "move", to: [20, 10] }]);
  });

  test("aims at it while attacking, and forgets the last target's weapons", () => {
    const player = playerAt(ATTACKING);
    player.orders().pick(RITA);
    player.orders().change({ attackers: [{ figure: RITA.id, uses: [] }] });
    player.orders().pick(BO);
    expect(player.orders().target?.id).toBe(BO.id);
    expect(player.state.plan.attackers).toBeUndefined();
  });

  test("only selects it for a seat that has no offers", () => {
    const watcher = playerAt(ATTACKING, { offers: [] });
    watcher.orders().pick(RITA);
    expect(watcher.orders()).toMatchObject({ canMove: false, ready: [] });
    watcher.orders().pick(BO);
    expect(watcher.state.plan).toEqual({ ...NO_PLAN, figure: BO.id });
  });

  test("aims at nobody once the target has fallen", () => {
    const player = playerAt(viewWith([RITA, { x: 20, y: 10, side: 1, blocks: 0 }]));
    player.orders().change({ figure: 0, target: 1 });
    expect(player.orders().target).toBeUndefined();
  });
});

describe("a group", () => {
  test("gains and loses a figure with each pick", () => {
    const player = playerAt(MOVING);
    player.orders().pick(RITA);
    player.orders().pick(ROB, true);
    expect(player.orders().members).toEqual([RITA.id, ROB.id]);
    player.orders().pick(RITA);
    expect(player.orders().members).toEqual([ROB.id]);
  });

  test("holds only the figures left to pick in the second phase", () => {
    const player = playerAt(ATTACKING);
    player.orders().gather([0, 1, 2]);
    expect(player.orders().members).toEqual([0, 1]);
  });

  test("counts a rider and its mount once", () => {
    const player = playerAt(
      viewWith([
        { x: 5, y: 5 },
        { x: 5, y: 5, riding: 0 },
        { x: 9, y: 5 },
      ]),
    );
    player.orders().gather([0, 1, 2]);
    expect(player.orders().members).toEqual([1, 2]);
  });
});

test("a rider is in a group with its mount, and a tap on it leaves both out", () => {
  const view = viewWith([
    { x: 10, y: 10, riding: 1 },
    { x: 10, y: 10, steed: true },
    { x: 10, y: 14 },
  ]);
  const player = playerAt(view);
  const gathered = () => view.figures.map(player.orders().isMember);
  player.orders().gather([0, 1, 2]);
  expect(gathered()).toEqual([true, true, true]);
  player.orders().pick(view.figures[0]);
  expect(gathered()).toEqual([false, false, true]);
});
