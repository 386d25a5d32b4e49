// @vitest-environment happy-dom
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  entry,
  FakeServer,
  json,
  pass,
  snapshot,
  TABLE,
  tableView,
  unreachable,
} from "./fakeServer";
import { Feed } from "./feed";

const LONGEST_PAUSE_MS = 4000;

let server: FakeServer;
let feed: Feed;
const onEntries = vi.fn();
const texts = () => feed.lines.value.map(({ text }) => text);
const push = (revision: number, fields: object = {}) =>
  server.lastSocket.push(snapshot("ann", { revision, entries: [entry(revision)], ...fields }));

beforeEach(() => {
  server = new FakeServer();
  onEntries.mockClear();
  feed = new Feed({ table: TABLE, token: "ann-token", onUpdate() {}, onEntries });
  push(1, { view: { score: 2 }, offers: [{ command: { type: "add" }, label: "Add" }] });
});

test("a brief push keeps the view and offers that it leaves out", () => {
  expect(server.lastSocket.hello).toMatchObject({ token: "ann-token", brief: true });
  push(2, { view: undefined, offers: undefined });
  expect(feed.snapshot.value).toMatchObject({
    revision: 2,
    view: { score: 2 },
    offers: [{ label: "Add" }],
  });
});

test("presence changes who is online and nothing else", () => {
  server.lastSocket.push({ online: ["ann"] });
  expect(feed.snapshot.value?.table.seats.map(({ online }) => online)).toEqual([
    false,
    true,
    false,
  ]);
  expect(texts()).toEqual(["Line 1"]);
});

describe("the connection", () => {
  test("keeps the view while it is down, and the backlog is not heard as news", async () => {
    server.lastSocket.onclose?.();
    expect(feed.online.value).toBe(false);
    expect(feed.snapshot.value?.view).toEqual({ score: 2 });
    await pass(250);
    push(2, { entries: [entry(1), entry(2)] });
    push(3);
    expect(feed.online.value).toBe(true);
    expect(texts()).toEqual(["Line 1", "Line 2", "Line 3"]);
    expect(onEntries.mock.calls).toEqual([[[entry(3)]]]);
  });

  test("is tried less and less often, but never left for long", async () => {
    vi.spyOn(Math, "random").mockReturnValue(1);
    const pauses = [];
    for (let failure = 0; failure < 6; failure++) {
      const start = Date.now();
      server.lastSocket.onclose?.();
      await vi.advanceTimersToNextTimerAsync();
      pauses.push(Date.now() - start);
    }
    expect(pauses).toEqual([250, 500, 1000, 2000, 4000, 4000]);
    expect(server.sockets).toHaveLength(7);
  });

  test("is replaced when it falls silent", async () => {
    await pass(25_000);
    expect(server.sockets[0].sent).toEqual([{ ping: 1 }]);
    expect(server.sockets.map(({ closed }) => closed)).toEqual([true, false]);
  });

  test("is kept while it answers pings", async () => {
    await pass(16_000);
    server.lastSocket.push({ pong: 1 });
    await pass(14_000);
    expect(server.sockets.map(({ closed }) => closed)).toEqual([false]);
  });

  test("is tried at once when the device wakes", () => {
    server.lastSocket.onclose?.();
    feed.wake();
    expect(server.sockets).toHaveLength(2);
  });

  test.each([401, 403, 404])("ends for good at a %d", async (status) => {
    server.lastSocket.push({ error: "No.", status });
    feed.wake();
    await pass(60_000);
    expect(feed.ended.value?.message).toBe("No.");
    expect(server.sockets).toHaveLength(1);
  });

  test("says why it was turned away, and keeps trying", async () => {
    server.lastSocket.push({ error: "Damaged.", status: 500 });
    server.lastSocket.onclose?.();
    expect(feed.lastError.value?.message).toBe("Damaged.");
    await pass(LONGEST_PAUSE_MS);
    push(1);
    expect(feed.lastError.value).toBeUndefined();
  });
});

describe("waiting for an answer's revision", () => {
  test("lasts until the view has it", async () => {
    const done = vi.fn();
    feed.waitForRevision(3).then(done);
    push(2);
    await pass();
    expect(done).not.toHaveBeenCalled();
    push(3);
    await pass();
    expect(done).toHaveBeenCalled();
  });

  test("gives up soon, and asks the socket for a sign of life", async () => {
    const done = vi.fn();
    feed.waitForRevision(2).then(done);
    await pass(2000);
    expect(done).toHaveBeenCalled();
    expect(server.lastSocket.sent).toEqual([{ ping: 1 }]);
  });
});

describe("the log", () => {
  test("is read again after an undo, without losing what came meanwhile", async () => {
    server.reply = () => json({ entries: [entry(2, "Undone")], more: false });
    push(2, { log_changed: true });
    push(3);
    await pass();
    expect(server.requests[0].url).toBe(`api/tables/${TABLE}/log?before=3`);
    expect(texts()).toEqual(["Undone", "Line 3"]);
  });

  test("is not overwritten by an older reading that arrives late", async () => {
    const replies: ((response: Response) => void)[] = [];
    server.reply = () => new Promise((resolve) => replies.push(resolve));
    push(2, { log_changed: true });
    push(3, { log_changed: true });
    replies[1](json({ entries: [entry(3, "New")], more: false }));
    await pass();
    replies[0](json({ entries: [entry(2, "Stale")], more: false }));
    await pass();
    expect(texts()).toEqual(["New"]);
  });

  test("comes afresh by a new socket if it cannot be read again", async () => {
    server.reply = unreachable;
    push(2, { log_changed: true });
    await pass();
    push(2, { entries: [entry(2, "Afresh")] });
    expect(texts()).toEqual(["Afresh"]);
  });

  test("comes afresh for a new host, who may read more", () => {
    push(2, { table: tableView("ann") });
    push(2, { table: tableView("ann"), entries: [entry(1, "A secret")] });
    expect(texts()).toEqual(["A secret"]);
  });

  test("keeps its last 200 lines, unless the player has paged back", async () => {
    for (let revision = 2; revision <= 201; revision++) push(revision);
    expect(texts()).toHaveLength(200);
    expect(feed.hasEarlier.value).toBe(true);
    server.reply = () => json({ entries: [entry(1)], more: false });
    await feed.loadEarlier();
    push(202);
    expect(texts()).toHaveLength(202);
    expect(feed.hasEarlier.value).toBe(false);
  });
});
