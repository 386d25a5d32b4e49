// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { rules } from "../reference";
import type { T, View } from "../table";
import { primer, rulesNow } from "./help";

const tableWith = (view: object) =>
  ({ me: "ann", view: { rules: {}, sides: [], ...view } as unknown as View }) as T;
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

test("the first card names the newcomer's side, if they have just one", () => {
  const title = (...seats: string[]) => {
    const sides = seats.map((seat, index) => ({ seat, name: ["Red", "Blue"][index] }));
    return primer(tableWith({ sides }))[0].title;
  };
  expect(title("hana", "ann")).toBe("You lead the Blue toys");
  expect(title("ann", "ann")).toBe("A battle of toys");
  expect(title("hana", "ben")).toBe("A battle of toys");
});
