import { describe, expect, test } from "vitest";
import type { Link } from "../../../types.gen";
import { type Entered, linkRows } from "./linkRows";

const asa = { id: "asa", name: "Asa", voiced: true };
const bo = { id: "bo", name: "Bo" };
const kin: Link = { kind: "blood", source: "bo", target: "asa" };
const fond: Link = { kind: "like", source: "asa", target: "bo", reason: "Old times" };
const links = [kin, fond].map((link) => ({ link, text: link.kind }));
const [TIE, ASAS_FEELING, BOS_FEELING] = [0, 1, 2];

const rows = (secret = false, edits = {}) => linkRows(asa, bo, { links, secret, edits });

function changesAfter(row: number, entered: Entered, { secret = false } = {}) {
  const edits = { [rows(secret)[row].key]: entered };
  return rows(secret, edits).flatMap(({ change }) => change ?? []);
}

describe("the link dialog", () => {
  test("shows a tie from either end, and a feeling only from its own", () => {
    expect(rows().map(({ entered }) => entered.kind)).toEqual(["blood", "like", ""]);
  });

  test("locks a feeling that is another player's to say", () => {
    expect(rows().map(({ locked }) => locked)).toEqual([false, false, true]);
  });

  test("changes nothing when a row is put back as it was", () => {
    expect(changesAfter(ASAS_FEELING, { kind: "like", reason: "Old times" })).toEqual([]);
    expect(changesAfter(BOS_FEELING, { kind: "", reason: "Typed, then set to None" })).toEqual([]);
  });

  test("erases a link that is set to None, and redraws one with a new reason", () => {
    expect(changesAfter(TIE, { kind: "", reason: "" })).toEqual([{ do: "erase", link: kin }]);
    expect(changesAfter(ASAS_FEELING, { kind: "like", reason: "A loan" })).toEqual([
      { do: "draw", link: { ...fond, reason: "A loan", secret: false } },
    ]);
  });

  test("draws a secret link over the open one, and leaves that alone", () => {
    expect(rows(true)[ASAS_FEELING].otherLayer?.link).toEqual(fond);
    expect(changesAfter(ASAS_FEELING, { kind: "dislike", reason: "" }, { secret: true })).toEqual([
      { do: "draw", link: { ...fond, kind: "dislike", reason: "", secret: true } },
    ]);
  });

  test("never carries what was typed in secret into the open", () => {
    const edits = { [rows(true)[TIE].key]: { kind: "romance", reason: "" } };
    expect(rows(false, edits).filter(({ change }) => change)).toEqual([]);
  });
});
