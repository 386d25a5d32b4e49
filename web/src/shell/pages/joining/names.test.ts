import { expect, test } from "vitest";
import { seatCalled } from "./names";

const seats = ["Zoë", "Zoe", "José Luis"].map((name) => ({
  id: name,
  name,
  initials: "",
  host: false,
  real_dice: false,
  online: false,
}));

test.each([
  ["Zoe", "Zoe"],
  ["jose  luis", "José Luis"],
  ["José", undefined],
])("%s may be %s", (typed, seat) => {
  expect(seatCalled(seats, typed)?.id).toBe(seat);
});
