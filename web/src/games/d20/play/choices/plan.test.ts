// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { Assignment, GmMonsterView, GmView, HeroView } from "../../types.gen";
import { planOf } from "./plan";

const monster = (id: string, size = 1, has_special = false) =>
  ({ id, size, has_special }) as GmMonsterView;
const order = (monster: string, hero: string, how: Partial<Assignment> = {}) => ({
  monster,
  hero,
  special: false,
  big: false,
  ...how,
});

const ego = monster("ego", 2, true);
const lurker = monster("lurker");
const stunned = monster("stunned");
const suggested = [order("orc", "ann"), order("ego", "bo"), order("ego", "ann")];
const view = {
  heroes: [
    { id: "ann", standing: true },
    { id: "bo", standing: true },
    { id: "fallen", standing: false },
  ] as HeroView[],
  gm: {
    stage: { monsters: [monster("orc"), ego, lurker, stunned] },
    attackers: ["orc", "ego", "lurker"],
    plan: suggested,
  } as GmView,
};

test("left alone, the plan is the suggested one", () => {
  expect(planOf(view, {}).attacks).toEqual(suggested);
});

test("an attacker with no suggestion holds back until it is given a victim", () => {
  expect(planOf(view, {}).ordersOf(lurker)).toEqual([order("lurker", "")]);
  const ambush = order("lurker", "bo");
  expect(planOf(view, { lurker: [ambush] }).attacks).toEqual([...suggested, ambush]);
});

test("a monster that the server does not list has no orders, even edited ones", () => {
  expect(planOf(view, { stunned: [order("stunned", "ann")] }).ordersOf(stunned)).toEqual([]);
});

test("a big attack takes the place of all of an ego's", () => {
  const big = order("ego", "bo", { big: true, special: true });
  expect(planOf(view, { ego: [big] }).ordersOf(ego)).toEqual([big]);
});

test("an edit loses a victim who has fallen, and a special attack that the monster lacks", () => {
  const edits = { orc: [order("orc", "bo", { special: true })], ego: [order("ego", "fallen")] };
  expect(planOf(view, edits).attacks).toEqual([order("orc", "bo")]);
});

test("a player has no plan", () => {
  expect(planOf({ ...view, gm: null }, {}).attacks).toEqual([]);
});
