import { expect, test } from "vitest";
import { ALOUD, commandFor, type Hearers, readLine, rollWithin } from "./chatLine";

const SEATS = ["Hana", "Ann", "Ann Marie", "Annika", "José Luis", "Bo"].map((name) => ({
  id: name,
  name,
  initials: "",
  host: name === "Hana",
  real_dice: false,
  online: true,
}));
const read = (text: string, chosen: Hearers = ALOUD) => readLine(text, chosen, SEATS);

test.each([
  ["/r 2d6", "roll", false],
  ["!r d20", "roll", false],
  ["/gmroll d20", "roll", true],
  ["/gr d20", "roll", true],
  ["I roll over", "say", false],
])("%j is sent as %s, with secret %j", (text, type, secret) => {
  expect(read(text).objection).toBeUndefined();
  expect(commandFor(read(text))).toMatchObject({ type, secret });
  expect(commandFor(read(text, { secret: true }))).toMatchObject({ type, secret: true });
});

test.each([
  ["/pm Ann I am the traitor", "is not a command here"],
  ["/wAnn I am the traitor", "is not a command here"],
  ["!whisper hello", "Nobody else here is called “hello”"],
  ["/w an psst", "fits Ann, Ann Marie and Annika"],
  ["/w Ann Marie did it", "fits Ann and Ann Marie"],
  ["/w Bo", "Now type what"],
  ["/w", "Type a name"],
  ["/w Bo /gmroll d20", "this is a whisper"],
  ["/r d20 secretly", "would not hide this roll"],
])("%j stays in the box, since everyone would read it", (text, reason) => {
  expect(read(text).objection).toContain(reason);
});

test("dice within talk are offered as a roll, but the rest of a whisper is not", () => {
  expect(rollWithin("I attack [[d20+5]]")).toBe("d20+5 # I attack");
  expect(rollWithin("/w Ann I stab you [[d20]]")).toBeUndefined();
});

test.each([
  ["/w Ann I am the traitor", "Ann", "I am the traitor"],
  ["/W  jose luis, run", "José Luis", "run"],
  ["/w jo run", "José Luis", "run"],
  ["/w Ann Marie: you  did it", "Ann Marie", "you  did it"],
  ['/whisper "Ann" Marie did it', "Ann", "Marie did it"],
  ["/w Bo listen: run", "Bo", "listen: run"],
  ["/w gm help", "Hana", "help"],
])("%j is whispered to %s", (typed, seat, text) => {
  const line = read(typed, { secret: true });
  expect(line.objection).toBeUndefined();
  expect(commandFor(line)).toEqual({ type: "say", text, secret: false, to: [seat] });
});

test("a roll is whispered too, and a receiver who has left stops the line", () => {
  expect(commandFor(read("/w Bo /r d20"))).toMatchObject({ type: "roll", to: ["Bo"] });
  expect(read("psst", { secret: false, to: ["Bo", "Cy"] }).objection).toContain("has left");
});
