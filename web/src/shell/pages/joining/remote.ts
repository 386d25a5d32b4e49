/** A TV's remote has only arrows and Enter, and not every TV's browser moves the focus for them. */

import { useEffect } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function stepFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const stops = [...document.querySelectorAll<HTMLElement>("[data-remote]")];
  const at = stops.indexOf(document.activeElement as HTMLElement);
  // Anywhere else, and past the last stop, the arrows scroll or edit as ever.
  const isFirstPress = document.activeElement === document.body && scrollY === 0;
  if (at < 0 && !isFirstPress) return;
  const next = stops[isFirstPress ? 0 : at + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Lets the arrow keys step through the links that are marked `data-remote`. */
export function useRemote(): void {
  useEffect(() => {
    document.addEventListener("keydown", stepFocus);
    return () => document.removeEventListener("keydown", stepFocus);
  }, []);
}
