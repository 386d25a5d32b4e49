/** What every screen with a field needs from the keyboard. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../geometry";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The inches that an arrow key goes, which Shift makes finer. */
export function nudge({ key, shiftKey }: KeyboardEvent, [x, y]: Point): Point | undefined {
  const step = shiftKey ? 0.25 : 1;
  return ARROWS[key] && [x + ARROWS[key][0] * step, y + ARROWS[key][1] * step];
}

const FIELD = "main .fz-layout > .fz-board .fz-field";
const MAIN_BUTTON = ".fz-card :is(.fz-card-actions button, .fz-orders .is-primary):enabled";

/**
 * Hears keys on the stage, unless a field, a dialog or a button needs them. True means used.
 * An Enter that is not used goes to the card's main button, which is many Tab stops away.
 */
export function useKeys(onKey: (event: KeyboardEvent) => unknown) {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const from = event.target as Element;
      const taken = `dialog, input, select, textarea, [role=tab]${event.key === "Enter" ? ", button, a" : ""}`;
      if (event.ctrlKey || event.metaKey || event.altKey || from.closest(taken)) return;
      if (from !== document.body && !from.closest("main")) return;
      const used = latest.current(event);
      const focus = used ? FIELD : event.key === "Enter" && !event.repeat && MAIN_BUTTON;
      if (!focus) return;
      event.preventDefault();
      [...document.querySelectorAll<HTMLElement>(focus)].at(-1)?.focus();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

export function next(ids: number[], now: number | undefined, back: boolean): number | undefined {
  const place = ids.indexOf(now ?? -1);
  return ids.at((place < 0 ? -Number(back) : place + (back ? -1 : 1)) % ids.length);
}
