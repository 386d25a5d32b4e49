import { expect, test } from "vitest";
import { flipped } from "./switches";

test("a charge is neither a shot nor made standing still", () => {
  const charge = flipped({ distant: true, moved: true }, "charged");
  expect(charge).toEqual({ distant: false, moved: true, charged: true });
  expect(flipped(charge, "distant").charged).toBe(false);
  expect(flipped(charge, "moved").charged).toBe(false);
  expect(flipped(charge, "cover").charged).toBe(true);
});
