import { eventOf } from "../../board/drawing/cues";
import { latestRoll, Result } from "../../panels/attack/Result";
import { useBattle } from "../../table";

/** The dice of the latest roll, which stay up while players knock over the real figure. */
export function LastResult({ quick }: { quick?: boolean }) {
  const { lines, view } = useBattle();
  const line = latestRoll(lines, view);
  const event = line && eventOf(line);
  const isQuickAttack = event?.type === "attacked" && event.target === null;
  if (!line || (quick && !isQuickAttack)) return null;
  return <Result key={line.revision} view={view} line={line} />;
}
