/**
 * The browser's history. An open sheet sits on an extra entry, so that Back closes the sheet.
 * A sheet closed any other way leaves the entry there for the next one, and Back then skips it.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

/** An extra entry and the page's own entry under it carry the same number. */
type Mark = { extra?: number; under?: number } | null;

/** How to close each open sheet, topmost last. */
let sheets: { current: () => void }[] = [];
let mark: Mark = history.state;
let address = location.href;

function write(how: "pushState" | "replaceState", state: Mark, url: string): void {
  history[how](state, "", url);
  mark = state;
  address = location.href;
}

function addExtraEntry(): void {
  if (mark?.extra) return;
  const pair = Math.random();
  write("replaceState", { under: pair }, location.href);
  write("pushState", { extra: pair }, location.href);
}

addEventListener("popstate", () => {
  const left = mark?.extra;
  mark = history.state;
  if (!left || mark?.under !== left) {
    address = location.href;
    return;
  }
  // The page may have rewritten its address while it was on the extra entry.
  rewriteAddress(address);
  const top = sheets.at(-1);
  if (!top) return history.back();
  top.current();
  setTimeout(() => sheets.length && addExtraEntry());
});

/** Goes to another page, which takes the extra entry's place if there is one. */
export function visit(url: string, { replace = false } = {}): void {
  write(replace || mark?.extra ? "replaceState" : "pushState", null, url);
}

/** Changes the address of the page that is showing. */
export function rewriteAddress(url: string): void {
  write("replaceState", mark, url);
}

export function useBackCloses(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    sheets = [...sheets, latest];
    addExtraEntry();
    return () => {
      sheets = sheets.filter((each) => each !== latest);
    };
  }, []);
}
