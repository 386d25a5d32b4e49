/** What the server says of itself, and the start of a link that is meant for another device. */

import { computed, signal } from "@preact/signals";
import { tab } from "../device/store";
import type { ReachRequest, ReachView, ServerInfo } from "../types.gen";
import { api } from "./api";

export const server = signal<ServerInfo>();

export async function refreshServer(): Promise<ServerInfo> {
  server.value = await api<ServerInfo>("server");
  return server.value;
}

export async function serverInfo(): Promise<ServerInfo> {
  return server.peek() ?? refreshServer();
}

export async function chooseReach(body: ReachRequest): Promise<void> {
  server.value = await api<ServerInfo>("reach", { body });
}

export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

/** Set when the owner has closed the way by which this page came, until it is open again. */
export const shutOut = signal(false);

/** What a table's socket last said. */
const heard = signal<ReachView>();
/** The tunnel's address that this tab takes friends to have. */
const SHARED_AT = "shared-at";

function isInTunnel(reach: ReachView | undefined, here: string): boolean {
  return !!reach?.tunnel?.url && here.startsWith(reach.tunnel.url);
}

/** Whether this page's address ends with the tunnel, so that waiting may never reconnect it. */
export const cameByTunnel = () => isInTunnel(heard.value, location.href);

/** Whether the address that friends were given has ended, and if so whether there is a new one. */
export function tunnelTrouble(): "down" | "moved" | undefined {
  const tunnel = heard.value?.tunnel;
  const sharedAt = tab.read(SHARED_AT, "");
  if (!tunnel || !sharedAt || tunnel.url === sharedAt) return undefined;
  return tunnel.url ? "moved" : "down";
}

export function acceptTunnelAddress(): void {
  tab.write(SHARED_AT, heard.peek()?.tunnel?.url ?? undefined);
}

export function cutsOff(before: ReachView, after: ReachView, here: string): boolean {
  if (isInTunnel(before, here)) return !after.tunnel;
  return after.scope === "computer" && !isLoopback(here);
}

/** Takes in what a table's socket says on connecting, and after each change. */
export function hearReach(reach: ReachView): void {
  const info = server.peek();
  if (info) server.value = { ...info, reach };
  // A device has a socket for each of its seats, and each says the same.
  const before = heard.peek();
  if (JSON.stringify(before) === JSON.stringify(reach)) return;
  if (before) shutOut.value = cutsOff(before, reach, location.href);
  heard.value = reach;
  if (!reach.tunnel || !tab.read(SHARED_AT, "")) acceptTunnelAddress();
}

/** The address that another device is most likely to reach, from a page that is at `here`. */
export function baseOf({ url, fixed, tunnel }: ReachView, here: string): string | undefined {
  if (tunnel) return url ?? undefined;
  // A network address is the server's guess, and this page's own has been seen to work.
  return url && (fixed || isLoopback(here)) ? url : here;
}

/** A hash may follow it. There is none before the server has answered, or while a tunnel starts. */
export const linkBase = computed(() => {
  const reach = server.value?.reach;
  return reach && baseOf(reach, location.origin + location.pathname);
});
