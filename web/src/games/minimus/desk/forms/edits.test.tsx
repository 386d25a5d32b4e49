// @vitest-environment happy-dom
import { render } from "preact";
import { useState } from "preact/hooks";
import { act } from "preact/test-utils";
import { describe, expect, test, vi } from "vitest";
import { useEdits } from "./edits";

const table = vi.hoisted(() => ({ send: vi.fn() }));
vi.mock("../../table", () => ({ useDesk: () => ({ table }) }));
// The shell's form needs a live table. Here only its value matters.
vi.mock("@shell", async (original) => ({
  ...(await original<object>()),
  useForm(_name: string, initial: object) {
    const [value, set] = useState(initial);
    return { value, set, discard: () => set(initial) };
  },
}));

const SAVED = { statement: "Smugglers", premise: "Fog" };
type Theme = typeof SAVED;

function themeForm() {
  let form!: ReturnType<typeof useEdits<Theme>>;
  function Form({ saved }: { saved: Theme }) {
    form = useEdits("theme", saved);
    return null;
  }
  const root = document.createElement("div");
  const tableHas = (saved: Theme) => act(() => render(<Form saved={saved} />, root));
  tableHas(SAVED);
  return {
    now: () => form,
    tableHas,
    type: (part: Partial<Theme>) => act(() => form.set(part)),
    /** Presses Save, and returns the way to give the table's answer. */
    save() {
      let answer = (_accepted: boolean) => {};
      table.send.mockReturnValue(
        new Promise((resolve) => {
          answer = resolve;
        }),
      );
      act(() => void form.send({ type: "set_theme", ...form.edits }));
      return (accepted: boolean) => act(async () => answer(accepted));
    },
  };
}

describe("edits to a record", () => {
  test("hold only what differs, so typing the old words back leaves nothing unsaved", () => {
    const { now, type } = themeForm();
    type({ statement: "Pirates" });
    expect(now()).toMatchObject({ edits: { statement: "Pirates" }, unsaved: true });
    type({ statement: "Smugglers" });
    expect(now().unsaved).toBe(false);
  });

  test("leave alone a field that was changed from elsewhere", () => {
    const { now, type, tableHas, save } = themeForm();
    type({ statement: "Pirates" });
    tableHas({ ...SAVED, premise: "Rain" });
    expect(now().shown).toEqual({ statement: "Pirates", premise: "Rain" });
    save();
    expect(table.send).toHaveBeenLastCalledWith({ type: "set_theme", statement: "Pirates" });
  });

  test("stay on screen while they are sent, and after a refusal", async () => {
    const { now, type, save } = themeForm();
    type({ statement: "Pirates" });
    const answer = save();
    expect(now().shown.statement).toBe("Pirates");
    await answer(false);
    expect(now().edits).toEqual({ statement: "Pirates" });
  });

  test("keep what was typed while the save was on its way", async () => {
    const { now, type, save } = themeForm();
    type({ statement: "Pirates", premise: "Rain" });
    const answer = save();
    type({ premise: "Rain and wind" });
    await answer(true);
    expect(now().edits).toEqual({ premise: "Rain and wind" });
  });

  test("are forgotten once the table has them, so they cannot undo a later change", () => {
    const { now, type, tableHas } = themeForm();
    type({ statement: "Pirates" });
    tableHas({ ...SAVED, statement: "Pirates" });
    tableHas({ ...SAVED, statement: "Wreckers" });
    expect(now()).toMatchObject({ shown: { statement: "Wreckers" }, unsaved: false });
  });
});
