// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import type { Ending, Link, SceneCardText } from "../../types.gen";
import { BLANK_CARD, finishedText, problemWith, withBlankEndings } from "./draft";

const ending = (result: Ending["result"], text = ""): Ending => ({
  result,
  text,
  changes: [],
  leads_to: [],
});
const card = (parts: Partial<SceneCardText> = {}): SceneCardText => ({
  ...BLANK_CARD,
  title: "The quay",
  session: 1,
  endings: withBlankEndings([]),
  ...parts,
});
const grudge: Link = { kind: "dislike", source: "asa", target: "bo" };
const untouched: Link = { kind: "dislike", source: "", target: "" };

describe("a card's outcomes", () => {
  test("keep to their own half of the form", () => {
    expect(withBlankEndings([ending("yes_but", "A price"), ending("no_and", "Worse")])).toEqual([
      ending("no_and", "Worse"),
      ending("no_and"),
      ending("yes_but", "A price"),
      ending("yes_but"),
    ]);
  });

  test("are saved only if something is written on them", () => {
    const leadsOn = { ...ending("yes_but"), leads_to: ["cellar"] };
    const endings = withBlankEndings([ending("no_and", "  "), leadsOn]);
    expect(finishedText(card({ endings }), {}).endings).toEqual([leadsOn]);
  });
});

describe("saving a card", () => {
  test("tidies its title and its NPCs", () => {
    const typed = card({ title: " The quay ", npcs: [" Guard +2", "", " "] });
    expect(finishedText(typed, {})).toMatchObject({ title: "The quay", npcs: ["Guard +2"] });
  });

  test("adds a link that was filled in but never added, where it was filled in", () => {
    const saved = finishedText(card({ changes: [{ do: "unmask" }] }), {
      card: grudge,
      0: untouched,
      2: grudge,
    });
    const drawn = { do: "draw", link: grudge };
    expect(saved.changes).toEqual([{ do: "unmask" }, drawn]);
    expect(saved.endings).toEqual([{ ...ending("yes_but"), changes: [drawn] }]);
  });

  test("needs a title", () => {
    expect(problemWith(card({ title: " " }), {})).toBe("The card needs a title.");
  });

  test.each([
    { ...untouched, source: "asa" },
    { ...untouched, reason: "An old debt" },
    { ...grudge, target: "asa" },
  ])("waits for a link that is half filled in: %o", (link) => {
    expect(problemWith(card(), { 1: link })).toContain("two different people");
  });

  test("does not wait for a form that was only opened", () => {
    expect(problemWith(card(), { card: untouched, 0: undefined, 1: grudge })).toBe("");
  });
});
