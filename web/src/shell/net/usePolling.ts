import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./api";

const RETRY_MS = 5000;

/**
 * Calls `ask` now, and again after each answer, for as long as `inputs` stay. Null asks nothing.
 * A failure keeps the last answer. A phone's sleep stops timers, so waking asks at once.
 */
export function usePolling<Answer>(
  ask: (() => Promise<Answer>) | null,
  pauseMs: (answer: Answer) => number,
  inputs: unknown[],
): { data?: Answer; error?: string } {
  const [state, setState] = useState<{ data?: Answer; error?: string }>({});
  useEffect(() => {
    setState({});
    if (!ask) return;
    let timer = 0;
    let latest = 0;
    const poll = async () => {
      clearTimeout(timer);
      const turn = ++latest;
      try {
        const data = await ask();
        if (turn !== latest) return;
        setState({ data });
        timer = setTimeout(poll, pauseMs(data));
      } catch (error) {
        if (turn !== latest) return;
        setState(({ data }) => ({ data, error: messageOf(error) }));
        timer = setTimeout(poll, RETRY_MS);
      }
    };
    const wake = () => document.hidden || poll();
    poll();
    document.addEventListener("visibilitychange", wake);
    return () => {
      latest += 1;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [!ask, ...inputs]);
  return state;
}
