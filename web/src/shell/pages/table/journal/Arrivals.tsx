/** What opens by itself: a handout that is new to this seat, and the greeting after a break. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { isTyping } from "../../../device/caret";
import { openDialogs } from "../../../lib/dialogs";
import { toast } from "../../../lib/toasts";
import { api } from "../../../net/api";
import { useAsync } from "../../../net/queries";
import { lazyPart } from "../../../parts/lazy";
import { useSession } from "../../../session/session";
import type { LogEntry, LogPage } from "../../../types.gen";
import { TvHandout } from "../../tv/TvHandout";
import { contentOf, HandoutContent, HandoutDialog } from "./Handout";
import { isLongAgo } from "./recap";

const LOOK_AGAIN_MS = 700;

const LastTime = lazyPart<{ onTv: boolean }>(import.meta.glob("./LastTime.tsx"), () => null);

/** A handout's line, which may be older than the lines that this screen holds. */
function useHandoutLine(revision: number | undefined): LogEntry | undefined {
  const { feed, table } = useSession();
  const isIt = (line: LogEntry) => line.revision === revision && line.kind === "show";
  const held = table.lines.find(isIt);
  const fetchIt = (after: number) => () =>
    api<LogPage>(feed.path("log", { after }), { token: feed.token });
  const { data } = useAsync(revision && !held ? fetchIt(revision - 1) : null, [revision]);
  return held ?? data?.entries.find(isIt);
}

/** It waits while this player types, rolls or has something open, and offers itself meanwhile. */
function NewHandout({ line, onClose }: { line: LogEntry; onClose: () => void }) {
  const { table, snapshot } = useSession();
  const mustRoll = snapshot.dice.some((prompt) => prompt.seat === table.me);
  const isFree = () => !mustRoll && !isTyping() && !openDialogs.peek().length;
  const [open, setOpen] = useState(isFree);
  useEffect(() => {
    const run = () => setOpen(true);
    if (!open)
      toast(`${table.seatName(line.seat)} has a handout for you.`, undefined, {
        label: "Look",
        run,
      });
  }, []);
  useEffect(() => {
    if (open) return;
    const timer = setInterval(() => isFree() && setOpen(true), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [open, mustRoll]);
  return open ? (
    <HandoutDialog {...contentOf(line)} secret={line.secret} onClose={onClose} />
  ) : null;
}

export function Arrivals({ isTv }: { isTv: boolean }) {
  const { table, snapshot, connection, sendCommand } = useSession();
  const [closed, setClosed] = useState<number[]>([]);
  // The first one back makes the log fresh again, so also ask when this device last played.
  const returning = useMemo(
    () => isLongAgo(Math.min(connection.playedBefore, table.lines.at(-1)?.at ?? Infinity)),
    [],
  );
  const waiting = table.spectator ? [snapshot.table.tv_handout] : snapshot.unseen;
  const line = useHandoutLine(waiting.find((revision) => !closed.includes(revision)));
  if (line && isTv)
    return (
      <TvHandout key={line.revision} label="Handout">
        <HandoutContent {...contentOf(line)} />
      </TvHandout>
    );
  const close = ({ revision }: LogEntry) => {
    setClosed([...closed, revision]);
    if (!table.spectator) sendCommand({ type: "handout_seen", revision });
  };
  return (
    <>
      {returning && <LastTime onTv={isTv} />}
      {line && <NewHandout key={line.revision} line={line} onClose={() => close(line)} />}
    </>
  );
}
