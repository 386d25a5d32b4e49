import type { LogEntry } from "../../../types.gen";

export const isUndoOrRedo = (line: LogEntry) => line.kind === "undo" || line.kind === "redo";

/** The line for an undone slip goes to few seats, but never quotes a secret. */
export const holdsSecret = (line: LogEntry) => !!line.secret && !isUndoOrRedo(line);
