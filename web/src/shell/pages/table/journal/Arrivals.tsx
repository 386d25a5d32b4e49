/** What opens by itself: a handout that is new to this seat, and the greeting after a break. */

import type { ComponentChildren } from "preact";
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
import { HandoutContent, HandoutDialog, handoutOf } from "./Handout";
import { breakIn, isLongAgo } from "./recap";
import { useUnseenHandouts } from "./seen";

const LOOK_AGAIN_MS = 700;

const LastTime = lazyPart<{ onTv: boolean; otherwise?: ComponentChildren }>(
  import.meta.glob("./LastTime.tsx"),
  () => null,
);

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
function NewHandout({ line }: { line: LogEntry }) {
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
  return open ? <HandoutDialog handout={handoutOf(line)} /> : null;
}

export function Arrivals({ isTv }: { isTv: boolean }) {
  const { table, snapshot, connection } = useSession();
  const { unseen } = useUnseenHandouts();
  // Someone who comes late may hold only tonight's lines, so also ask when this device last played.
  const wasAway = useMemo(() => isLongAgo(connection.playedBefore), []);
  const latestBreak = breakIn(table.lines) ?? (wasAway ? connection.playedBefore : undefined);
  const line = useHandoutLine(isTv ? snapshot.table.tv_handout : unseen[0]);
  if (!isTv)
    return (
      <>
        {latestBreak && <LastTime key={`after ${latestBreak}`} onTv={false} />}
        {line && <NewHandout key={line.revision} line={line} />}
      </>
    );
  const handout = line && (
    <TvHandout key={line.revision} label="Handout">
      <HandoutContent {...handoutOf(line)} />
    </TvHandout>
  );
  // One that was left up last week must not hide the greeting.
  if (!latestBreak || (line && !isLongAgo(line.at))) return <>{handout}</>;
  return <LastTime key={latestBreak} onTv otherwise={handout} />;
}
