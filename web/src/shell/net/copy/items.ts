/** What this device would be sorry to lose, as separate items that can be merged one by one. */

import type { KeptCollection } from "../../contract";
import { device } from "../../device/store";
import { knownTable, knownTables, rememberSeat, rememberTable } from "../../device/tables";

/** With `game`, it follows this device's seat at a table of that game to another device. */
export type Item = { value: string; game?: string };

/** One stored value, seen as items. Each item's key starts with `prefix`. */
export type Source = {
  prefix: string;
  /** By the rest of the key. Undefined if the stored value is missing, which is no deletion. */
  read(): Map<string, Item> | undefined;
  /** Null deletes. */
  write(id: string, value: string | null): void;
};

const TV = "tv";

export const tokens: Source = {
  prefix: "token/",
  read() {
    if (!device.read<unknown>("tables", undefined)) return undefined;
    const items = new Map<string, Item>();
    for (const { id, seats, watching } of knownTables()) {
      for (const { seat, token } of seats) items.set(`${id}/${seat}`, { value: token });
      if (watching) items.set(`${id}/${TV}`, { value: watching });
    }
    return items;
  },
  write(id, token) {
    const [table, seat] = id.split("/");
    const seats = knownTable(table)?.seats;
    if (!token && !seats) return;
    if (seat === TV) rememberTable(table, { watching: token ?? undefined });
    else if (!token) rememberTable(table, { seats: seats?.filter((each) => each.seat !== seat) });
    else {
      const name = seats?.find((each) => each.seat === seat)?.name ?? "";
      rememberSeat(table, { seat, token, name });
    }
  },
};

export const playerName: Source = {
  prefix: "name",
  read() {
    const value = device.read("name", "");
    return value ? new Map([["", { value }]]) : undefined;
  },
  write: (_, name) => device.write("name", name ?? undefined),
};

type Row = { id: string };

/** A game's `useKept` value: a list of things with an `id`, the newest first, or a record. */
export function collection(game: string, { key, shape, followsSeat }: KeptCollection): Source {
  const storeKey = `page:${key}`;
  const item = (value: unknown) => ({
    value: JSON.stringify(value),
    game: followsSeat ? game : undefined,
  });

  function writeRow(id: string, row: Row | undefined) {
    const rows = device.read<Row[]>(storeKey, []);
    const at = rows.findIndex((each) => each.id === id);
    if (at >= 0) device.write(storeKey, row ? rows.with(at, row) : rows.toSpliced(at, 1));
    else if (row) device.write(storeKey, [row, ...rows]);
  }

  function writeField(id: string, value: unknown) {
    const { [id]: _, ...others } = device.read<Record<string, unknown>>(storeKey, {});
    device.write(storeKey, value === undefined ? others : { ...others, [id]: value });
  }

  return {
    prefix: `${key}/`,
    read() {
      const stored = device.read<object | undefined>(storeKey, undefined);
      if (!stored) return undefined;
      // The oldest first, so that restoring them in this order builds the same list.
      const pairs = Array.isArray(stored)
        ? stored.toReversed().map((row: Row) => [row.id, row] as const)
        : Object.entries(stored);
      return new Map(pairs.map(([id, value]) => [id, item(value)]));
    },
    write(id, text) {
      const value = text === null ? undefined : JSON.parse(text);
      if (shape === "list") writeRow(id, value);
      else writeField(id, value);
    },
  };
}
