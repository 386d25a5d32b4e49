/** What "Last time…" tells. */

import type { Evening, JournalLine } from "../../../types.gen";

const A_BREAK_SECONDS = 4 * 3600;
/** Fewer lines than this, with no recap, are an afterthought to the evening before. */
const MIN_LINES_OF_AN_EVENING = 3;

export const isLongAgo = (unixSeconds: number) => Date.now() / 1000 - unixSeconds > A_BREAK_SECONDS;

const beatsOf = (evening: Evening) => evening.scenes.flatMap((scene) => scene.beats);
const isWritten = (beat: JournalLine) => !!beat.id;

function only(evening: Evening, keep: (beat: JournalLine) => boolean): Evening {
  const scenes = evening.scenes
    .map((scene) => ({ ...scene, beats: scene.beats.filter(keep) }))
    .filter((scene) => scene.title || scene.beats.length);
  return { ...evening, scenes };
}

/**
 * The last evening, without secrets or the GM's prepared text, since it is often read aloud.
 * Under a recap the rules' own lines are left out too.
 */
export function lastTime(evenings: Evening[]): Evening[] {
  const past = evenings
    .filter((evening) => isLongAgo(evening.ended))
    .map((evening) =>
      only(
        evening,
        (beat) => !beat.secret && !beat.prepared && (!evening.recap || isWritten(beat)),
      ),
    )
    .filter((evening) => evening.recap || evening.scenes.length);
  const last = past.at(-1);
  if (!last) return [];
  const beats = beatsOf(last);
  const isAfterthought =
    !last.recap &&
    beats.length > 0 &&
    beats.length < MIN_LINES_OF_AN_EVENING &&
    beats.every(isWritten);
  return past.slice(isAfterthought ? -2 : -1);
}
