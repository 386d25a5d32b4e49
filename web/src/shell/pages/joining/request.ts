/** This device's request to be let in. It is stored before it is sent, so no reload loses it. */

import { device } from "../../device/store";
import { tableHref } from "../../lib/routes";
import { ApiError, api } from "../../net/api";
import { freshId } from "../../net/ids";
import type { NewSeatRequest, SeatRequestStatus } from "../../types.gen";

type Stored = { body: NewSeatRequest; arrived: boolean };

const keyOf = (table: string) => `table:${table}:request`;

export function storedRequest(table: string): Stored | undefined {
  return device.read<Stored | undefined>(keyOf(table), undefined);
}

/** The page that follows this device's request, if it has made one. */
export function requestHref(table: string): string | undefined {
  const body = storedRequest(table)?.body;
  if (!body) return undefined;
  return body.code
    ? tableHref(table, "code", body.code)
    : tableHref(table, "join", body.invite ?? "");
}

export function startRequest(table: string, fields: Omit<NewSeatRequest, "id">): void {
  // A second tap must not orphan the first request.
  if (storedRequest(table)) return;
  device.write(keyOf(table), { body: { ...fields, id: freshId() }, arrived: false });
}

export function dropRequest(table: string): void {
  device.write(keyOf(table), undefined);
}

/** A status, or the sentence with which the server refused to take the request. */
export type Progress = SeatRequestStatus | { state: "refused"; reason: string };

/** Sends the request until it has arrived, and from then on asks what has become of it. */
export async function followRequest(table: string): Promise<Progress> {
  const stored = storedRequest(table);
  if (!stored) return { state: "ended", request: null, host: null, seated: null };
  const { body } = stored;
  const path = `tables/${table}/requests`;
  try {
    if (stored.arrived) return await api(`${path}/status`, { body: { id: body.id } });
    const status = await api<SeatRequestStatus>(path, { body });
    if (storedRequest(table)?.body.id === body.id)
      device.write(keyOf(table), { body, arrived: true });
    return status;
  } catch (error) {
    if (error instanceof ApiError && !error.isTransient)
      return { state: "refused", reason: error.message };
    throw error;
  }
}

/** Its status afterwards, which is `allowed` if the yes came first. */
export function withdrawRequest(table: string): Promise<SeatRequestStatus> {
  const id = storedRequest(table)?.body.id;
  return api(`tables/${table}/requests/withdraw`, { body: { id } });
}
