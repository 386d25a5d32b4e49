import type { LogEntry } from "../../../types.gen";

export const isUndoOrRedo = (line: LogEntry) => line.kind === "undo" || line.kind === "redo";

/** The line for an undone slip goes to few seats, but never quotes a secret. */
export const holdsSecret = (line: LogEntry) => !!line.secret && !isUndoOrRedo(line);

/** What the cover on a secret line says. */
export const coverOf = (line: LogEntry) =>
  line.to && line.kind !== "show" ? "A whisper" : "A secret";

const MARKDOWN_KINDS = ["say", "note", "setting", "introduction"];

/** Whether a person wrote it. The rules' own lines hold names, in which a star is only a star. */
export const isMarkdown = (line: LogEntry) => MARKDOWN_KINDS.includes(line.kind ?? "");

/** A line where there is no room for bold, italics or headings. */
export function plainText(line: LogEntry): string {
  if (!isMarkdown(line)) return line.text;
  const emphasis = /(?<![\p{L}\d*])(\*{1,3})(?=\S)([^*]+)\1(?![\p{L}\d*])/gu;
  return line.text.replace(emphasis, "$2").replace(/^(?:#{1,6}|>) /gm, "");
}
