/** What this browser remembers. Where storage is refused or full, memory stands in for it. */

import { useLayoutEffect } from "preact/hooks";
import { Changes, useRedraw } from "../watched";

// Two servers behind one proxy share an origin, and must not share tables.
const PREFIX = `gamenight:${location.pathname.replace(/index\.html$/, "")}:`;

class Shelf {
  readonly changes = new Changes<string>();
  /** False once something could not be written, and so will not outlast the page. */
  lasting = true;
  private known = new Map<string, unknown>();

  constructor(private storage: () => Storage) {}

  read<Value>(key: string, otherwise: Value): Value {
    if (!this.known.has(key)) {
      try {
        const text = this.storage().getItem(PREFIX + key);
        this.known.set(key, text === null ? undefined : JSON.parse(text));
      } catch {
        this.known.set(key, undefined);
      }
    }
    const value = this.known.get(key);
    return value === undefined ? otherwise : (value as Value);
  }

  /** Writing `undefined` removes the key. */
  write(key: string, value: unknown): void {
    this.known.set(key, value);
    try {
      if (value === undefined) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      this.lasting = false;
    }
    this.changes.announce(key);
  }

  removeUnder(start: string): void {
    const keys = new Set(this.known.keys());
    try {
      for (const key of Object.keys(this.storage()))
        if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    } catch {
      this.lasting = false;
    }
    for (const key of keys) if (key.startsWith(start)) this.write(key, undefined);
  }

  reread(key: string): void {
    this.known.delete(key);
    this.changes.announce(key);
  }
}

/** Shared by every tab, and kept. */
export const device = new Shelf(() => localStorage);
/** This tab's own, kept across reloads. */
export const tab = new Shelf(() => sessionStorage);

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) device.reread(key.slice(PREFIX.length));
});

export function useShelf<Value>(
  shelf: Shelf,
  key: string,
  initial: Value,
): [Value, (value: Value | ((old: Value) => Value)) => void] {
  const redraw = useRedraw();
  useLayoutEffect(() => shelf.changes.listen((changed) => changed === key && redraw()), [key]);
  return [
    shelf.read(key, initial),
    (value) =>
      shelf.write(key, value instanceof Function ? value(shelf.read(key, initial)) : value),
  ];
}
