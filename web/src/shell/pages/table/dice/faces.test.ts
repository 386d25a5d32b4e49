import { expect, test } from "vitest";
import { facesIn, faultIn } from "./faces";

test.each([
  ["3, 4+5", 3, 6, ["3", "4", "5"]],
  ["0", 1, 10, ["10"]],
  ["00", 1, 100, ["100"]],
  ["70 3", 1, 100, ["73"]],
  ["00 7", 1, 100, ["7"]],
  ["00 0", 1, 100, ["100"]],
  ["70 3", 2, 100, ["70", "3"]],
])("%j on %dd%d is %j", (text, count, sides, faces) => {
  expect(facesIn(text, { count, sides })).toEqual(faces);
});

test.each([
  [["1", "6"], null],
  [["1", "7"], "A d6 has no 7. Its faces are 1 to 6."],
  [["0", "1"], "A d6 has no 0. Its faces are 1 to 6."],
  [["2.5", "1"], "A d6 has no 2.5. Its faces are 1 to 6."],
  [["1"], "This roll takes 2 dice, not 1."],
])("%j on 2d6 has the fault %j", (faces, fault) => {
  expect(faultIn(faces, { count: 2, sides: 6 })).toBe(fault);
});
