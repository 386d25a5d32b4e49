/** What "Last time…" tells. */

import type { Evening, JournalLine } from "../../../types.gen";

const A_BREAK_SECONDS = 4 * 3600;
/** Fewer lines than this, with no recap, are only an afterthought to the evening before. */
const MIN_LINES_OF_AN_EVENING = 3;
const MAX_EVENINGS_TOLD = 4;

export const isLongAgo = (unixSeconds: number) => Date.now() / 1000 - unixSeconds > A_BREAK_SECONDS;

/** When the break began, if these lines of the log end in one or soon after one. */
export function breakIn(lines: { at: number }[]): number | undefined {
  const index = lines.findLastIndex(({ at }) => isLongAgo(at));
  if (index < 0) return undefined;
  const { at } = lines[index];
  const resumed = lines.at(index + 1)?.at ?? Infinity;
  return resumed - at > A_BREAK_SECONDS ? at : undefined;
}

const beatsOf = (evening: Evening) => evening.scenes.flatMap((scene) => scene.beats);
const isWritten = (beat: JournalLine) => !!beat.id;

function only(evening: Evening, keep: (beat: JournalLine) => boolean): Evening {
  const scenes = evening.scenes
    .map((scene) => ({ ...scene, beats: scene.beats.filter(keep) }))
    .filter((scene) => scene.title || scene.beats.length);
  return { ...evening, scenes };
}

const isAfterthought = (evening: Evening) =>
  !evening.recap && beatsOf(evening).length < MIN_LINES_OF_AN_EVENING;

/**
 * The last evening, without secrets or the GM's prepared text, since it is often read aloud.
 * Under a recap the rules' own lines are left out too. What little came after it, such as a level
 * gained midweek or the next session's heading, is told with it.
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
    .filter((evening) => evening.recap || evening.scenes.length)
    .slice(-MAX_EVENINGS_TOLD);
  const lastInFull = past.findLastIndex((evening) => !isAfterthought(evening));
  return past.slice(Math.max(0, lastInFull));
}

/**
 * Whether a device that was last greeted at this time should be again. A look at the table midweek
 * does not use the greeting up, and it is not repeated once an evening is under way.
 */
export function isDue(evenings: Evening[], greeted: number): boolean {
  if (!isLongAgo(greeted)) return false;
  const tonight = evenings.find((evening) => !isLongAgo(evening.ended));
  return !tonight || tonight.started - greeted > A_BREAK_SECONDS;
}
