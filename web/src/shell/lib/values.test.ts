import { expect, test } from "vitest";
import { changed, clamp, readNumber, toggled } from "./values";

test("a number is held within its bounds", () => {
  expect([-1, 3, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 3, 5]);
});

test("toggling adds what is missing and takes out what is there", () => {
  expect(toggled(["a"], "b")).toEqual(["a", "b"]);
  expect(toggled(["a", "b"], "a")).toEqual(["b"]);
});

test("a save names only the fields that differ", () => {
  const saved = { name: "Asa", gear: ["rope"], hp: 4 };
  expect(changed({ name: "Asa", gear: ["rope"], hp: 0 }, saved)).toEqual({ hp: 0 });
});

test.each([
  ["2,5", 2.5],
  [" −3 ", -3],
  ["1,000", 1],
  ["", Number.NaN],
  ["two", Number.NaN],
])("%j is read as %d", (text, number) => {
  expect(readNumber(text)).toBe(number);
});

test.each([
  ["1,000", 1000],
  ["1.000", 1000],
  ["-12 000", -12_000],
  ["2,5", 2.5],
  ["0.500", 0.5],
])("where only whole numbers fit, %j is read as %d", (text, number) => {
  expect(readNumber(text, { whole: true })).toBe(number);
});
