/** Tells a player who has looked away that it is their turn. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import calmIcon from "../art/icon.svg";
import turnIcon from "../art/icon-turn.svg";
import { useSound } from "../device/settings";
import { useTitle } from "../Page";
import { useSitting } from "./handle";

const OWN_DOING_MS = 1500;
let audio: AudioContext | undefined;

/** Two rising notes. Browsers allow them only once the page has been touched. */
export function chime(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [step, pitch] of [659, 988].entries()) {
    const start = audio.currentTime + step * 0.13;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const loudness = new GainNode(audio, { gain: 0.18 });
    loudness.gain.setTargetAtTime(0, start, 0.15);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.9);
  }
}

function showIcon(href: string): void {
  document.querySelector("link[rel=icon]")?.setAttribute("href", href);
}

export function useAttention(): void {
  const { table, room, snapshot } = useSitting();
  const [sound] = useSound();
  const awaited = [
    ...table.waiting.flatMap((wait) => wait.seats),
    ...snapshot.dice.map((prompt) => prompt.seat),
    ...(snapshot.undo_request?.awaited ?? []),
  ];
  const myTurn = awaited.some((seat) => table.deviceSeats.includes(seat));
  const wasMyTurn = useRef(myTurn);
  useTitle(myTurn ? `● Your turn · ${table.title}` : table.title);

  // A background tab draws no frames, so these cannot wait for one as plain effects do.
  useLayoutEffect(() => {
    const isNews = !wasMyTurn.current && Date.now() - room.lastSent > OWN_DOING_MS;
    wasMyTurn.current = myTurn;
    if (!myTurn) return;
    if (sound && isNews) chime();
    showIcon(turnIcon);
    return () => showIcon(calmIcon);
  }, [myTurn]);

  useEffect(() => {
    if (!room.tv) return;
    // Withheld over plain http, where the TV's own settings must keep it awake.
    const lock = navigator.wakeLock?.request().catch(() => null);
    return () => void lock?.then((held) => held?.release());
  }, []);
}
