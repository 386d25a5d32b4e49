/** Photos of real toys. A kit names one by a key; a device keeps it, and a table has a copy. */

import { signal } from "@preact/signals";
import { useKeptPictureUrl, usePictureUrl } from "@shell";
import type { Photo } from "../types.gen";

/** Those of the table on screen. It is no context, since printed cards are drawn outside the page. */
export const tablePhotos = signal<Photo[]>([]);

/** A photo's address: undefined while it is looked for, and null if it is nowhere to be had. */
export function usePhoto(key: string): string | null | undefined {
  const copy = key ? tablePhotos.value.find((photo) => photo.key === key) : undefined;
  const shared = usePictureUrl(copy?.picture);
  const kept = useKeptPictureUrl(key);
  return shared ?? (copy && !kept ? undefined : kept);
}
