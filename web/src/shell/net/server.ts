/** What the server says of itself, and the start of a link that is meant for another device. */

import { computed, signal } from "@preact/signals";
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

let heard: ReachView | undefined;

export function cutsOff(before: ReachView, after: ReachView, here: string): boolean {
  if (before.tunnel?.url && here.startsWith(before.tunnel.url)) return !after.tunnel;
  return after.scope === "computer" && !isLoopback(here);
}

/** Takes in what a table's socket says on connecting, and after each change. */
export function hearReach(reach: ReachView): void {
  const info = server.peek();
  if (info) server.value = { ...info, reach };
  // A device has a socket for each of its seats, and each says the same.
  if (heard && JSON.stringify(heard) !== JSON.stringify(reach))
    shutOut.value = cutsOff(heard, reach, location.href);
  heard = reach;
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
