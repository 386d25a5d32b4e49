/** Hooks for questions whose answers go stale: only the latest one counts. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { PreviewOf, Table } from "../contract";
import { callTool, messageOf } from "./api";

export type Asked<Answer> = {
  /** The last answer, kept while the next is on its way. */
  data: Answer | undefined;
  error: string | undefined;
  loading: boolean;
  cancel: () => void;
};

export function useAsync<Answer>(
  run: ((signal: AbortSignal) => Promise<Answer>) | null,
  inputs: unknown[],
  delay = 0,
): Asked<Answer> {
  const [state, setState] = useState<{ data?: Answer; error?: string; loading?: boolean }>({
    loading: !!run,
  });
  const stop = useRef(() => {});
  useEffect(() => {
    if (!run) return setState({});
    const asking = new AbortController();
    const settle = (news: typeof state) => asking.signal.aborted || setState(news);
    setState(({ data }) => ({ data, loading: true }));
    const timer = setTimeout(async () => {
      try {
        settle({ data: await run(asking.signal) });
      } catch (error) {
        settle({ error: messageOf(error) });
      }
    }, delay);
    stop.current = () => {
      clearTimeout(timer);
      asking.abort();
    };
    return stop.current;
  }, [!run, ...inputs]);
  return {
    data: run ? state.data : undefined,
    error: run ? state.error : undefined,
    loading: !!run && !!state.loading,
    cancel() {
      stop.current();
      setState(({ data }) => ({ data }));
    },
  };
}

export function usePreview<Command extends { type: string }, Previews, C extends NoInfer<Command>>(
  table: Pick<Table<unknown, Command, Previews>, "revision" | "online" | "preview" | "typed">,
  command: C | null | undefined,
): Asked<PreviewOf<Previews, C>> {
  return useAsync(command ? (signal) => table.preview(command, signal) : null, [
    JSON.stringify(command),
    table.revision,
    table.online,
  ]);
}

export function useTool<Answer>(
  topic: string,
  name: string,
  request: unknown,
  { delay = 150 } = {},
): Asked<Answer> {
  return useAsync(
    request == null ? null : (signal) => callTool<Answer>(topic, name, request, signal),
    [topic, name, JSON.stringify(request)],
    delay,
  );
}
