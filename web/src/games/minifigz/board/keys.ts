/** What every screen with a field needs from the keyboard. */

import { useEffect, useRef } from "preact/hooks";
import type { Point } from "../table";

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

/** Hears keys on the stage, unless a field, a dialog or a button needs them. True means used. */
export function useKeys(onKey: (event: KeyboardEvent) => unknown) {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const from = event.target as Element;
      const taken = `dialog, input, select, textarea, [role=tab]${event.key === "Enter" ? ", button, a" : ""}`;
      if (event.ctrlKey || event.metaKey || event.altKey || from.closest(taken)) return;
      if (from !== document.body && !from.closest("main")) return;
      if (!latest.current(event)) return;
      event.preventDefault();
      document.querySelector<SVGElement>(".fz-field")?.focus();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

export function next(ids: number[], now: number | undefined, back: boolean): number | undefined {
  const place = ids.indexOf(now ?? -1);
  return ids.at((place < 0 ? -Number(back) : place + (back ? -1 : 1)) % ids.length);
}
