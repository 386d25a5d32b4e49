// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { SceneCardView } from "../../types.gen";
import { moveTo, nextPlace } from "./sorting";

const card = (id: string, session: number) => ({ id, text: { session } }) as SceneCardView;
const [a, late, b] = [card("a", 1), card("late", 2), card("b", 1)];
const step = (from: SceneCardView, by: number) => {
  const place = nextPlace([a, late, b], from, by);
  return place && moveTo(from, place);
};

test("a step passes the card that is shown next, wherever it is filed", () => {
  expect(step(a, 1)).toMatchObject({ card: "a", after: "b", session: 1 });
  expect(step(b, -1)).toMatchObject({ card: "b", before: "a", session: 1 });
});

test("a step off a pile joins the near end of the next, and passes no card", () => {
  expect(step(b, 1)).toMatchObject({ before: "late", session: 2 });
  expect(step(late, -1)).toMatchObject({ after: "b", session: 1 });
});

test("there is no step off the desk", () => {
  expect([step(a, -1), step(late, 1)]).toEqual([undefined, undefined]);
});
