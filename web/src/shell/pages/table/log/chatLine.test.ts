import { expect, test } from "vitest";
import { commandFor, objectionTo, rollWithin } from "./chatLine";

test.each([
  ["/r 2d6", "roll", false],
  ["!r d20", "roll", false],
  ["/gmroll d20", "roll", true],
  ["/gr d20", "roll", true],
  ["I roll over", "say", false],
])("%j is sent as %s, with secret %j", (text, type, secret) => {
  expect(objectionTo(text, false)).toBeUndefined();
  expect(commandFor(text, false)).toMatchObject({ type, secret });
  expect(commandFor(text, true)).toMatchObject({ type, secret: true });
});

test.each([
  ["/w Ann I am the traitor", "is not a command here"],
  ["!whisper hello", "is not a command here"],
  ["/r d20 secretly", "would not hide this roll"],
])("%j stays in the box, since everyone would read it", (text, reason) => {
  expect(objectionTo(text, false)).toContain(reason);
});

test("dice within talk are offered as a roll, but the rest of a whisper is not", () => {
  expect(rollWithin("I attack [[d20+5]]")).toBe("d20+5 # I attack");
  expect(rollWithin("/w Ann I stab you [[d20]]")).toBeUndefined();
});
