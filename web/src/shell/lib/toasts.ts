import { signal } from "@preact/signals";
import type { Tone } from "./look";

type Toast = { text: string; tone?: Tone; action?: { label: string; run: () => void } };

const MAX_SHOWN = 3;
const SHOWN_MS = { plain: 3000, withAction: 8000, perLetter: 50 };

export const toasts = signal<Toast[]>([]);

export function dismissToast(gone: Toast): void {
  toasts.value = toasts.value.filter((each) => each !== gone);
}

export function clearToasts(): void {
  toasts.value = [];
}

export function toast(text: string, tone?: Tone, action?: Toast["action"]): void {
  const fresh = { text, tone, action };
  const others = toasts.peek().filter((each) => each.text !== text);
  toasts.value = [...others, fresh].slice(-MAX_SHOWN);
  const base = action ? SHOWN_MS.withAction : SHOWN_MS.plain;
  setTimeout(() => dismissToast(fresh), base + text.length * SHOWN_MS.perLetter);
}
