/** Which few lines of the log a TV shows. */

import type { LogEntry } from "../../types.gen";

/** After this many more actions, a roll or a remark is old news. */
const MAX_ACTIONS_AGO = 4;

/** Housekeeping, and handouts, which have a place of their own. */
const UNTOLD = ["table", "show"];

export type Headlines = { rolled?: LogEntry; told?: LogEntry; said?: LogEntry };

const isRoll = (line: LogEntry) => line.kind === "roll" || !!line.rolls?.length;
const isSpeech = (line: LogEntry) => line.kind === "say";

/** The latest roll, what has happened since, and the latest remark. */
export function headlines(log: LogEntry[], sceneText?: string): Headlines {
  const lines = log.filter((line) => !line.struck && !UNTOLD.includes(line.kind ?? ""));
  const play = lines.filter((line) => !isSpeech(line));
  const recent = (among: LogEntry[]) => {
    const actions = [...new Set(among.map((line) => line.revision))].slice(-MAX_ACTIONS_AGO);
    return among.filter((line) => actions.includes(line.revision));
  };
  const last = play.at(-1);
  // A scene's title and text are on the stage already.
  const isTold = last && !isRoll(last) && last.story !== "scene" && last.text !== sceneText;
  return {
    rolled: recent(play).findLast(isRoll),
    told: isTold ? last : undefined,
    said: recent(lines).findLast(isSpeech),
  };
}
