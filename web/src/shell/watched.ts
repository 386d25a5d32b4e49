/** State that lives outside components, and redraws those that use it. */

import { useLayoutEffect, useReducer } from "preact/hooks";

export class Changes<News = void> {
  private listeners = new Set<(news: News) => void>();

  listen(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  announce(news: News): void {
    for (const listener of [...this.listeners]) listener(news);
  }
}

export function useRedraw(): () => void {
  const [, count] = useReducer((times: number, _: null) => times + 1, 0);
  return () => count(null);
}

export class Watched<Value> {
  readonly changes = new Changes();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    this.changes.announce();
  }
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const redraw = useRedraw();
  const seen = watched.value;
  useLayoutEffect(() => {
    // A child's effect may have set it between this render and now.
    if (watched.value !== seen) redraw();
    return watched.changes.listen(redraw);
  }, [watched]);
  return seen;
}
