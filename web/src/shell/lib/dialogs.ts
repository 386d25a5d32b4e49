import { signal } from "@preact/signals";

/** The ids of the open dialogs' titles, topmost last. */
export const openDialogs = signal<string[]>([]);
