import { expect, test } from "vitest";
import { type Blank, sentValue, shownValue } from "./blankValues";

const named = { field: "field", label: "It" };
const choices = [
  { value: "a", label: "A" },
  { value: "b", label: "B" },
];
const number: Blank = { ...named, kind: "number", low: 1, high: 2000 };

test("a draft that no longer fits its offer gives way", () => {
  expect(shownValue({ ...named, kind: "pick", choices, value: "b" }, "gone")).toBe("b");
  expect(shownValue({ ...named, kind: "pick", choices, most: 2 }, ["gone", "a"])).toEqual(["a"]);
  expect(shownValue(number, 9000)).toBe(2000);
});

test("empty optional text is left out, unless that clears what was there", () => {
  expect(sentValue({ ...named, kind: "text", optional: true }, "")).toBeUndefined();
  expect(sentValue({ ...named, kind: "text", optional: true, value: "old" }, "")).toBe("");
});

test("a blank that will not do is named, with the reason", () => {
  expect(sentValue(number, "1,000")).toBe(1000);
  expect(() => sentValue(number, "2,5")).toThrow("“It” must be a whole number from 1 to 2000.");
  expect(() => sentValue({ ...named, kind: "pick", choices }, null)).toThrow("Choose “It” first.");
  expect(() => sentValue({ ...named, kind: "data" }, "{")).toThrow("must be written as JSON");
});
