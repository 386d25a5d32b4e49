// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { rules } from "../reference";
import type { T, View } from "../table";
import { primer, rulesNow } from "./help";

const tableWith = (view: object) => ({ view: { rules: {}, ...view } as View }) as T;
const PHASES = ["setup", "initiative", "choose", "move", "attack", "over"];
const STEPS = [null, { kind: "retreat" }, { kind: "brace" }, { kind: "brace", ram: true }];

test("every moment names two to five sections that the reference has", () => {
  const ids = rules.map(({ id }) => id);
  for (const phase of PHASES)
    for (const step of STEPS)
      for (const floor of [false, true]) {
        const named = rulesNow(tableWith({ phase, step, floor }));
        expect(ids).toEqual(expect.arrayContaining(named));
        expect(named.length).toBeGreaterThanOrEqual(2);
        expect(named.length).toBeLessThanOrEqual(5);
      }
});

test("a question that is waiting comes before the phase", () => {
  expect(rulesNow(tableWith({ phase: "move" }))[0]).toBe("moving");
  expect(rulesNow(tableWith({ phase: "move", step: { kind: "retreat" } }))[0]).toBe("opportunity");
});

test("the first-time cards are short, and fit this battle's goal and mode", () => {
  const onScreen = primer(tableWith({}));
  const onTheFloor = primer(tableWith({ floor: true, rules: { goal: "hold", hold_turns: 3 } }));
  expect(onScreen[1].text).toContain("Drag a figure");
  expect(onTheFloor[0].text).toContain("End 3 turns as the only side at the flag");
  expect(onTheFloor[1].text).toContain("real figures");
  for (const { text } of [...onScreen, ...onTheFloor]) expect(text.length).toBeLessThanOrEqual(140);
});
