// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { HeroView, MonsterView } from "../../types.gen";
import { aimOf } from "./aiming";

type Setting = {
  round?: number;
  heroId?: string;
  beaten?: string;
  reach?: string[];
  spent?: boolean;
};

/** Two rats and an ego of size 2, against a hero who has a volley with three slots. */
function scene({
  round = 1,
  heroId = "ann",
  beaten,
  reach = ["a", "b", "ego"],
  spent,
}: Setting = {}) {
  const standing = reach.filter((id) => id !== beaten);
  const move = (id: string, slots: number) => ({
    id,
    slots,
    takes: Object.fromEntries(standing.map((foe) => [foe, foe === "ego" ? Math.min(2, slots) : 1])),
  });
  const powers = spent ? [] : [move("volley", 3), move("heartseeker", 1)];
  const hero = { id: heroId, cleaving: false, moves: [move("basic", 1), ...powers] } as HeroView;
  const monsters = ["a", "b", "ego"].map(
    (id) => ({ id, hp: id === beaten ? 0 : 5 }) as MonsterView,
  );
  return { hero, monsters, round };
}
const start = aimOf(scene(), undefined);

test("among several foes none is chosen until one is tapped, and a second tap changes it", () => {
  expect(start.targets).toEqual([]);
  const first = aimOf(scene(), start.withTap("a"));
  expect(first.targets).toEqual(["a"]);
  expect(aimOf(scene(), first.withTap("b")).targets).toEqual(["b"]);
});

test("a lone foe in reach is chosen, and stays so when it is tapped", () => {
  const lone = scene({ reach: ["b"] });
  const aim = aimOf(lone, undefined);
  expect([aim.reach, aim.targets]).toEqual([["b"], ["b"]]);
  expect(aimOf(lone, aim.withTap("b")).targets).toEqual(["b"]);
});

test("a power for several takes as many as fit, and the latest tap comes first", () => {
  const volley = aimOf(scene(), start.withMove("volley"));
  expect(volley.targets).toEqual(["a", "b"]);
  expect(aimOf(scene(), volley.withTap("ego")).targets).toEqual(["ego", "a"]);
  expect(aimOf(scene(), volley.withTap("a")).targets).toEqual(["b"]);
});

test("a power for one keeps the foe that was chosen", () => {
  const aimed = aimOf(scene(), start.withTap("b"));
  const power = aimOf(scene(), aimed.withMove("heartseeker"));
  expect([power.move?.id, power.targets]).toEqual(["heartseeker", ["b"]]);
});

test("the next round starts with a basic attack at the same foe, if it stands", () => {
  const kept = aimOf(scene(), start.withMove("heartseeker")).withTap("b");
  const next = aimOf(scene({ round: 2 }), kept);
  expect([next.move?.id, next.targets]).toEqual(["basic", ["b"]]);
  expect(aimOf(scene({ round: 2, beaten: "b" }), kept).targets).toEqual([]);
});

test("a choice passes neither to another hero nor to a power that is spent", () => {
  expect(aimOf(scene({ heroId: "bo" }), start.withTap("a")).targets).toEqual([]);
  expect(aimOf(scene({ spent: true }), start.withMove("volley")).move?.id).toBe("basic");
});

test("without a hero there is nothing to aim", () => {
  const aim = aimOf({ ...scene(), hero: undefined }, start.withTap("a"));
  expect([aim.move, aim.reach, aim.targets]).toEqual([undefined, [], []]);
});
