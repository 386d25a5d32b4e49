// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { View } from "../../table";
import type { FigureView } from "../../types.gen";
import { faceOf, oneLessOrAll, tilesOf } from "./tiles";

function names(...some: Partial<FigureView>[]) {
  const figures = some.map((each, id) => ({ id, side: 0, kit: 0, blocks: 1, x: id, ...each }));
  const view = { figures } as View;
  return tilesOf(view, view.figures).map((tile) => faceOf(tile).name);
}
const troopers = (...states: Partial<FigureView>[]) =>
  states.map((state, n) => ({ name: `Trooper ${n + 1}`, ...state }));

test("identical figures are one tile, and other names and kits are not", () => {
  expect(names(...troopers({}, {}, {}, { kit: 1 }), { name: "Wizard" })).toEqual([
    "Trooper ×3",
    "Trooper 4",
    "Wizard",
  ]);
});

test("a squad splits by what matters to the next attack, with the ready ones first", () => {
  const acted = [{ penny: true }, { penny: true, moved: true }];
  expect(names(...troopers({ blocks: 0 }, ...acted, { moved: true }, {}))).toEqual([
    "Trooper 4",
    "Trooper 5",
    "Trooper ×2",
    "Trooper 1",
  ]);
});

test("riders and their mounts are grouped, unless one has lost the other", () => {
  const knight = (n: number, riding?: number) => [
    { name: `Knight ${n}`, riding },
    { name: `Knight ${n}'s horse`, kit: 1 },
  ];
  expect(names(...knight(1, 1), ...knight(2, 3), ...knight(3))).toEqual([
    "Knight ×2",
    "Knight 3",
    "Knight's horse ×2",
    "Knight 3's horse",
  ]);
});

test("a tap chooses a whole tile, and further taps count it down", () => {
  expect(oneLessOrAll([9], [1, 2])).toEqual([9, 1, 2]);
  expect(oneLessOrAll([9, 1, 2], [1, 2])).toEqual([9, 1]);
  expect(oneLessOrAll([9, 1], [1, 2])).toEqual([9]);
});
