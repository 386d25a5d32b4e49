import { expect, test } from "vitest";
import { roundedShares } from "./words";

test("shares that would each round up still add up to the whole", () => {
  expect(roundedShares([0.525, 0.475])).toEqual([0.53, 0.47]);
  expect(roundedShares([1 / 3, 1 / 3, 1 / 3])).toEqual([0.34, 0.33, 0.33]);
});

test("rounding makes nothing impossible or certain", () => {
  expect(roundedShares([0.9999, 0.0001])).toEqual([0.9999, 0.0001]);
});
