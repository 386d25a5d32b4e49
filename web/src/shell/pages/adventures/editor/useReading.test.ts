// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { renderHook } from "../../../lib/renderHook";
import { FakeServer, pass } from "../../../net/fakeServer";
import type { AdventureCheck, AdventureDraft } from "../../../types.gen";
import { useReading } from "./useReading";

test("an answer describes only the text and the game that it was asked about", async () => {
  new FakeServer();
  let draft: AdventureDraft = { text: "old" };
  const ask = async ({ text }: AdventureDraft) => ({ summary: text }) as AdventureCheck;
  const reading = renderHook(() => useReading(draft, ask));
  await pass(400);
  expect(reading.current.check?.summary).toBe("old");

  for (const next of [{ text: "new" }, { text: "new", game: "d20" }]) {
    const before = draft.text;
    draft = next;
    reading.redraw();
    expect(reading.current).toMatchObject({ check: undefined, last: { text: before } });
    await pass(400);
    expect(reading.current.check?.summary).toBe("new");
  }
});
