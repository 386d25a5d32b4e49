/** Tells a player who has looked away that it is their turn, or that someone asks to come in. */

import { useLayoutEffect, useRef } from "preact/hooks";
import calmIcon from "../../art/icon.svg";
import turnIcon from "../../art/icon-turn.svg";
import { useChime } from "../../device/chime";
import { useTitle } from "../../parts/Page";
import { useSession } from "../../session/session";

const OWN_DOING_MS = 1500;

function showIcon(href: string): void {
  document.querySelector("link[rel=icon]")?.setAttribute("href", href);
}

export function useAttention(someoneKnocks: boolean): void {
  const { table, connection, snapshot } = useSession();
  const chime = useChime();
  const awaited = [
    ...table.waiting.flatMap((wait) => wait.seats),
    ...snapshot.dice.map((prompt) => prompt.seat),
    ...(snapshot.undo_request?.awaited ?? []),
  ];
  const myTurn = someoneKnocks || awaited.some((seat) => table.deviceSeats.includes(seat));
  const wasMyTurn = useRef(myTurn);
  const why = someoneKnocks ? "Someone is waiting" : "Your turn";
  useTitle(myTurn ? `● ${why} · ${table.title}` : table.title);

  // A background tab draws no frames, so these cannot wait for one as plain effects do.
  useLayoutEffect(() => {
    const isNews = !wasMyTurn.current && Date.now() - connection.lastSent > OWN_DOING_MS;
    wasMyTurn.current = myTurn;
    if (!myTurn) return;
    if (isNews) chime?.();
    showIcon(turnIcon);
    return () => showIcon(calmIcon);
  }, [myTurn]);
}
