// @vitest-environment happy-dom

import type { Offer } from "@shell";
import { expect, test } from "vitest";
import { isOffered } from "./offers";
import { IN_COMMAND, tableWith, viewWith } from "./testing";

const DEPLOY: Offer = {
  command: { type: "deploy" },
  label: "Line up",
  blanks: [{ kind: "pick", field: "side", label: "Side", choices: [{ value: 1, label: "Blue" }] }],
};

function sidesOffered(offers: Offer[], type: "deploy" | "ask_first") {
  const { table } = tableWith(viewWith([]), offers);
  return [0, 1, 2].filter((side) => isOffered(table, type, side));
}

test("a command is offered for the sides that it lets one pick", () => {
  expect(sidesOffered([DEPLOY, ...IN_COMMAND], "deploy")).toEqual([1]);
});

test("a command is offered for the sides that its figure may be of", () => {
  expect(sidesOffered([DEPLOY, ...IN_COMMAND], "ask_first")).toEqual([0]);
});

test("a command that is missing or barred is offered for no side", () => {
  expect(sidesOffered(IN_COMMAND, "deploy")).toEqual([]);
  expect(sidesOffered([{ ...DEPLOY, why_not: "Not now." }], "deploy")).toEqual([]);
});
