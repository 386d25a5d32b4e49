/** Hooks for queries whose answers go stale: only the latest one counts. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { PreviewOf, Table } from "../contract";
import { ApiError, callTool, messageOf } from "./api";

/** A query that did not reach the server, or found it busy, is asked again, less and less often. */
const RETRIED_STATUSES = [0, 429];
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

export type Query<Answer> = {
  /** The last answer, kept while the next is on its way. */
  data: Answer | undefined;
  error: string | undefined;
  loading: boolean;
  cancel: () => void;
};

/** Calls `run`, after `delay`, whenever `inputs` change. Null asks nothing. */
export function useAsync<Answer>(
  run: ((signal: AbortSignal) => Promise<Answer>) | null,
  inputs: unknown[],
  delay = 0,
): Query<Answer> {
  const [state, setState] = useState<{ data?: Answer; error?: string; loading?: boolean }>({
    loading: !!run,
  });
  const stop = useRef(() => {});
  useEffect(() => {
    if (!run) return setState({});
    const controller = new AbortController();
    const settle = (next: typeof state) => {
      if (!controller.signal.aborted) setState(next);
    };
    setState(({ data }) => ({ data, loading: true }));
    const ask = async (pause: number) => {
      try {
        settle({ data: await run(controller.signal) });
      } catch (error) {
        settle({ error: messageOf(error) });
        const mayPass = error instanceof ApiError && RETRIED_STATUSES.includes(error.status);
        if (mayPass && !controller.signal.aborted)
          timer = setTimeout(ask, pause, Math.min(2 * pause, LONGEST_PAUSE_MS));
      }
    };
    let timer = setTimeout(ask, delay, FIRST_PAUSE_MS);
    stop.current = () => {
      clearTimeout(timer);
      controller.abort();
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
): Query<PreviewOf<Previews, C>> {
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
): Query<Answer> {
  return useAsync(
    request == null ? null : (signal) => callTool<Answer>(topic, name, request, signal),
    [topic, name, JSON.stringify(request)],
    delay,
  );
}
