// @vitest-environment happy-dom
import { render } from "preact";
import { act } from "preact/test-utils";
import { describe, expect, test, vi } from "vitest";
import { MovePersonCommandBounds } from "../../../constants.gen";
import { type Held, useGestures } from "./useGestures";

const WHOLE = { x: -500, y: -300, width: 1000, height: 600 };
const ASA = { id: "asa", x: 100, y: 50, radius: 25, keep_clear: [] };
const BRYN = { ...ASA, id: "bryn", x: 400 };

/** A board with Asa and Bryn on it, drawn at two map units to the pixel. */
function board({ movable = true, linkable = false } = {}) {
  const answers: (() => void)[] = [];
  const drop = vi.fn((_: Held) => new Promise<void>((resolve) => answers.push(resolve)));
  const link = vi.fn();
  let gestures!: ReturnType<typeof useGestures>;
  function Board() {
    gestures = useGestures(WHOLE, [ASA, BRYN], {
      onMove: movable ? drop : undefined,
      onLink: linkable ? link : undefined,
    });
    return (
      <svg ref={gestures.svg} aria-hidden="true" {...gestures.handlers}>
        <g data-person="asa" />
      </svg>
    );
  }
  const root = document.createElement("div");
  act(() => render(<Board />, root));
  const paper = root.children[0];
  Object.assign(paper, { getScreenCTM: () => ({ a: 0.5 }), setPointerCapture() {} });

  const finger = (pointerId: number, target: Element) => {
    const send = (type: string) => (clientX: number, clientY: number) => {
      const init = { pointerId, clientX, clientY, isPrimary: pointerId === 1 };
      const event = new PointerEvent(type, { ...init, pointerType: "touch", bubbles: true });
      act(() => void target.dispatchEvent(event));
    };
    return { down: send("pointerdown"), move: send("pointermove"), up: send("pointerup") };
  };
  return {
    drop,
    link,
    now: () => gestures,
    onAsa: finger(1, paper.children[0]),
    onPaper: finger(1, paper),
    second: finger(2, paper),
    answer: () => act(async () => answers.shift()?.()),
  };
}

describe("dragging someone", () => {
  test("follows the finger, and sends only where they are dropped", async () => {
    const { onAsa, now, drop, answer } = board();
    onAsa.down(10, 10);
    onAsa.move(30, 15);
    expect(now().held).toEqual({ id: "asa", x: 140, y: 60 });
    expect(drop).not.toHaveBeenCalled();

    onAsa.up(40, 20);
    const dropped = { id: "asa", x: 160, y: 70 };
    expect(drop.mock.calls).toEqual([[dropped]]);
    expect(now().held).toEqual(dropped);
    await answer();
    expect(now().held).toBeNull();
    expect(now().box).toEqual(WHOLE);
  });

  test("is not let go by the answer to an earlier drop", async () => {
    const { onAsa, now, answer } = board();
    act(() => void now().move("asa", { x: 0, y: 0 }));
    onAsa.down(0, 0);
    onAsa.move(20, 0);
    await answer();
    expect(now().held).toEqual({ id: "asa", x: 140, y: 50 });
  });

  test("stops at the edge of the map", () => {
    const { onAsa, now } = board();
    onAsa.down(0, 0);
    onAsa.move(9000, -9000);
    const { x, y } = MovePersonCommandBounds;
    expect(now().held).toEqual({ id: "asa", x: x.max, y: y.min });
  });

  test("does not start with a tap that wobbles", () => {
    const { onAsa, drop } = board();
    onAsa.down(10, 10);
    onAsa.move(12, 11);
    onAsa.up(12, 11);
    expect(drop).not.toHaveBeenCalled();
  });

  test("turns into a pinch when a second finger lands", () => {
    const { onAsa, second, now, drop } = board();
    onAsa.down(0, 0);
    onAsa.move(20, 0);
    second.down(120, 0);
    second.move(220, 0);
    onAsa.up(20, 0);
    expect(now().held).toBeNull();
    expect(drop).not.toHaveBeenCalled();
    expect(now().box.width).toBe(WHOLE.width / 2);
  });

  test("pans instead, for a seat that may move nobody", () => {
    const { onAsa, now } = board({ movable: false });
    onAsa.down(0, 0);
    onAsa.move(20, 0);
    expect(now().held).toBeNull();
    expect(now().box.x).toBe(WHOLE.x - 40);
  });
});

describe("dragging someone onto another", () => {
  test("shows a line in place of the move, and links the two without moving anyone", () => {
    const { onAsa, now, drop, link } = board({ linkable: true });
    onAsa.down(50, 25);
    onAsa.move(120, 25);
    expect([now().held?.x, now().thread]).toEqual([240, null]);
    onAsa.move(190, 30);
    expect([now().held, now().thread]).toEqual([null, { from: "asa", to: "bryn" }]);
    onAsa.up(190, 30);
    expect(link.mock.calls).toEqual([["asa", "bryn"]]);
    expect(drop).not.toHaveBeenCalled();
    expect(now().thread).toBeNull();
  });

  test("and on past them is a move", () => {
    const { onAsa, drop, link } = board({ linkable: true });
    onAsa.down(50, 25);
    onAsa.move(200, 25);
    onAsa.up(200, 125);
    expect(drop.mock.calls).toEqual([[{ id: "asa", x: 400, y: 250 }]]);
    expect(link).not.toHaveBeenCalled();
  });

  test("does nothing if it misses, where people cannot be moved", () => {
    const { onAsa, now, link } = board({ linkable: true, movable: false });
    onAsa.down(50, 25);
    onAsa.move(120, 25);
    expect(now().thread).toEqual({ from: "asa", to: { x: 240, y: 50 } });
    onAsa.up(120, 25);
    expect(link).not.toHaveBeenCalled();
    expect([now().thread, now().box]).toEqual([null, WHOLE]);
  });
});

describe("the camera", () => {
  test("never pans its centre off the map", () => {
    const { onPaper, now } = board();
    onPaper.down(0, 0);
    onPaper.move(-5000, 0);
    const { x, width } = now().box;
    expect(x + width / 2).toBe(WHOLE.x + WHOLE.width);
  });

  test("zooms about its centre, only so far, and back to everyone", () => {
    const { now } = board();
    act(() => now().zoom(100));
    expect(now().box).toEqual({ x: -100, y: -60, width: 200, height: 120 });
    act(() => now().showAll());
    expect(now().box).toEqual(WHOLE);
  });
});
