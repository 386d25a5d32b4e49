import { expect, test } from "vitest";
import { type Frames, splitIntoBattles } from "./battles";

/**
 * The revisions in each battle of a history. A step is a phase, and how many rematches there were.
 */
function battlesIn(...steps: [phase: string, rematches?: number][]) {
  const history = steps.map(([phase, rematches = 0], revision) => ({
    revision,
    view: { phase, rematches, turn: 1 },
  }));
  return splitIntoBattles(history as Frames).map((frames) =>
    frames.map(({ revision }) => revision),
  );
}

test("setting up is left out, and a rematch begins a new battle", () => {
  const battles = battlesIn(["setup"], ["initiative"], ["over"], ["setup", 1], ["initiative", 1]);
  expect(battles).toEqual([[1, 2], [4]]);
});

test("a start that is undone leaves no battle", () => {
  expect(battlesIn(["setup"], ["initiative"], ["setup"], ["initiative"])).toEqual([[3]]);
});

test("a rematch that is undone goes back to the battle before", () => {
  expect(battlesIn(["initiative"], ["over"], ["initiative", 1], ["over"])).toEqual([[0, 1, 3]]);
});
