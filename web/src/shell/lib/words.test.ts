import { expect, test, vi } from "vitest";
import { ago, chanceOf, counted, inWords, listed, percent, signed } from "./words";

test.each([
  [0, "0%"],
  [1e-9, "<0.1%"],
  [0.004, "0.4%"],
  ["7/24", "29%"],
  [0.996, "99.6%"],
  [0.99999, ">99.9%"],
  ["1", "100%"],
])("a chance of %j reads %s", (chance, text) => {
  expect(percent(chance)).toBe(text);
});

test("a fraction with more digits than a float holds is still a number", () => {
  const zeros = "0".repeat(400);
  expect(chanceOf(`1${zeros}/4${zeros}`)).toBeCloseTo(0.25);
});

test("lists, counts and signs read as English", () => {
  expect([[], ["A"], ["A", "B"], ["A", "B", "C"]].map(listed)).toEqual([
    "",
    "A",
    "A and B",
    "A, B and C",
  ]);
  expect([0, 1, 2].map((count) => counted(count, "die", "dice"))).toEqual([
    "0 dice",
    "1 die",
    "2 dice",
  ]);
  expect([-2, 0, 2].map(signed)).toEqual(["−2", "+0", "+2"]);
});

test.each([
  [-100, "just now"],
  [59, "just now"],
  [7300, "2 hours ago"],
  [90_000, "yesterday"],
])("%d seconds ago is %s", (seconds, text) => {
  vi.spyOn(Date, "now").mockReturnValue(1e12);
  expect(ago(1e9 - seconds)).toBe(text);
});

test.each([
  ["171/400", "about 2 in 5"],
  ["13/20", "about 2 in 3"],
  ["1/2", "1 in 2"],
  ["1/6", "1 in 6"],
  ["5/6", "5 in 6"],
  ["19/20", "19 in 20"],
  ["1/216", "about 1 in 220"],
  ["1/7776", "almost never"],
  ["399/400", "almost certain"],
  ["0", "no chance"],
  ["1", "certain"],
])("%s is said as %s", (chance, words) => {
  expect(inWords(chance)).toBe(words);
});
