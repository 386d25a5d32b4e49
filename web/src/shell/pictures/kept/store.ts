/** Pictures that belong to no table. This device keeps them, each under a key of its own. */

import { useContext, useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../../lib/useRedraw";
import { PrintContext } from "../Picture";

const STORE = "pictures";
const KEY_BYTES = 6;
export const KEPT_TYPE = "image/jpeg";

/** `url` is null if this device lacks the picture. */
const known = new Map<string, { url?: string | null; arrival: Promise<void> }>();

/** Runs one request, and settles once its transaction is safely over. */
function transact<Answer>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest) {
  return new Promise<Answer>((resolve, reject) => {
    const opening = indexedDB.open(`gamenight:${location.pathname}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export async function keepPicture(file: Blob): Promise<string> {
  const random = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  const key = [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  // Safari's private windows store bytes, but refuse a Blob.
  const bytes = await file.arrayBuffer();
  await transact("readwrite", (store) => store.put(bytes, key));
  return key;
}

/** Nothing if this device lacks it, or allows no storage. */
export async function keptPicture(key: string): Promise<Blob | undefined> {
  const reading = transact<ArrayBuffer | undefined>("readonly", (store) => store.get(key));
  const bytes = await reading.catch(() => undefined);
  return bytes && new Blob([bytes], { type: KEPT_TYPE });
}

function load(key: string): Promise<void> {
  const entry = known.get(key) ?? {
    arrival: keptPicture(key).then((file) => {
      entry.url = file ? URL.createObjectURL(file) : null;
    }),
  };
  known.set(key, entry);
  return entry.arrival;
}

/** An address for a kept picture: undefined while it is read, and null if there is none. */
export function useKeptPictureUrl(key: string): string | null | undefined {
  const printout = useContext(PrintContext);
  const redraw = useRedraw();
  const url = key ? known.get(key)?.url : null;
  useLayoutEffect(() => {
    if (!key) return;
    const arrival = load(key);
    printout?.arrivals.push(arrival);
    if (url === undefined) void arrival.then(() => redraw());
  }, [key]);
  return url;
}
