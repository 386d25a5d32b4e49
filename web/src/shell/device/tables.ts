/** The tables that this device has a seat at, or a link to watch. */

import type { Link, SeatToken } from "../types.gen";
import { device, tab } from "./store";

export type KnownTable = {
  id: string;
  game: string;
  title: string;
  /** Unix seconds. */
  played: number;
  seats: SeatToken[];
  /** Which seat was the host's, when this device last heard. */
  hostSeat?: string;
  /** The token that this device watches with. */
  watching?: string;
  /** Why the table last shut this device out, so that a reload can still say. */
  shutOut?: string;
  /** Links to hand out. The server keeps only their hashes, so it cannot show one again. */
  invite?: Link;
  watch?: Link;
};

type Known = Record<string, KnownTable>;
const NONE: Known = {};

export function knownTable(id: string): KnownTable | undefined {
  const known = device.read("tables", NONE);
  return Object.hasOwn(known, id) ? known[id] : undefined;
}

/** The one played most lately comes first. */
export function knownTables(): KnownTable[] {
  return Object.values(device.read("tables", NONE)).sort((a, b) => b.played - a.played);
}

export function rememberTable(id: string, changes: Partial<KnownTable>): void {
  const old = knownTable(id) ?? { id, game: "", title: "", played: Date.now() / 1000, seats: [] };
  const table = { ...old, ...changes };
  if (JSON.stringify(table) !== JSON.stringify(knownTable(id)))
    device.write("tables", { ...device.read("tables", NONE), [id]: table });
}

export function rememberSeat(id: string, seated: SeatToken): void {
  const seats = knownTable(id)?.seats ?? [];
  rememberTable(id, {
    seats: seats.some((each) => each.seat === seated.seat)
      ? seats.map((each) => (each.seat === seated.seat ? seated : each))
      : [...seats, seated],
  });
}

export function forgetTable(id: string): void {
  const { [id]: _, ...others } = device.read("tables", NONE);
  device.write("tables", others);
  for (const store of [device, tab]) store.removeUnder(`table:${id}:`);
}

/** Each tab keeps its own seat, and a new tab starts from the last one chosen. */
export function chooseSeat(id: string, seat: string): void {
  for (const store of [device, tab]) store.write(`table:${id}:seat`, seat);
}

export function chosenSeat(id: string): string {
  const key = `table:${id}:seat`;
  return tab.read(key, device.read(key, ""));
}

export const followKey = (id: string) => `table:${id}:follow`;

export function myName(): string {
  return device.read("name", "");
}
