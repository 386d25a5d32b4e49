import { expect, test } from "vitest";
import { plainText } from "./lines";

test.each([
  ["setting", "# Dusk\nA **cold**, *wet* road", "Dusk\nA cold, wet road"],
  ["say", "Ann: 2*3*4", "Ann: 2*3*4"],
  ["table", "*Sam* joins the table.", "*Sam* joins the table."],
])("a line of kind %s reads plainly", (kind, text, plain) => {
  expect(plainText({ revision: 1, at: 0, seat: "", kind, text })).toBe(plain);
});
