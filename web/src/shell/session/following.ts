/** Several seats on one device: the screen can go by itself to whichever has the turn. */

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../device/caret";
import { useMedia } from "../device/media";
import { device, useStore } from "../device/store";
import { followKey } from "../device/tables";
import { openDialogs } from "../lib/dialogs";
import { ClientContext } from "./context";
import { useStored } from "./drafts";
import { useSession } from "./session";

const GLANCE_MS = 350;
const READ_A_ROLL_MS = 1500;

export function useFollowing(): [boolean, (on: boolean) => void] {
  const { table } = useSession();
  const [on, set] = useStore(device, followKey(table.id), !!useContext(ClientContext)?.secretless);
  return [on && table.deviceSeats.length > 1, set];
}

/** Whether this device goes round among people who keep secrets from each other. */
export function useSharedDevice(): boolean {
  const { table } = useSession();
  const [following] = useFollowing();
  // A game without secrets follows the turn among several people too, and their chat may have some.
  const secretless = useContext(ClientContext)?.secretless;
  return table.deviceSeats.length > 1 && (!following || !!secretless);
}

/** Whether this seat has covered its secrets, as a game may offer. It is unset until they say. */
export function useCover() {
  return useStored<boolean | undefined>("covered", undefined);
}

/** Whether others can read this screen: a phone lies on the table, a shared device goes round. */
export function useDiscreet(): boolean {
  const phone = useMedia("(pointer: coarse) and (max-width: 47.99rem)");
  const [covered] = useCover();
  return useSharedDevice() || phone || !!covered;
}

/** Only a change in the waits moves the screen, so a seat that was picked by hand stays. */
export function useFollowTheTurn(): void {
  const { table, connection, snapshot } = useSession();
  const [following] = useFollowing();
  const secretless = useContext(ClientContext)?.secretless;
  // Real dice and undo are answered from whichever seat is on screen.
  const seatlessSteps = ["undo", ...snapshot.dice.map((prompt) => prompt.step)];
  const waits = table.waiting.filter((wait) => !seatlessSteps.includes(wait.id));
  const awaited = waits.flatMap((wait) => wait.seats).filter((seat) => connection.hasSeat(seat));
  const turn = JSON.stringify(waits);
  const seatBefore = useRef<string | null>(null);

  useLayoutEffect(() => {
    const switched = seatBefore.current !== table.me;
    seatBefore.current = table.me;
    const [next] = awaited;
    if (!following || switched || table.standIn || !next || awaited.includes(connection.ownSeat))
      return;
    let wanted = true;
    const switchWhenIdle = async () => {
      // Otherwise that seat would show the past for a moment, and hear the same news again.
      await connection.feedOf(next)?.waitForRevision(table.revision);
      if (!wanted) return;
      if (isTyping() || (!secretless && openDialogs.value.length))
        setTimeout(switchWhenIdle, GLANCE_MS);
      else connection.switchTo(next);
    };
    const rolled = snapshot.entries.some((line) => line.rolls?.length);
    if (secretless) switchWhenIdle();
    else setTimeout(switchWhenIdle, rolled ? READ_A_ROLL_MS : GLANCE_MS);
    return () => {
      wanted = false;
    };
  }, [turn, table.me, following]);
}
