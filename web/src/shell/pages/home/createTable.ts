/** Making a table, from nothing or from a file. */

import { signal } from "@preact/signals";
import { device } from "../../device/store";
import { chooseSeat, followKey, myName, rememberSeat } from "../../device/tables";
import { navigate, tableHref } from "../../lib/routes";
import { toast } from "../../lib/toasts";
import { ApiError, api, messageOf } from "../../net/api";
import { serverInfo } from "../../net/server";
import { showPanel } from "../../session/panel";
import type { CreatedTable, NewTable } from "../../types.gen";

/** Set while the server's table key is being asked for. No key means that the user gave up. */
export const keyRequest = signal<{ problem?: string; give(key?: string): void } | null>(null);

async function askForKey(problem?: string): Promise<string | undefined> {
  const key = await new Promise<string | undefined>((give) => {
    keyRequest.value = { problem, give };
  });
  keyRequest.value = null;
  return key;
}

/** Sends the request, asking for the table key until it is right or the user gives up. */
async function postWithKey(path: string, body: unknown): Promise<CreatedTable | undefined> {
  if (!(await serverInfo()).needs_key) return api(path, { body });
  let key = device.read("table-key", "") || (await askForKey());
  while (key) {
    try {
      const opened = await api<CreatedTable>(path, { body, headers: { "X-Table-Key": key } });
      device.write("table-key", key);
      return opened;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 403)) throw error;
      key = await askForKey(error.message);
    }
  }
}

let creating = false;

type Arrival = {
  /** Gives the commands that the host sends before the table is shown. */
  opening?: (opened: CreatedTable) => Promise<object[]>;
  /** The table is shown with its invite open. */
  invite?: boolean;
};

/**
 * Makes the table and goes to it, and says whether all went well.
 * A second tap while the first is on its way makes no second table.
 */
async function createAndEnter(
  path: string,
  body: unknown,
  arrival: Arrival = {},
): Promise<boolean> {
  if (creating) return false;
  creating = true;
  try {
    const opened = await postWithKey(path, body);
    if (!opened) return false;
    const { table, seat, token } = opened;
    for (const seated of [{ seat, token, name: "" }, ...opened.others]) rememberSeat(table, seated);
    chooseSeat(table, seat);
    // Only a table for one person to try comes with other seats.
    if (opened.others.length) device.write(followKey(table), true);
    if (arrival.invite) showPanel(table, "invite");
    try {
      const commands = (await arrival.opening?.(opened)) ?? [];
      for (const [index, command] of commands.entries())
        await api(`tables/${table}/commands`, { token, body: { id: `opening-${index}`, command } });
    } finally {
      navigate(tableHref(table));
    }
    return true;
  } catch (error) {
    toast(messageOf(error), "bad");
    return false;
  } finally {
    creating = false;
  }
}

export type TableRequest = Arrival &
  Omit<NewTable, "name" | "options"> & { name?: string; options?: object };

export function openTable({ opening, invite, name, ...request }: TableRequest): Promise<boolean> {
  const body = { ...request, name: name || myName() || "Host" };
  return createAndEnter("tables", body, { opening, invite });
}

export function importTable(file: File): Promise<boolean> {
  return createAndEnter("tables/import", file);
}
