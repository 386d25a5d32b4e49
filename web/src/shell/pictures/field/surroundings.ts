/** What a picture field listens for beyond itself: a paste, a drop, and its form being saved. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { toast } from "../../lib/toasts";

type FieldRef = RefObject<HTMLElement | null>;

/** The buttons that save a form. A dialog's quiet ones discard or remove instead. */
const SAVES = ".button.is-primary, [type=submit], .dialog-foot .button:not(.is-quiet)";

/** The form, dialog or panel that a field is a part of. */
function formOf(field: Element): Element {
  return field.closest("form, dialog, section") ?? field.parentElement ?? field;
}

/** The fields that a paste or a drop on `target` may be meant for: one, if that is plain. */
function fieldsFor(target: Element): Element[] {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const fields = [...layer.querySelectorAll(".picture-field")].filter(
    (field) => field.getClientRects().length,
  );
  const near = fields.filter((field) => formOf(field).contains(target));
  const candidates = near.length || target.matches("input, textarea") ? near : fields;
  const pointedAt =
    candidates.find((field) => field.contains(target)) ??
    candidates.find((field) => field.matches(":hover"));
  return pointedAt ? [pointedAt] : candidates;
}

export function useOfferedFiles(field: FieldRef, onFile: (file: File) => void): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const meantFor = ({ target }: Event) => (target instanceof Element ? fieldsFor(target) : []);

    /** Every field hears the event, and the first that it may be meant for answers. */
    function take(event: Event, file: File) {
      const [first, ...others] = meantFor(event);
      if (first !== field.current) return;
      event.preventDefault();
      if (others.length) toast("It could go in several places. Point at one, and try again.");
      else latest.current(file);
    }

    function onPaste(event: ClipboardEvent) {
      const { clipboardData: pasted, target } = event;
      if (!pasted?.files[0]) return;
      // A word processor copies its text together with a picture of that text.
      const hasText = pasted.types.includes("text/plain") && pasted.types.includes("text/html");
      if (hasText && (target as Element).matches("input, textarea")) return;
      take(event, pasted.files[0]);
    }

    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // A file that is dropped beside the field must not replace the page.
      event.preventDefault();
      const fields = meantFor(event);
      const mine = fields.length === 1 && fields[0] === field.current;
      field.current?.toggleAttribute("data-drop", mine && event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (file && event.type === "drop") take(event, file);
    }

    document.addEventListener("paste", onPaste, { signal });
    for (const type of ["dragover", "dragleave", "drop"] as const)
      document.addEventListener(type, onDrag, { signal });
    return () => listening.abort();
  }, []);
}

const taken = new WeakSet<File>();

/** Takes a file that was dropped elsewhere once, however often its field comes and goes. */
export function useHandedFile(file: File | undefined, onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    if (!file || taken.has(file)) return;
    taken.add(file);
    onFile(file);
  }, [file]);
}

function isSaving(event: Event): boolean {
  if (event instanceof KeyboardEvent)
    return event.key === "Enter" && (event.ctrlKey || event.metaKey);
  return event.type === "submit" || !!(event.target as Element).closest(SAVES);
}

/** While `holding`, the field's form cannot be saved, and leaving the page asks first. */
export function useHeldForm(field: FieldRef, holding: boolean, onHeld: () => void): void {
  useLayoutEffect(() => {
    const own = field.current;
    if (!holding || !own) return;
    const form = own.closest("dialog") ?? formOf(own);
    function hold(event: Event) {
      const isOwnButton = event.type === "click" && own?.contains(event.target as Element);
      if (!isSaving(event) || isOwnButton) return;
      event.preventDefault();
      event.stopPropagation();
      onHeld();
    }
    const listening = new AbortController();
    for (const type of ["submit", "click", "keydown"])
      form.addEventListener(type, hold, { capture: true, signal: listening.signal });
    addEventListener("beforeunload", (event) => event.preventDefault(), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [holding]);
}
