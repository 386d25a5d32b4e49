// @vitest-environment happy-dom

import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { renderHook } from "../../../shell/lib/renderHook";
import type { MoveCommand } from "../types.gen";
import { useLivePreview } from "./preview";
import { settled } from "./testing";

const table = vi.hoisted(() => ({ online: true, revision: 1, preview: vi.fn() }));
vi.mock("../table", () => ({ useBattle: () => table }));

/** Previews a figure's move along the top edge, whose answers wait until they are given. */
function dragging() {
  const questions: { x?: number; resolve(data: unknown): void; reject(error: Error): void }[] = [];
  table.online = true;
  table.preview.mockImplementation(
    ({ to }: MoveCommand) =>
      new Promise((resolve, reject) => questions.push({ x: to?.[0], resolve, reject })),
  );
  let move: MoveCommand = { type: "move", figure: 0, to: [1, 0] };
  const preview = renderHook(() => useLivePreview(move, move.figure));
  return {
    preview,
    asked: () => questions.map(({ x }) => x),
    dragTo(x: number, figure = 0) {
      move = { type: "move", figure, to: [x, 0] };
      preview.redraw();
    },
    answer: (result: string | Error) =>
      act(async () => {
        const latest = questions[questions.length - 1];
        if (result instanceof Error) latest.reject(result);
        else latest.resolve(result);
        await settled();
      }),
  };
}

test("one question is out at a time, and only the latest goes next", async () => {
  const { preview, asked, dragTo, answer } = dragging();
  dragTo(2);
  dragTo(3);
  expect(asked()).toEqual([1]);
  await answer("one inch");
  expect(asked()).toEqual([1, 3]);
  expect(preview.current).toMatchObject({ data: "one inch", fresh: false });
  await answer("three inches");
  expect(preview.current).toMatchObject({ data: "three inches", fresh: true });
});

test("an answer about one figure never stands in for another's", async () => {
  const { preview, dragTo, answer } = dragging();
  await answer("one inch");
  dragTo(1, 5);
  expect(preview.current.data).toBeUndefined();
});

test("a question that failed offline is put again when the connection returns", async () => {
  const { preview, answer } = dragging();
  table.online = false;
  await answer(new Error("Offline."));
  await answer(new Error("Offline."));
  expect(preview.current.error).toBeTruthy();
  table.online = true;
  preview.redraw();
  await answer("one inch");
  expect(preview.current).toEqual({ data: "one inch", error: undefined, fresh: true });
});
