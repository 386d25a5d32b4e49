/** The newest lines, for when the log itself is not on screen. */

import { MessageSquareText } from "lucide-preact";
import { useState } from "preact/hooks";
import { Die } from "../../../parts/pieces/Die";
import { useEntries } from "../../../session/context";
import { useDiscreet } from "../../../session/following";
import { useSession } from "../../../session/session";
import type { LogEntry } from "../../../types.gen";
import { coverOf, holdsSecret, isUndoOrRedo, plainText } from "./lines";
import { useQueuedChat } from "./Queued";

const MAX_LATEST_DICE = 3;

/** Of the lines that the last action told, the one with dice is its result. */
function latestResult(log: LogEntry[]): LogEntry | undefined {
  // An undone slip must not stay in sight on a phone that lies on the table.
  const lines = log.filter((line) => !line.struck && !(line.secret && isUndoOrRedo(line)));
  const last = lines.at(-1);
  return lines.findLast((line) => line.revision === last?.revision && line.rolls?.length) ?? last;
}

export function Latest({ onOpen }: { onOpen: () => void }) {
  const { table } = useSession();
  const discreet = useDiscreet();
  const [unread, setUnread] = useState(0);
  useEntries((lines) => {
    const heard = lines.filter((line) => line.kind === "say" && line.seat !== table.me);
    if (!document.querySelector(".log-sheet")) setUnread((count) => count + heard.length);
  });
  const queued = useQueuedChat();
  const line = queued.length ? undefined : latestResult(table.lines);
  const veiled = line?.secret && discreet;
  const dice = (veiled ? [] : (line?.rolls ?? [])).flatMap(({ sides, faces, typed }) =>
    faces.map((face) => ({ sides, face, typed })),
  );
  return (
    <footer class="latest">
      <button
        type="button"
        aria-expanded={false}
        onClick={() => {
          setUnread(0);
          onOpen();
        }}
      >
        <span class="sr-only">Log and chat. Latest: </span>
        <span key={line?.revision} class="latest-line">
          {dice.slice(0, MAX_LATEST_DICE).map((die, index) => (
            <Die key={index} {...die} rolling />
          ))}
          {dice.length > MAX_LATEST_DICE && <small aria-hidden="true">…</small>}
          <span class="latest-text">
            {queued.length > 0 && `Waiting to be sent: ${queued.join(" · ")}`}
            {veiled ? `${coverOf(line)} is in the log.` : line && plainText(line)}
          </span>
        </span>
        <MessageSquareText aria-hidden="true" />
        {unread > 0 && (
          <span class="badge">
            {unread}
            <span class="sr-only"> unread</span>
          </span>
        )}
      </button>
    </footer>
  );
}

/** Reads new lines to a screen reader, whether or not the log is open. */
export function Announcer() {
  const { table } = useSession();
  const [revisions, setRevisions] = useState<number[]>([]);
  useEntries((lines) => setRevisions(lines.map((line) => line.revision)));
  // Taken from the log, so that what vanishes there vanishes here.
  const news = table.lines
    .filter((line) => revisions.includes(line.revision))
    .map((line) => (holdsSecret(line) ? `${coverOf(line)} is in the log.` : plainText(line)))
    .join(" ");
  return (
    <div class="sr-only" role="status">
      {news}
    </div>
  );
}
