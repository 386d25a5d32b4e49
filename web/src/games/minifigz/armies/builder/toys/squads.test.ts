import { expect, test } from "vitest";
import { withMore, withOneFewer, withRider } from "./squads";

const pirate = { name: "Pirate", kit: "cutlass" };
const bike = { name: "Motorbike", kit: "cycle" };

test("a second toy joins the first one's squad, and the last to go takes the squad away", () => {
  const two = withMore(withMore([], pirate), pirate);
  expect(two).toEqual([{ ...pirate, count: 2 }]);
  expect(withOneFewer(withOneFewer(two, pirate), pirate)).toEqual([]);
});

test("one of a squad gets on a mount, and only while both are there", () => {
  const riding = withRider(withMore(withMore([], pirate, 2), bike), pirate, bike, "both");
  expect(riding).toEqual([
    { ...pirate, count: 1 },
    { name: "Pirate", kit: "both", count: 1 },
  ]);
  expect(withRider(riding, pirate, bike, "both")).toBe(riding);
});

test("a lone rider keeps its place in the army", () => {
  const box = [bike, pirate, { name: "Cook", kit: "rock" }].map((each) => ({ ...each, count: 1 }));
  expect(withRider(box, pirate, bike, "both").map(({ kit }) => kit)).toEqual(["both", "rock"]);
});
