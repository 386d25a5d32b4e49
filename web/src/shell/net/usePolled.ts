import { useEffect, useRef, useState } from "preact/hooks";
import { type Query, useAsync } from "./queries";

/** Like `useAsync`, and asks again every `ms` while the page is in sight, and when it returns. */
export function usePolled<Answer>(
  run: ((signal: AbortSignal) => Promise<Answer>) | null,
  inputs: unknown[],
  ms: number,
): Query<Answer> & { refresh(): void } {
  const [round, setRound] = useState(0);
  const refresh = () => setRound((count) => count + 1);
  const query = useAsync(run, [round, ...inputs]);
  useEffect(() => {
    // Not while an answer is on its way, or a slow one would never arrive.
    if (!run || query.loading) return;
    const refreshIfSeen = () => document.hidden || refresh();
    const timer = setInterval(refreshIfSeen, ms);
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, [!run, query.loading]);
  // One failed try must not take away what is on screen.
  const last = useRef<Answer>(undefined);
  if (query.data || !run) last.current = query.data;
  return { ...query, data: last.current, refresh };
}
