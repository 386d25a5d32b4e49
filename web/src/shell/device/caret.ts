/** The caret goes back to its field after a reload. */

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { tab } from "./store";

type Field = HTMLInputElement | HTMLTextAreaElement;
type Caret = { field: string; nth: number; start: number | null; end: number | null };

const RESTORE_WITHIN_MS = 8000;
let lost = tab.read<Caret | null>("caret", null);
setTimeout(() => {
  lost = null;
}, RESTORE_WITHIN_MS);

function namesakes(field: string): Element[] {
  return [...document.querySelectorAll(`[data-field="${CSS.escape(field)}"]`)];
}

addEventListener("pagehide", () => {
  const active = document.activeElement as Field | null;
  const field = active?.dataset.field;
  tab.write(
    "caret",
    active && field
      ? {
          field,
          nth: namesakes(field).indexOf(active),
          start: active.selectionStart,
          end: active.selectionEnd,
        }
      : undefined,
  );
});

/** Gives the caret back to a field marked with `data-field`, if it had it before a reload. */
export function useCaret(ref: RefObject<Field | null>): void {
  useEffect(() => {
    const element = ref.current;
    if (!lost || !element || namesakes(lost.field)[lost.nth] !== element) return;
    element.focus();
    if (lost.start !== null) element.setSelectionRange(lost.start, lost.end);
    lost = null;
  }, []);
}

export function isTyping(): boolean {
  const active = document.activeElement as Field | null;
  return !!active?.matches("textarea, input:not([type=checkbox], [type=radio])") && !!active.value;
}
