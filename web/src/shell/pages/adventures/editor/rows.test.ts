import { expect, test } from "vitest";
import type { Mark } from "../../../types.gen";
import { lineAt, rowsOf, spanOf } from "./rows";

const mark = (line: number, last = line): Mark => ({ line, last, kind: "kept", text: "" });

test("every line that is not blank is shown once, with all of its marks", () => {
  const text = "# Title\n\n> one\n> two\n---\n- Goals:\n  - a\n  more\nend";
  const rows = rowsOf(text, [mark(1), mark(3, 4), mark(6, 8), mark(7, 8), mark(9), mark(9)]);
  expect(rows.map((row) => [row.line, row.text, row.marks.length])).toEqual([
    [1, "# Title", 1],
    [3, "> one\n> two", 1],
    [5, "---", 0],
    [6, "- Goals:", 1],
    [7, "  - a\n  more", 1],
    [9, "end", 2],
  ]);
  for (const row of rows) expect(text.slice(...spanOf(text, row))).toBe(row.text);
});

test("a word processor's line ends count as the server counts them", () => {
  const text = "one\vtwo\u2028three";
  const last = rowsOf(text, [mark(3)])[2];
  expect(last.marks).toHaveLength(1);
  expect(text.slice(...spanOf(text, last))).toBe("three");
  expect(lineAt(text, text.length)).toBe(3);
});
