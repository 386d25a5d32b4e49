/**
 * Carries photos between this device and the table on screen. It goes by what the figures name,
 * so it does not matter which way an army came to the table.
 */

import { messageOf, toast, useSendKept } from "@shell";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { isOffered } from "../../shared/offers";
import { kitOf, useBattle } from "../../table";
import { tablePhotos } from "../photos";

/** Time enough for another of the player's devices to send a photo that this one lacks. */
const PATIENCE_MS = 8000;

/** Is on screen for as long as the table lacks one photo of this seat's figures. */
function Missing({ photo, name }: { photo: string; name: string }) {
  const table = useBattle();
  const sendKept = useSendKept();
  useEffect(() => {
    const needed = new AbortController();
    const complain = (why: string) => {
      if (!needed.signal.aborted) toast(`The table has no photo of ${name}. ${why}`, "bad");
    };
    async function send() {
      const picture = await sendKept(photo, needed.signal);
      if (needed.signal.aborted) return;
      if (!picture) {
        setTimeout(complain, PATIENCE_MS, "Open this table on the device that took it.");
        return;
      }
      const refusal = await table.attempt({ type: "add_photo", key: photo, picture });
      if (refusal) complain(refusal);
    }
    send().catch((error) => complain(messageOf(error)));
    return () => needed.abort();
  }, [table.me]);
  return null;
}

export default function TablePhotos() {
  const table = useBattle();
  const { view } = table;
  useLayoutEffect(() => {
    tablePhotos.value = view.photos;
    return () => {
      tablePhotos.value = [];
    };
  }, [JSON.stringify(view.photos)]);
  const missing = new Map<string, string>();
  for (const figure of view.figures) {
    const { photo } = kitOf(view, figure).look;
    const wanted = photo && !missing.has(photo) && !view.photos.some(({ key }) => key === photo);
    if (wanted && isOffered(table, "change_look", figure.side)) missing.set(photo, figure.name);
  }
  return (
    <>
      {[...missing].map(([photo, name]) => (
        <Missing key={photo} photo={photo} name={name} />
      ))}
    </>
  );
}
