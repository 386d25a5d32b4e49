import type { Offer } from "@shell";
import { describe, expect, test } from "vitest";
import { offerFor } from "./offers";

const text = { kind: "text", field: "text", label: "Goal", max_length: 120 } as const;
const whose = (...ids: string[]) => ({
  kind: "pick" as const,
  field: "character",
  label: "Whose",
  choices: ids.map((value) => ({ value, label: value })),
});
const seat = (mine: string | null, ...offers: Offer[]) => ({ offers, view: { mine } });

const player = seat(
  "asa",
  { command: { type: "write_goal", goal: "rich", answers: "1" }, label: "Rewrite", blanks: [text] },
  { command: { type: "write_goal", answers: "1" }, label: "Add", blanks: [text] },
);
const gm = seat(
  null,
  {
    command: { type: "write_goal" },
    label: "Rewrite",
    blanks: [whose("asa", "bo"), { kind: "data", field: "goal", label: "Its id" }, text],
  },
  { command: { type: "write_goal" }, label: "Add", blanks: [whose("asa"), text] },
);

describe("narrowing an offer", () => {
  test.each([
    ["a player", player],
    ["the GM", gm],
  ])("tells adding from rewriting for %s", (_, table) => {
    const subject = { type: "write_goal", character: "asa" } as const;
    expect(offerFor(table, subject)).toEqual({ command: subject, label: "Add", blanks: [text] });
    expect(offerFor(table, { ...subject, goal: "rich" })).toEqual({
      command: { ...subject, goal: "rich" },
      label: "Rewrite",
      blanks: [text],
    });
  });

  test("finds none for what the server did not offer", () => {
    expect(offerFor(player, { type: "write_goal", character: "bo" })).toBeUndefined();
    expect(offerFor(player, { type: "write_goal", goal: "famous" })).toBeUndefined();
    expect(offerFor(player, { type: "write_secret", character: "asa" })).toBeUndefined();
    expect(offerFor(gm, { type: "write_goal", character: "bo" })).toBeUndefined();
  });

  test("rewords a blank and keeps its bounds", () => {
    const blanks = { text: { label: "New goal", value: "Get rich" } };
    const offer = offerFor(
      player,
      { type: "write_goal", goal: "rich" },
      { label: "Change", blanks },
    );
    expect(offer?.label).toBe("Change");
    expect(offer?.blanks).toEqual([{ ...text, label: "New goal", value: "Get rich" }]);
  });
});
