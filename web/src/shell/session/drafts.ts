/** Half-done work outlasts a reload. */

import { useContext } from "preact/hooks";
import { device, useStore } from "../device/store";
import { TableContext } from "./context";

/** The same on every page and at every table of this device. */
export function useKept<Value>(key: string, initial: Value) {
  return useStore(device, `page:${key}`, initial);
}

/** Where `useStored` keeps a value. */
export function useStoredKey(key: string): string {
  const table = useContext(TableContext);
  // A host who stands in must not see, or overwrite, what the seat itself drafted here.
  const scope = table ? `table:${table.id}:${table.me}${table.standIn ? "+" : ""}` : "page";
  return `${scope}:${key}`;
}

/** One seat's own at a table, and like `useKept` anywhere else. */
export function useStored<Value>(key: string, initial: Value) {
  return useStore(device, useStoredKey(key), initial);
}

export function useDraft(key: string, initial = ""): [string, (text: string) => void, () => void] {
  const [text, set] = useStored<string | undefined>(`draft:${key}`, undefined);
  return [text ?? initial, set, () => set(undefined)];
}
