import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** The keyboard goes to the dock on Escape, and when a pressed button makes way for the next. */
export function useFocusReturn(root: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const focusDock = () => root.current?.querySelector<HTMLElement>(".d20-dock")?.focus();
    let usingKeys = false;
    const listening = new AbortController();
    const onInput = (event: Event) => {
      usingKeys = event.type === "keydown";
      const playing = root.current?.contains(event.target as Node);
      if (playing && (event as KeyboardEvent).key === "Escape") focusDock();
    };
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, onInput, { signal: listening.signal });
    const watcher = new MutationObserver(() => {
      if (usingKeys && document.activeElement === document.body) focusDock();
    });
    if (root.current) watcher.observe(root.current, { childList: true, subtree: true });
    return () => {
      listening.abort();
      watcher.disconnect();
    };
  }, []);
}

/** After a key press, skips the many Tab stops to where the next step is. */
export function focusIfUsingKeys(selector: string) {
  if (document.activeElement?.matches(":focus-visible"))
    requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

/** For a row of buttons that is one Tab stop, and is crossed with the arrow keys. */
export function rovingTabStop(stop: boolean) {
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
