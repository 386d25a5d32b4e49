import { type Table, useTable } from "@shell";
import type { Command, Previews, Tools, View } from "../types.gen";

/** Mirrors the server's limits, so that a field stops before a command is refused. */
export const NAME = 80;
export const LINE = 400;
export const PROSE = 4000;

export function useDesk() {
  const table = useTable<Table<View, Command, Previews, Tools>>();
  return { table, desk: table.view.desk };
}

/** For screens that only the GM is shown. */
export function useGm() {
  const { table, desk } = useDesk();
  if (!desk.gm) throw new Error("This screen is the GM's.");
  return { table, desk, gm: desk.gm };
}
