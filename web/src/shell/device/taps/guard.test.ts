// @vitest-environment happy-dom
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { guardEverything, guardTaps, guardUntilSeen, isCountedTap } from "./guard";

const SIZE = 40;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** The words of each control that was worked. */
let acted: string[];

function place(button: HTMLElement, x: number): void {
  button.getBoundingClientRect = () => new DOMRect(x, 0, SIZE, SIZE);
  button.style.left = `${x}px`;
}

function addButton(words: string, x: number, attribute?: string): HTMLElement {
  const button = document.createElement("button");
  button.textContent = words;
  if (attribute) button.setAttribute(attribute, "true");
  button.onclick = () => acted.push(button.textContent);
  place(button, x);
  document.body.append(button);
  return button;
}

/** A button that has been there long enough to be seen. */
async function oldButton(...how: Parameters<typeof addButton>): Promise<HTMLElement> {
  const button = addButton(...how);
  await pass(1000);
  return button;
}

function pointer(type: string, button: HTMLElement): void {
  const clientX = button.getBoundingClientRect().x + SIZE / 2;
  const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY: SIZE / 2 };
  const event = new MouseEvent(type, init);
  // Its own stamp does not follow the fake clock.
  Object.defineProperty(event, "timeStamp", { value: performance.now() });
  button.dispatchEvent(event);
}

function tap(button: HTMLElement): void {
  pointer("pointerdown", button);
  pointer("click", button);
}

function pressEnter(button: HTMLElement, { repeat = false } = {}): void {
  button.focus();
  const init = { key: "Enter", bubbles: true, cancelable: true, repeat };
  if (button.dispatchEvent(new KeyboardEvent("keydown", init))) button.click();
}

beforeAll(() => {
  vi.useFakeTimers();
  Object.assign(document, { fonts: new EventTarget() });
  guardTaps();
});

beforeEach(async () => {
  acted = [];
  document.body.replaceChildren();
  await pass(5000);
});

describe("a second tap", () => {
  test.each([
    [200, 1],
    [600, 1],
    [800, 2],
  ])("%d ms after the first makes %d in all", async (gap, count) => {
    const undo = await oldButton("Undo", 0);
    tap(undo);
    await pass(gap);
    tap(undo);
    expect(acted).toHaveLength(count);
  });

  test("counts on a stepper", async () => {
    const plus = await oldButton("+", 0, "data-repeatable");
    const counted: boolean[] = [];
    plus.onclick = () => counted.push(isCountedTap());
    for (let taps = 0; taps < 3; taps++) tap(plus);
    expect(counted).toEqual([true, true, true]);
  });

  test("counts on a neighbour that was there before the first", async () => {
    const first = addButton("First", 0);
    const second = await oldButton("Second", SIZE);
    tap(first);
    await pass(100);
    tap(second);
    expect(acted).toEqual(["First", "Second"]);
  });

  test("does not reach what the first put under the finger", async () => {
    tap(await oldButton("Open", 0));
    const confirm = addButton("Confirm", 0);
    await pass(600);
    tap(confirm);
    expect(acted).toEqual(["Open"]);
  });

  test("is ignored until a slow answer has been seen", async () => {
    const next = await oldButton("Next", 0);
    const answer = new Promise((resolve) => setTimeout(resolve, 1000));
    next.addEventListener("click", () => guardUntilSeen(answer), { once: true });
    tap(next);
    await pass(1200);
    tap(next);
    expect(acted).toHaveLength(1);
    await pass(200);
    tap(next);
    expect(acted).toHaveLength(2);
  });
});

describe("a control waits to be seen when it", () => {
  const changes: Record<string, (button: HTMLElement) => void> = {
    "has moved": (button) => place(button, 200),
    "has changed its words": (button) => button.replaceChildren("Refuse"),
    "is about something else": (button) => button.setAttribute("data-meaning", "another"),
    "answers a new occasion": guardEverything,
  };

  async function expectToWait(button: HTMLElement) {
    await pass(200);
    tap(button);
    expect(acted).toHaveLength(0);
    await pass(250);
    tap(button);
    expect(acted).toHaveLength(1);
  }

  test("has appeared", () => expectToWait(addButton("Allow", 0)));

  test.each(Object.keys(changes))("%s", async (change) => {
    const button = await oldButton("Allow", 0);
    changes[change](button);
    await expectToWait(button);
  });
});

test.each([
  ["news in a button that only opens a sheet", "Log: hello", "aria-haspopup"],
  ["odds that arrive late", "Log 65%", undefined],
])("%s cost no tap", async (_, words, attribute) => {
  const button = await oldButton("Log", 0, attribute);
  button.textContent = words;
  await pass(100);
  tap(button);
  expect(acted).toEqual([words]);
});

test("a button that changes under a resting finger does nothing", async () => {
  const button = await oldButton("Attack", 0);
  pointer("pointerdown", button);
  button.textContent = "Flee";
  await pass(100);
  pointer("click", button);
  expect(acted).toEqual([]);
});

test("Enter, held or pressed twice, sends a command once", async () => {
  const undo = await oldButton("Undo", 0);
  undo.addEventListener("click", () => guardUntilSeen(Promise.resolve()));
  pressEnter(undo);
  await pass(300);
  pressEnter(undo);
  await pass(2000);
  pressEnter(undo, { repeat: true });
  expect(acted).toHaveLength(1);
  pressEnter(undo);
  expect(acted).toHaveLength(2);
});
