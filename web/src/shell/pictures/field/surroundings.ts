/** What a picture field listens for beyond itself: a paste, a drop, and its form being saved. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type FieldRef = RefObject<HTMLElement | null>;

/** The form, dialog or panel that a field is a part of. */
function formOf(field: Element): Element {
  return field.closest("form, dialog, section") ?? field.parentElement ?? field;
}

/** The field that a paste or a drop on `target` is meant for, if that is plain. */
export function fieldFor(target: Element): Element | undefined {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const fields = [...layer.querySelectorAll(".picture-field")].filter(
    (field) => field.getClientRects().length,
  );
  const near = fields.filter((field) => formOf(field).contains(target));
  const candidates = near.length || target.matches("input, textarea") ? near : fields;
  if (candidates.length === 1) return candidates[0];
  return (
    candidates.find((field) => field.contains(target)) ??
    candidates.find((field) => field.matches(":hover"))
  );
}

export function useOfferedFiles(field: FieldRef, onFile: (file: File) => void): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const isMine = ({ target }: Event) =>
      target instanceof Element && fieldFor(target) === field.current;

    function onPaste(event: ClipboardEvent) {
      const { clipboardData: pasted, target } = event;
      if (!pasted?.files[0] || !isMine(event)) return;
      // A word processor copies its text together with a picture of that text.
      const hasText = pasted.types.includes("text/plain") && pasted.types.includes("text/html");
      if (hasText && (target as Element).matches("input, textarea")) return;
      event.preventDefault();
      latest.current(pasted.files[0]);
    }

    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // A file that is dropped beside the field must not replace the page.
      event.preventDefault();
      const mine = isMine(event);
      field.current?.toggleAttribute("data-drop", mine && event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (mine && file && event.type === "drop") latest.current(file);
    }

    document.addEventListener("paste", onPaste, { signal });
    for (const type of ["dragover", "dragleave", "drop"] as const)
      document.addEventListener(type, onDrag, { signal });
    return () => listening.abort();
  }, []);
}

/** While `holding`, the field's form cannot be saved, and leaving the page asks first. */
export function useHeldForm(field: FieldRef, holding: boolean, onHeld: () => void): void {
  useLayoutEffect(() => {
    const own = field.current;
    if (!holding || !own) return;
    const form = own.closest("dialog") ?? formOf(own);
    function hold(event: Event) {
      const target = event.target as Element;
      const saves = event.type === "submit" || target.closest(".button.is-primary");
      if (!saves || own?.contains(target)) return;
      event.preventDefault();
      event.stopPropagation();
      onHeld();
    }
    const listening = new AbortController();
    for (const type of ["submit", "click"])
      form.addEventListener(type, hold, { capture: true, signal: listening.signal });
    addEventListener("beforeunload", (event) => event.preventDefault(), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [holding]);
}
