/** Several seats on one device: the screen can go by itself to whichever has the turn. */

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../device/drafts";
import { useMedia } from "../device/media";
import { device, useShelf } from "../device/storage";
import { followKey } from "../device/tables";
import { layers } from "../parts/toasts";
import { ClientContext } from "./context";
import { useSitting } from "./handle";

const GLANCE_MS = 350;
const READ_A_ROLL_MS = 1500;

export function useFollowing(): [boolean, (on: boolean) => void] {
  const { table } = useSitting();
  const [on, set] = useShelf(device, followKey(table.id), !!useContext(ClientContext)?.secretless);
  return [on && table.deviceSeats.length > 1, set];
}

/** Whether others can read this screen: a phone lies on the table, a shared device goes round. */
export function useDiscreet(): boolean {
  const { table } = useSitting();
  const [following] = useFollowing();
  const phone = useMedia("(pointer: coarse) and (max-width: 47.99rem)");
  // A game without secrets follows the turn among several people too, and their chat may have some.
  const secretless = useContext(ClientContext)?.secretless;
  return phone || (table.deviceSeats.length > 1 && (!following || !!secretless));
}

/** Only a change in the waits moves the screen, so a seat that was picked by hand stays. */
export function useFollowTheTurn(): void {
  const { table, room, snapshot } = useSitting();
  const [following] = useFollowing();
  const secretless = useContext(ClientContext)?.secretless;
  // Real dice and undo are answered from whichever seat is on screen.
  const asides = ["undo", ...snapshot.dice.map((prompt) => prompt.step)];
  const waits = table.waiting.filter((wait) => !asides.includes(wait.id));
  const awaited = waits.flatMap((wait) => wait.seats).filter((seat) => room.feeds.has(seat));
  const turn = JSON.stringify(waits);
  const seatBefore = useRef<string | null>(null);

  useLayoutEffect(() => {
    const switched = seatBefore.current !== table.me;
    seatBefore.current = table.me;
    const [next] = awaited;
    if (!following || switched || table.standIn || !next || awaited.includes(room.ownSeat)) return;
    let due = true;
    const go = async () => {
      // Otherwise that seat would show the past for a moment, and hear the same news again.
      await room.feeds.get(next)?.reach(table.revision);
      if (!due) return;
      if (isTyping() || (!secretless && layers.value.length)) setTimeout(go, GLANCE_MS);
      else room.switchTo(next);
    };
    const rolled = snapshot.entries.some((line) => line.rolls?.length);
    if (secretless) go();
    else setTimeout(go, rolled ? READ_A_ROLL_MS : GLANCE_MS);
    return () => {
      due = false;
    };
  }, [turn, table.me, following]);
}
