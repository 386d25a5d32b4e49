/** Taking a new seat. A try whose answer was lost is repeated, and gives the same seat. */

import { device } from "../device/store";
import type { SeatToken } from "../types.gen";
import { ApiError, api } from "./api";
import { freshId } from "./ids";

type Credential = { invite: string } | { token: string };

/** A repeated join changes nothing, so the seat still has the name that was typed first. */
async function rename(table: string, { seat, token }: SeatToken, name: string): Promise<void> {
  const command = { type: "seat_rename", seat, name };
  await api(`tables/${table}/commands`, { token, body: { id: freshId(), command } });
}

const keyOf = (table: string, name = "") => `table:${table}:joining:${name}`;

/** Whether a join by invite may have got through without this device hearing of it. */
export function hasUnansweredJoin(table: string): boolean {
  return !!device.read(keyOf(table), "");
}

export async function joinTable(
  table: string,
  name: string,
  credential: Credential,
): Promise<SeatToken> {
  const byInvite = "invite" in credential;
  // Whoever holds an invite is one person, even if they retype their name. A seat may add several.
  const key = byInvite ? keyOf(table) : keyOf(table, name);
  const earlierId = device.read<string | undefined>(key, undefined);
  const id = earlierId ?? freshId();
  device.write(key, id);
  const request = byInvite
    ? { body: { name, id, invite: credential.invite } }
    : { body: { name, id }, token: credential.token };
  try {
    const seated = await api<SeatToken>(`tables/${table}/seats`, request);
    if (earlierId && seated.name !== name) await rename(table, seated, name);
    device.write(key, undefined);
    return seated;
  } catch (error) {
    // That id's seat has since been removed.
    if (error instanceof ApiError && error.status === 401) device.write(key, undefined);
    throw error;
  }
}
