// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { rules } from "../reference";
import type { T } from "../table";
import { primer, rulesNow } from "./newcomer";

const elf = { id: "e", plays: true, health: "up", conditions: [], sheet: { hero_class: "elf" } };
const table = (view: object) =>
  ({ view: { heroes: [elf], monsters: [], rolls: [], ...view } }) as unknown as T;
const ego = { size: 2, hp: 9, conditions: ["stunned"] };

test.each([
  ["scores", { heroes: [] }],
  ["checks", {}],
  ["checks", { gm: {} }],
  ["attacks", { fight: { step: "heroes" }, monsters: [ego] }],
  ["defending", { rolls: [{ hero: "e", command: "defend" }] }],
  ["events", { fight: { step: "events" }, rolls: [{ hero: "other", command: "defend" }] }],
  ["dying", { fight: { step: "heroes" }, heroes: [{ ...elf, health: "dying" }] }],
])("the reference opens on %s, among sections that exist", (first, view) => {
  const ids = rulesNow(table(view));
  expect(ids[0]).toBe(first);
  expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});

test("each card is short", () => {
  const gm = (evenings: object[]) => ({ gm: { story: { evenings } } });
  const seats = [gm([]), gm([{}]), { computer: { gm: false } }, { computer: { gm: true } }];
  const cards = seats.flatMap((view) => primer(table(view)));
  for (const { text } of cards) expect(text.length).toBeLessThanOrEqual(140);
});
