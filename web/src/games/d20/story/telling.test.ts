import { expect, test } from "vitest";
import type { Told } from "../types.gen";
import { newestText } from "./telling";

const told = (kind: Told["kind"], text: string): Told => ({ kind, text, about: "" });

test("older texts make room for newer ones", () => {
  const later = [told("read", "Second."), told("read", "Third.")];
  expect(newestText("First.", later)).toBe("First.\n\nSecond.\n\nThird.");
  expect(newestText("First.", later, 14)).toBe("Second.\n\nThird.");
  expect(newestText("First.", later, 1)).toBe("Third.");
});

test("a player's answer is never set as Markdown", () => {
  expect(newestText("First.", [told("answer", "# *mine*")])).toBe("First.");
});
