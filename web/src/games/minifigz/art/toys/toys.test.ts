import { expect, test } from "vitest";
import { LOOKS } from "../../constants.gen";
import { repainted } from "../editor/repainted";
import type { Look } from "../look";
import { paintOf } from "../sides";
import { bodyOf, costumeOf, SIZES } from ".";
import { PAINT_POTS, paletteOf } from "./palette";

const toy = (look: Partial<Look>) =>
  ({ body: "minifig", like: "plain", colours: [], ...look }) as Look;

function drawingOf(look: Look): string {
  const palette = paletteOf(look, paintOf(1));
  return JSON.stringify(
    bodyOf(look, palette) ?? { tunic: palette.main, ...costumeOf(look, palette) },
  );
}

const EVERY_TOY = [
  ...LOOKS.map((like) => toy({ like })),
  ...(Object.keys(SIZES).slice(1) as Look["body"][]).map((body) => toy({ body })),
];

test.each(EVERY_TOY)("$like on $body takes both colours, or else wears its side's", (look) => {
  expect(drawingOf(look)).toContain(paintOf(1).colour);
  const painted = drawingOf({ ...look, colours: ["pink", "orange"] });
  expect(painted).toContain(PAINT_POTS.pink);
  expect(painted).toContain(PAINT_POTS.orange);
});

test("picking a trim first leaves the main colour as it was", () => {
  expect(repainted(toy({ like: "skeleton" }), 1, 1, "gold")).toEqual(["white", "gold"]);
  expect(repainted(toy({ like: "dragon" }), 1, 1, "gold")).toEqual(["blue", "gold"]);
  const painted = toy({ colours: ["red", "gold"] });
  expect(repainted(painted, 0, 0, "green")).toEqual(["green", "gold"]);
  expect(repainted(painted, 0, 1)).toEqual(["red"]);
  expect(repainted(painted, 0, 0)).toEqual([]);
});
