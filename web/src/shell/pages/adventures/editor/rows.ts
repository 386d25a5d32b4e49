/** Lays a reading's marks over the text that it read. */

import type { Mark } from "../../../types.gen";

/** Some lines of the text, numbered from 1, and how they were read. Some need no reading. */
export type Row = { line: number; end: number; text: string; marks: Mark[] };

/** As the server counts them. A word processor's text may hold the rarer ones. */
const LINE_END = /[\n\v\f\x85\u2028\u2029]/;

/** Every line that is not blank is in exactly one row. */
export function rowsOf(text: string, marks: Mark[]): Row[] {
  const lines = text.split(LINE_END);
  const byLine = new Map<number, Mark[]>();
  for (const mark of marks) byLine.set(mark.line, [...(byLine.get(mark.line) ?? []), mark]);
  const rows: Row[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const own = byLine.get(line) ?? [];
    const last = Math.min(lines.length, Math.max(line, ...own.map((mark) => mark.last)));
    let end = line;
    // A bullet's mark may span those under it, which have marks of their own.
    while (end < last && !byLine.has(end + 1)) end++;
    const shown = lines.slice(line - 1, end).join("\n");
    if (own.length || shown.trim()) rows.push({ line, end, text: shown.trimEnd(), marks: own });
    line = end;
  }
  return rows;
}

/** Where a row's lines begin and end, in characters. */
export function spanOf(text: string, { line, end }: Row): [start: number, end: number] {
  const lines = text.split(LINE_END);
  const endOf = (count: number) => lines.slice(0, count).join("\n").length;
  return [line > 1 ? endOf(line - 1) + 1 : 0, endOf(end)];
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(LINE_END).length;
}
