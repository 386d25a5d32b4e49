// @vitest-environment happy-dom

import type { Line } from "@shell";
import { act } from "preact/test-utils";
import { afterEach, describe, expect, test, vi } from "vitest";
import { renderHook } from "../../../../shell/lib/renderHook";
import type { Point } from "../../shared/geometry";
import { viewWith } from "../../shared/testing";
import { cuesFor, fallOf, useLiveCues, whereLatest } from "./cues";

const log = vi.hoisted(() => ({ tell: (_: Line[]) => {} }));
vi.mock("@shell", () => ({
  useEntries(listener: typeof log.tell) {
    log.tell = listener;
  },
}));

const lineWith = (data?: object) => ({ text: "", data }) as Line;
const walk = (...path: Point[]) => lineWith({ type: "moved", figure: 0, path });
const blow = (killed = false) => lineWith({ type: "attacked", attackers: [0], target: 1, killed });
const STEP = walk([0, 0], [1, 0]);
const delaysOf = (lines: Line[]) => cuesFor(lines).map(({ delay }) => delay);

describe("a command's cues", () => {
  test("leave out lines that have nothing to show", () => {
    expect(cuesFor([lineWith(), lineWith({ type: "rolled" })])).toEqual([]);
  });

  test("start a group together, and make what follows a blow wait for it", () => {
    expect(delaysOf([STEP, STEP, blow(), STEP])).toEqual([0, 0, 0, 900]);
  });

  test("walk each figure of a group that shares a line", () => {
    const stride = (figure: number) => ({ figure, path: [[figure, 0]] });
    const cues = cuesFor([
      lineWith({ type: "moved", ...stride(0), group: [stride(1), stride(2)] }),
    ]);
    expect(cues).toMatchObject([0, 1, 2].map((figure) => ({ delay: 0, event: stride(figure) })));
  });

  test("do not fall far behind in a long run of blows", () => {
    expect(delaysOf(Array(5).fill(blow()))).toEqual([0, 900, 1800, 2500, 2500]);
  });

  test("give a longer walk more time, up to a point", () => {
    const cues = cuesFor([STEP, walk([0, 0], [3, 0], [3, 4]), walk([0, 0], [40, 0])]);
    expect(cues.map(({ duration }) => duration)).toEqual([275, 605, 900]);
  });

  test("say where the latest thing happened", () => {
    const view = viewWith([
      { x: 1, y: 0 },
      { x: 8, y: 9 },
    ]);
    expect(whereLatest(cuesFor([STEP, blow()]), view)).toEqual([8, 9]);
    expect(whereLatest(cuesFor([blow(), STEP]), view)).toEqual([1, 0]);
    expect(whereLatest([], view)).toBeUndefined();
  });

  test("say who has just fallen, to a blow, a ram or a wreck", () => {
    const ram = lineWith({ type: "rammed", figure: 2, victim: 3, killed: true, wrecked: true });
    const cues = cuesFor([blow(), blow(true), ram]);
    const falls = [0, 1, 2, 3].map((figure) => fallOf(cues, figure));
    expect(falls).toEqual([undefined, cues[1], cues[2], cues[2]]);
  });
});

describe("live cues", () => {
  function watchTheLog() {
    vi.useFakeTimers();
    const cues = renderHook(useLiveCues);
    return {
      tell: (...lines: Line[]) => act(() => log.tell(lines)),
      wait: (ms: number) => act(() => void vi.advanceTimersByTime(ms)),
      shown: () => cues.current.map(({ event }) => event.type),
    };
  }

  afterEach(() => {
    vi.useRealTimers();
  });

  test("each go in their own time", () => {
    const { tell, wait, shown } = watchTheLog();
    tell(STEP);
    wait(3000);
    tell(blow());
    expect(shown()).toEqual(["moved", "attacked"]);
    wait(2000);
    expect(shown()).toEqual(["attacked"]);
    wait(3000);
    expect(shown()).toEqual([]);
  });

  test("are wiped away by an undo", () => {
    const { tell, shown } = watchTheLog();
    tell(STEP, blow());
    tell({ ...lineWith(), kind: "undo" });
    expect(shown()).toEqual([]);
  });

  test("do not pile up when the computer plays fast", () => {
    const { tell, shown } = watchTheLog();
    for (let moves = 0; moves < 50; moves++) tell(STEP);
    expect(shown()).toHaveLength(13);
  });
});
