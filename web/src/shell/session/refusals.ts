import type { Draft } from "../contract";
import { copyText } from "../device/files";
import { toast } from "../lib/toasts";

export type Refusal = { seat: string; reason: string; draft?: Draft };

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return value ? [value] : [];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** The form that a draft returns to may be gone by now, so its text can be copied from here. */
export function toastRefusal({ reason, draft }: Refusal): void {
  const text = textsIn(draft?.value).join("\n");
  if (text)
    toast(`Not sent: ${reason}`, "bad", { label: "Copy my text", run: () => copyText(text) });
  else toast(reason, "bad");
}
