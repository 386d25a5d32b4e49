import type { LogEntry } from "../../../types.gen";

export const isUndoOrRedo = (line: LogEntry) => line.kind === "undo" || line.kind === "redo";

/** The line for an undone slip goes to few seats, but never quotes a secret. */
export const holdsSecret = (line: LogEntry) => !!line.secret && !isUndoOrRedo(line);

/** What the cover on a secret line says. */
export const coverOf = (line: LogEntry) =>
  line.to && line.kind !== "show" ? "A whisper" : "A secret";
