/** The caret goes back to its field after a reload. */

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { tab } from "./store";

type Field = HTMLInputElement | HTMLTextAreaElement;
type Caret = { field: string; nth: number; start: number | null; end: number | null };

const RESTORE_WITHIN_MS = 8000;
let savedCaret = tab.read<Caret | null>("caret", null);
setTimeout(() => {
  savedCaret = null;
}, RESTORE_WITHIN_MS);

function fieldsNamed(field: string): Element[] {
  return [...document.querySelectorAll(`[data-field="${CSS.escape(field)}"]`)];
}

function currentCaret(): Caret | undefined {
  const active = document.activeElement as Field | null;
  const field = active?.dataset.field;
  if (!active || !field) return undefined;
  const nth = fieldsNamed(field).indexOf(active);
  return { field, nth, start: active.selectionStart, end: active.selectionEnd };
}

addEventListener("pagehide", () => tab.write("caret", currentCaret()));

/** Gives the caret back to a field marked with `data-field`, if it had it before a reload. */
export function useCaret(ref: RefObject<Field | null>): void {
  useEffect(() => {
    const element = ref.current;
    if (!savedCaret || !element || fieldsNamed(savedCaret.field)[savedCaret.nth] !== element)
      return;
    element.focus();
    if (savedCaret.start !== null) element.setSelectionRange(savedCaret.start, savedCaret.end);
    savedCaret = null;
  }, []);
}

export function isTyping(): boolean {
  const active = document.activeElement as Field | null;
  return !!active?.matches("textarea, input:not([type=checkbox], [type=radio])") && !!active.value;
}
