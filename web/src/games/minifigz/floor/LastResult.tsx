import { Result } from "../attack/Result";
import { newsOf } from "../board/cues";
import { useBattle } from "../table";

const RECENT_LINES = 6;

/** The dice of the latest roll, which stay up while players knock over the real figure. */
export function LastResult({ quick }: { quick?: boolean }) {
  const { lines, view } = useBattle();
  const line = lines.slice(-RECENT_LINES).findLast((each) => !each.struck && newsOf(each));
  const news = line && newsOf(line);
  const stale = news?.type === "ranked" && view.phase !== "choose";
  if (!line || stale || (quick && (news?.type !== "attacked" || news.target !== null))) return null;
  return <Result key={line.revision} view={view} line={line} />;
}
