/** What this browser remembers. Where storage is refused or full, memory stands in for it. */

import { type Signal, signal } from "@preact/signals";

// Two servers behind one proxy share an origin, and must not share tables.
const PREFIX = `gamenight:${location.pathname.replace(/index\.html$/, "")}:`;

/** JSON values by key. A component that reads one is redrawn when it changes. */
class Store {
  /** False once something could not be written, and so will not outlast the page. */
  readonly persistent = signal(true);
  private signals = new Map<string, Signal<unknown>>();

  constructor(private storage: () => Storage) {}

  read<Value>(key: string, otherwise: Value): Value {
    const { value } = this.signalFor(key);
    return value === undefined ? otherwise : (value as Value);
  }

  /** Writing `undefined` removes the key. */
  write(key: string, value: unknown): void {
    try {
      if (value === undefined) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      this.persistent.value = false;
    }
    this.signalFor(key).value = value;
  }

  /** Calls `listener` now, and whenever the key changes. Returns the way to stop. */
  subscribe(key: string, listener: () => void): () => void {
    return this.signalFor(key).subscribe(listener);
  }

  removeUnder(start: string): void {
    const keys = new Set(this.signals.keys());
    try {
      for (const key of Object.keys(this.storage()))
        if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    } catch {
      this.persistent.value = false;
    }
    for (const key of keys) if (key.startsWith(start)) this.write(key, undefined);
  }

  /** Takes up what another tab has written. */
  reload(key: string): void {
    this.signalFor(key).value = this.load(key);
  }

  private signalFor(key: string): Signal<unknown> {
    const found = this.signals.get(key) ?? signal(this.load(key));
    this.signals.set(key, found);
    return found;
  }

  private load(key: string): unknown {
    try {
      const text = this.storage().getItem(PREFIX + key);
      return text === null ? undefined : JSON.parse(text);
    } catch {
      return undefined;
    }
  }
}

/** Shared by every tab, and kept. */
export const device = new Store(() => localStorage);
/** This tab's own, kept across reloads. */
export const tab = new Store(() => sessionStorage);

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) device.reload(key.slice(PREFIX.length));
});

/** A stored value and its setter, as `useState` gives them. */
export function useStore<Value>(
  store: Store,
  key: string,
  initial: Value,
): [Value, (value: Value | ((old: Value) => Value)) => void] {
  return [
    store.read(key, initial),
    (value) =>
      store.write(key, value instanceof Function ? value(store.read(key, initial)) : value),
  ];
}
