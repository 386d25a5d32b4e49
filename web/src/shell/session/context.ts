/** How a component deep in a screen reaches its table. */

import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { GameClient, Table } from "../contract";
import { useRedraw } from "../lib/useRedraw";
import { deadlines } from "../net/feed";
import type { LogEntry, TimerView } from "../types.gen";

export const TableContext = createContext<Table | null>(null);
export const ClientContext = createContext<GameClient | null>(null);

export function useTable<T = Table>(): T {
  const table = useContext(TableContext);
  if (!table) throw new Error("This part can only be drawn at a table.");
  return table as T;
}

export function useEntries(listener: (lines: LogEntry[]) => void): void {
  const table = useTable();
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => table.onEntries((lines) => latest.current(lines)), []);
}

/** Whole seconds left on the server's clock. */
export function useCountdown(timer: TimerView | null | undefined): number | null {
  const redraw = useRedraw();
  if (timer && !deadlines.has(timer))
    deadlines.set(timer, performance.now() + timer.remaining * 1000);
  const left = timer ? Math.max(0, (deadlines.get(timer) ?? 0) - performance.now()) : 0;
  useEffect(() => {
    if (!left) return;
    const tick = setTimeout(redraw, left % 1000);
    return () => clearTimeout(tick);
  });
  return timer ? Math.ceil(left / 1000) : null;
}
