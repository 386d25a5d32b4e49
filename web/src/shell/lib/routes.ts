/** Addresses. They live after the `#`, so they work under any path and keep secrets out of logs. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { rewriteAddress, visit } from "./history";

export const currentHash = signal(location.hash);
addEventListener("hashchange", () => {
  currentHash.value = location.hash;
});

export function navigate(hash: string, { replace = false } = {}): void {
  visit(hash, { replace });
  currentHash.value = location.hash;
}

export type Route =
  | { page: "home" | "pair" | "unknown" }
  | { page: "odds"; rest: string }
  | { page: "owner"; secret: string }
  | { page: "game"; game: string; name: string; rest: string }
  | { page: "table" | "tv"; table: string }
  /** `token` is a recovery link or a TV link. */
  | { page: "join" | "code" | "token"; table: string; secret: string };

const TABLE_ID = /^[\w-]+$/;
/** It will be sent in a header, which takes only printable ASCII. */
const SECRET = /^[!-~]+$/;

export function parseRoute(hash: string): Route {
  const [area = "", ...path] = hash.replace(/^#\/?|\?.*/g, "").split("/");
  const [id = "", kind, ...rest] = path;
  if (!area) return { page: "home" };
  if (area === "tv") return { page: "pair" };
  if (area === "odds") return { page: "odds", rest: path.join("/") };
  if (area === "owner" && id) return { page: "owner", secret: id };
  if (area === "g" && kind) return { page: "game", game: id, name: kind, rest: rest.join("/") };
  if (area !== "t" || !TABLE_ID.test(id)) return { page: "unknown" };
  if (!kind) return { page: "table", table: id };
  if (kind === "tv") return { page: "tv", table: id };
  const [secret = ""] = rest;
  if (!SECRET.test(secret)) return { page: "unknown" };
  if (kind === "join" || kind === "code") return { page: kind, table: id, secret };
  if (kind === "seat" || kind === "watch") return { page: "token", table: id, secret };
  return { page: "unknown" };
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
