/** What every screen with a field needs from the keyboard. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../shared/geometry";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key takes a point: by an inch, which Shift makes finer. */
export function nudged({ key, shiftKey }: KeyboardEvent, [x, y]: Point): Point | undefined {
  if (!(key in ARROWS)) return undefined;
  const [right, down] = ARROWS[key];
  const step = shiftKey ? 0.25 : 1;
  return [x + right * step, y + down * step];
}

const FIELD = "main .fz-layout > .fz-board .fz-field";
const MAIN_BUTTON = ".fz-card :is(.fz-card-actions button, .fz-orders .is-primary):enabled";
const NEEDS_KEYS = "dialog, input, select, textarea, [role=tab]";

function isForTheStage(event: KeyboardEvent): boolean {
  const from = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || from.closest(NEEDS_KEYS)) return false;
  if (event.key === "Enter" && from.closest("button, a")) return false;
  return from === document.body || !!from.closest("main");
}

/**
 * Hears keys on the stage, unless a field, a dialog or a button needs them. True means used.
 * An Enter that is not used goes to the card's main button, which is many Tab stops away.
 */
export function useKeys(onKey: (event: KeyboardEvent) => unknown) {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const focusOn = (selector: string) => {
        event.preventDefault();
        [...document.querySelectorAll<HTMLElement>(selector)].at(-1)?.focus();
      };
      if (!isForTheStage(event)) return;
      if (latest.current(event)) focusOn(FIELD);
      else if (event.key === "Enter" && !event.repeat) focusOn(MAIN_BUTTON);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** The id after `now`, or before it, going round. With none in hand, the first or the last. */
export function cycle(ids: number[], now: number | undefined, back: boolean): number | undefined {
  const place = now === undefined ? -1 : ids.indexOf(now);
  if (place < 0) return ids.at(back ? -1 : 0);
  return ids.at((back ? place - 1 : place + 1) % ids.length);
}
