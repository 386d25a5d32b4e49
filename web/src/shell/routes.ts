/** Addresses. They live after the `#`, so they work under any path and keep secrets out of logs. */

import { Watched } from "./watched";

export const route = new Watched(location.hash);
addEventListener("hashchange", () => route.set(location.hash));

export function navigate(hash: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  route.set(location.hash);
}

export function pageHref(game: string, page: string, rest = ""): string {
  return `#/g/${game}/${page}${rest && `/${rest}`}`;
}

export function tableHref(table: string, ...rest: string[]): string {
  return ["#/t", table, ...rest].join("/");
}
