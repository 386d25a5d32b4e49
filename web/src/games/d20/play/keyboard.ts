import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** The keyboard goes to the dock on Escape, and when a pressed button makes way for the next. */
export function useKeyboardHome(root: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const home = () => root.current?.querySelector<HTMLElement>(".d20-dock")?.focus();
    let keyed = false;
    const listening = new AbortController();
    const note = (event: Event) => {
      keyed = event.type === "keydown";
      const playing = root.current?.contains(event.target as Node);
      if (playing && (event as KeyboardEvent).key === "Escape") home();
    };
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, note, { signal: listening.signal });
    const watcher = new MutationObserver(() => {
      if (keyed && document.activeElement === document.body) home();
    });
    if (root.current) watcher.observe(root.current, { childList: true, subtree: true });
    return () => {
      listening.abort();
      watcher.disconnect();
    };
  }, []);
}

/** After a key press, skips the many Tab stops to where the next step is. */
export function keyboardTo(selector: string) {
  if (document.activeElement?.matches(":focus-visible"))
    requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

/** For a row of buttons that is one Tab stop, and is crossed with the arrow keys. */
export function inRow(stop: boolean) {
  return {
    tabIndex: stop ? 0 : -1,
    onKeyDown({ key, currentTarget }: KeyboardEvent) {
      const from = currentTarget as HTMLElement;
      const to = { ArrowLeft: from.previousElementSibling, ArrowRight: from.nextElementSibling }[
        key
      ];
      if (to instanceof HTMLButtonElement) to.focus();
    },
  };
}
