// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { gradeOf, likelyRounds, sum } from "./tallies";

function batch(rounds: number[]) {
  const fights = rounds.reduce((a, b) => a + b);
  return { fights, wins: 4, falls: 3, deaths: 2, stalemates: 1, rounds, judged_for: "Ann" };
}

test("batches add up, figure by figure", () => {
  expect(sum(batch([0, 4, 1]), batch([0, 2, 5]))).toEqual({
    fights: 12,
    wins: 8,
    falls: 6,
    deaths: 4,
    stalemates: 2,
    rounds: [0, 6, 6],
    judged_for: "Ann",
  });
});

test("the likely rounds leave out the shortest and the longest quarter", () => {
  expect(likelyRounds(batch([0, 1, 3, 3, 1]))).toEqual([2, 3]);
  expect(likelyRounds(batch([0, 1, 10, 1]))).toEqual([2]);
});

test.each([
  [1, "Easy"],
  [0.99, "Fair"],
  [0.9, "Fair"],
  [0.7, "Hard"],
  [0.35, "Deadly"],
  [0.34, "Hopeless"],
  [0, "Hopeless"],
])("a victory of %d is %s", (victory, word) => {
  expect(gradeOf(victory).word).toBe(word);
});
