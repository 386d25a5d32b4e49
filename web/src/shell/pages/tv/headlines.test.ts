import { expect, test } from "vitest";
import type { LogEntry } from "../../types.gen";
import { headlines } from "./headlines";

const DICE = { rolls: [{ what: "attack", sides: 6, faces: [4] }] };

function shown(...lines: Partial<LogEntry>[]) {
  const log = lines.map((line, index) => ({ revision: index, text: "", at: 0, seat: "", ...line }));
  const { rolled, told, said } = headlines(log);
  return [rolled?.text, told?.text, said?.text];
}

test("shows the roll, what came of it and the latest remark", () => {
  expect(shown({ text: "hit", ...DICE }, { text: "falls" }, { text: "Ha!", kind: "say" })).toEqual([
    "hit",
    "falls",
    "Ha!",
  ]);
});

test("chat does not push a roll off the screen, but play does", () => {
  const chat = Array(9).fill({ text: "Ha!", kind: "say" });
  const play = Array(4).fill({ text: "moves" });
  expect(shown({ text: "hit", ...DICE }, ...chat)).toEqual(["hit", undefined, "Ha!"]);
  expect(shown({ text: "hit", ...DICE }, ...chat, ...play)).toEqual([
    undefined,
    "moves",
    undefined,
  ]);
});

test("leaves out what was undone, and the table's housekeeping", () => {
  expect(
    shown(
      { text: "moves" },
      { text: "hit", struck: true, ...DICE },
      { text: "joins", kind: "table" },
    ),
  ).toEqual([undefined, "moves", undefined]);
});
