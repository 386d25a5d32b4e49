/** Addresses. They live after the `#`, so they work under any path and keep secrets out of logs. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { rewriteAddress, visit } from "./history";

export const route = signal(location.hash);
addEventListener("hashchange", () => {
  route.value = location.hash;
});

export function navigate(hash: string, { replace = false } = {}): void {
  visit(hash, { replace });
  route.value = location.hash;
}

export function pageHref(game: string, page: string, rest = ""): string {
  return `#/g/${game}/${page}${rest && `/${rest}`}`;
}

export function tableHref(table: string, ...rest: string[]): string {
  return ["#/t", table, ...rest].join("/");
}

/** What follows the `?` of the address. */
export function readQuery(): URLSearchParams {
  return new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
}

const RETRY_MS = 1000;

/** Keeps what a page shows in its address, so that a link shares it. */
export function useQuery(fields: string[][] | Record<string, string>): void {
  const query = String(new URLSearchParams(fields));
  useLayoutEffect(() => {
    let timer = 0;
    const write = () => {
      try {
        rewriteAddress(location.hash.split("?")[0] + (query && `?${query}`));
      } catch {
        // Safari refuses for a while if the address changes at every step of a long drag.
        timer = setTimeout(write, RETRY_MS);
      }
    };
    write();
    return () => clearTimeout(timer);
  }, [query]);
}
