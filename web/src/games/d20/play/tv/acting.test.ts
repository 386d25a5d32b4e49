// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { View } from "../../types.gen";
import { whoActs } from "./acting";

function acting(step: string, toAct: string[], owing: string[] = [], outcome?: string) {
  const heroes = ["Ann", "Bo"].map((id) => ({ id, name: id, to_act: toAct.includes(id) }));
  const rolls = owing.map((hero) => ({ hero, title: "Resist fire" }));
  const found = whoActs({ heroes, rolls, fight: { step, outcome } } as unknown as View);
  return found && `${found.name} / ${found.doing}`;
}

test("a roll that is owed comes before the side whose turn it is", () => {
  expect(acting("heroes", ["Ann"], ["Bo"])).toBe("Bo / rolls: Resist fire");
  expect(acting("monsters", [], ["Ann", "Bo", "Bo"])).toBe("Dice, please / Ann and Bo");
});

test("otherwise it is whoever has yet to act, until the fight is decided", () => {
  expect(acting("heroes", ["Ann", "Bo"])).toBe("The heroes' turn / Ann and Bo");
  expect(acting("heroes", ["Bo"])).toBe("Bo / acts now");
  expect(acting("monsters", [])).toBe("The monsters / act now");
  expect(acting("heroes", ["Bo"], [], "won")).toBeUndefined();
});
