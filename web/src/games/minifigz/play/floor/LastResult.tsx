import { eventOf } from "../../board/drawing/cues";
import { Result } from "../../panels/attack/Result";
import { useBattle } from "../../table";

const RECENT_LINES = 6;

/** The dice of the latest roll, which stay up while players knock over the real figure. */
export function LastResult({ quick }: { quick?: boolean }) {
  const { lines, view } = useBattle();
  const line = lines.slice(-RECENT_LINES).findLast((each) => !each.struck && eventOf(each));
  const event = line && eventOf(line);
  const stale = event?.type === "ranked" && view.phase !== "choose";
  const isQuickAttack = event?.type === "attacked" && event.target === null;
  if (!line || stale || (quick && !isQuickAttack)) return null;
  return <Result key={line.revision} view={view} line={line} />;
}
