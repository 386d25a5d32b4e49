import { expect, test } from "vitest";
import type { Evening, JournalLine } from "../../../types.gen";
import { breakIn, isDue, lastTime } from "./recap";

const PLAIN = { id: "", by: "", secret: false, prepared: false, markdown: false, done: false };
const line = (text: string, more: Partial<JournalLine> = {}): JournalLine => ({
  ...PLAIN,
  can_edit: false,
  can_remove: false,
  text,
  ...more,
});
function evening(daysAgo: number, beats: JournalLine[], recap?: string): Evening {
  const at = Date.now() / 1000 - daysAgo * 86_400;
  const written = recap ? line(recap) : null;
  return {
    id: 1,
    title: "",
    started: at,
    ended: at,
    scenes: [{ title: "", beats }],
    recap: written,
    named: false,
  };
}
const hoursAgo = (hours: number) => Date.now() / 1000 - hours * 3600;
const told = (...evenings: Evening[]) =>
  lastTime(evenings).flatMap(({ scenes }) =>
    scenes.flatMap(({ beats }) => beats.map((b) => b.text)),
  );

const beats = [
  line("played"),
  line("note", { prepared: true }),
  line("secret", { id: "a", secret: true }),
  line("written", { id: "b" }),
];

test("it leaves out secrets and the GM's notes, and tonight", () => {
  expect(told(evening(7, beats), evening(0, [line("tonight")]))).toEqual(["played", "written"]);
});

test("a recap stands in for the rules' lines", () => {
  expect(told(evening(7, beats, "We won"))).toEqual(["written"]);
});

test("a line added next morning does not push the evening out", () => {
  const morning = evening(6, [line("oh, and", { id: "c" })]);
  expect(told(evening(14, [line("old")]), evening(7, beats, "We won"), morning)).toEqual([
    "written",
    "oh, and",
  ]);
});

test("nor does a little housekeeping on several days", () => {
  const played = evening(7, [line("one"), line("two"), line("three")]);
  const later = [evening(7, [line("next session")]), evening(3, [line("level 2")])];
  expect(told(evening(14, beats, "Old"), played, ...later)).toEqual([
    "one",
    "two",
    "three",
    "next session",
    "level 2",
  ]);
});

test("a break is seen after the first ones back have spoken, and a long evening is none", () => {
  const lastWeek = { at: hoursAgo(168) };
  expect(breakIn([lastWeek])).toBe(lastWeek.at);
  expect(breakIn([lastWeek, { at: hoursAgo(0.1) }])).toBe(lastWeek.at);
  expect(breakIn([lastWeek, { at: hoursAgo(5) }, { at: hoursAgo(3) }])).toBeUndefined();
  expect(breakIn([])).toBeUndefined();
});

test("a look midweek does not use the greeting up, and it comes once in an evening", () => {
  const lastWeek = evening(7, beats);
  const tonight = { ...evening(0, beats), started: hoursAgo(4.5) };
  expect(isDue([lastWeek], hoursAgo(72))).toBe(true);
  expect(isDue([lastWeek, tonight], hoursAgo(72))).toBe(true);
  expect(isDue([lastWeek], hoursAgo(1))).toBe(false);
  expect(isDue([lastWeek, tonight], hoursAgo(5))).toBe(false);
});
