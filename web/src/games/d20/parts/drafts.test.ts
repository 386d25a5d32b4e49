// @vitest-environment happy-dom
import { useState } from "preact/hooks";
import { act } from "preact/test-utils";
import { describe, expect, test, vi } from "vitest";
import { renderHook } from "../../../shell/lib/renderHook";
import { useTextDraft } from "./drafts";
import { useEdits } from "./editing";

// The shell's form needs a table. Here it only has to hold a value.
vi.mock("@shell", async (original) => ({
  ...(await original<object>()),
  useForm(_: string, initial: object) {
    const [value, set] = useState(initial);
    return { value, set };
  },
}));

type Values = { name: string; hp: number };
type Editor = { values: Values; changes: Partial<Values>; edit(more: Partial<Values>): void };

function useDialogEdits(live: Values): Editor {
  const edits = useEdits(live);
  return { ...edits, edit: edits.set };
}
const useKeptDraft = (saved: Values): Editor => useTextDraft("key", saved);

describe.each([useDialogEdits, useKeptDraft])("$name", (useEditor) => {
  test("what was not touched follows the game, and is not sent", () => {
    let saved = { name: "Orc", hp: 9 };
    const form = renderHook(() => useEditor(saved));
    act(() => form.current.edit({ name: "Chief" }));
    saved = { name: "Orc", hp: 2 };
    form.redraw();
    expect(form.current.values).toEqual({ name: "Chief", hp: 2 });
    expect(form.current.changes).toEqual({ name: "Chief" });
  });

  test("an edit that is typed back to what is saved is no change", () => {
    const form = renderHook(() => useEditor({ name: "Orc", hp: 9 }));
    act(() => form.current.edit({ hp: 5 }));
    act(() => form.current.edit({ hp: 9 }));
    expect(form.current.changes).toEqual({});
  });
});
