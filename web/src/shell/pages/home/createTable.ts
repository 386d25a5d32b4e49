/** Making a table, from nothing or from a file. */

import { signal } from "@preact/signals";
import { device } from "../../device/store";
import { chooseSeat, followKey, myName, rememberSeat } from "../../device/tables";
import { navigate, tableHref } from "../../lib/routes";
import { toast } from "../../lib/toasts";
import { ApiError, api, messageOf } from "../../net/api";
import { serverInfo } from "../../net/server";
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

/** Makes the table and goes to it. A second tap while the first is on its way makes no second table. */
async function createAndEnter(path: string, body: unknown, commands: object[] = []): Promise<void> {
  if (creating) return;
  creating = true;
  try {
    const opened = await postWithKey(path, body);
    if (!opened) return;
    const { table, seat, token } = opened;
    for (const seated of [{ seat, token, name: "" }, ...opened.others]) rememberSeat(table, seated);
    chooseSeat(table, seat);
    // Only a sample for one person comes with other seats.
    if (opened.others.length) device.write(followKey(table), true);
    try {
      for (const [index, command] of commands.entries())
        await api(`tables/${table}/commands`, { token, body: { id: `opening-${index}`, command } });
    } finally {
      navigate(tableHref(table));
    }
  } catch (error) {
    toast(messageOf(error), "bad");
  } finally {
    creating = false;
  }
}

type TableRequest = Omit<NewTable, "name" | "options"> & {
  name?: string;
  options?: object;
  /** Commands that the host sends before the table is shown. */
  then?: object[];
};

export function openTable({ then: commands, name, ...request }: TableRequest): Promise<void> {
  return createAndEnter("tables", { ...request, name: name || myName() || "Host" }, commands);
}

export function importTable(file: File): Promise<void> {
  return createAndEnter("tables/import", file);
}
