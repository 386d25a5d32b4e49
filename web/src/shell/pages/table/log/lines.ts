import type { Line } from "../../../types.gen";

export const isUndoOrRedo = (line: Line) => line.kind === "undo" || line.kind === "redo";

/** The line for an undone slip goes to few seats, but never quotes a secret. */
export const holdsSecret = (line: Line) => !!line.secret && !isUndoOrRedo(line);
