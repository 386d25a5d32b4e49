/** Getting things out of the page and into it. */

export function saveFile(name: string, content: string | Blob, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Without `accept` any file can be picked: an iPhone greys out those whose ending it does not know. */
export function pickFile(how: { accept?: string; capture?: string } = {}): Promise<File | null> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    for (const [name, value] of Object.entries(how)) input.setAttribute(name, value);
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0] ?? null);
      input.remove();
    };
    // Safari can discard an input that is not in the page, and the choice with it.
    document.body.append(input);
    input.click();
  });
}

/** Browsers withhold the clipboard API over plain http, where copying a selection still works. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    area.className = "sr-only";
    // Everything outside an open dialog is inert, and cannot be selected.
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    return copied;
  }
}
