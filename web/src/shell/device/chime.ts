/** The sound of "your turn". */

import { useEffect } from "preact/hooks";
import { useSound } from "./settings";

let audio: AudioContext | undefined;

function resumeAudio(): AudioContext {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

/** Two rising notes. Browsers allow them only once the page has been touched. */
export function chime(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = resumeAudio();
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

/** The chime, if this device wants it. */
export function useChime(): (() => void) | undefined {
  const [sound] = useSound();
  useEffect(() => {
    if (!sound) return;
    // Safari starts sound only during a tap, and stops it whenever the phone sleeps.
    addEventListener("click", resumeAudio, true);
    return () => removeEventListener("click", resumeAudio, true);
  }, [sound]);
  return sound ? chime : undefined;
}
