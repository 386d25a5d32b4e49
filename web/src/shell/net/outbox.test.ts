// @vitest-environment happy-dom
import { beforeEach, describe, expect, test, vi } from "vitest";
import { device } from "../device/store";
import { forgetTable } from "../device/tables";
import { accept, brokenTunnel, FakeServer, pass, refuse, TABLE, unreachable } from "./fakeServer";
import { Outbox, refusedDraftsKey } from "./outbox";

const RETRY_MS = 1500;
const add = { command: { type: "add", points: 1 } };
const say = (text: string) => ({ command: { type: "say", text } });
const draft = (value: string) => ({ draft: { key: "chat", value, filledIn: true } });

let server: FakeServer;
let outbox: Outbox;
const onRefusal = vi.fn();

beforeEach(() => {
  server = new FakeServer(["ann", "bo"]);
  onRefusal.mockClear();
  outbox = new Outbox(TABLE, onRefusal);
});

function reloadPage() {
  outbox.close();
  device.reload(`table:${TABLE}:outbox`);
  outbox = new Outbox(TABLE, onRefusal);
}

/** Gives the commands that arrive once the server is back. */
async function comeBackOnline() {
  await pass();
  server.requests = [];
  server.reply = accept;
  await pass(RETRY_MS);
  return server.commands.map(({ command }) => command);
}

test("a command goes with its own seat's token, and leaves nothing stored", async () => {
  expect(await outbox.post("bo", add)).toEqual({ revision: 1 });
  expect(server.requests.map(({ token }) => token)).toEqual(["bo-token"]);
  expect(Object.keys(localStorage).filter((key) => key.endsWith(":outbox"))).toEqual([]);
});

test.each([
  ["no network", unreachable],
  ["a tunnel's 404", brokenTunnel(404)],
  ["a tunnel's 530", brokenTunnel(530)],
  ["a proxy's 401 in our own form", () => new Response('{"error": "Who?"}', { status: 401 })],
  ["a hotel's sign-in page", brokenTunnel(200)],
  ["too many requests", refuse("Too many requests.", 429)],
  ["a restarting server", refuse("Restarting.", 503)],
])("chat waits through %s, and all of it arrives in order", async (_, reply) => {
  server.reply = reply;
  const lines = ["yes", "no wait", "yes", "yes"].map(say);
  const roll = { command: { type: "roll", expression: "/r d6" } };
  for (const each of [...lines, roll, roll]) outbox.post("ann", each);
  await pass(3 * RETRY_MS);
  expect(outbox.stuck.value).toBeDefined();
  expect(await comeBackOnline()).toEqual([...lines, roll, roll].map(({ command }) => command));
  expect(outbox.stuck.value).toBeUndefined();
});

test("a refusal is final, and does not hold up the next command", async () => {
  server.reply = refuse("Not now.");
  expect(await outbox.post("ann", add)).toMatchObject({ message: "Not now." });
  server.reply = accept;
  await outbox.post("ann", say("oh"));
  expect(server.commands).toHaveLength(2);
  expect(onRefusal).not.toHaveBeenCalled();
});

describe("offline", () => {
  beforeEach(() => {
    server.reply = unreachable;
  });

  test("the same action twice acts once, even with chat between, and both hear", async () => {
    const first = outbox.post("ann", add);
    outbox.post("ann", say("hello?"));
    const second = outbox.post("ann", add);
    expect(await comeBackOnline()).toEqual([add.command, say("hello?").command]);
    expect([await first, await second]).toEqual([{ revision: 1 }, { revision: 1 }]);
  });

  test.each([
    ["from a stepper", "ann", add, { counted: true }],
    ["from a form that was filled in again", "ann", add, draft("1")],
    ["from another seat", "bo", add, {}],
    ["with other dice", "ann", { ...add, dice: [6] }, {}],
  ])("the same action %s acts again", async (_, seat, order, options) => {
    outbox.post("ann", add);
    outbox.post(seat, order, options);
    expect(await comeBackOnline()).toHaveLength(2);
  });

  test("a command whose answer was lost is sent after a reload under the same id", async () => {
    outbox.post("ann", add);
    await pass(RETRY_MS);
    const ids = server.commands.map(({ id }) => id);
    reloadPage();
    expect(await comeBackOnline()).toEqual([add.command]);
    expect(ids).toEqual([server.commands[0].id, server.commands[0].id]);
  });

  test("drafts refused after a reload come back in order, with their reason", async () => {
    outbox.post("ann", say("one"), draft("one"));
    outbox.post("ann", say("two"), draft("two"));
    await pass();
    reloadPage();
    server.reply = refuse("Hush.");
    await pass(RETRY_MS);
    expect(device.read(refusedDraftsKey("chat"), [])).toEqual(
      ["one", "two"].map((value) => ({ value, reason: "Hush.", ...say(value) })),
    );
    expect(onRefusal).toHaveBeenCalledTimes(2);
  });

  test("a draft that two tabs both sent comes back once", async () => {
    outbox.post("ann", say("one"), draft("one"));
    new Outbox(TABLE, onRefusal);
    await pass();
    server.reply = refuse("Hush.");
    await pass(RETRY_MS);
    expect(device.read(refusedDraftsKey("chat"), [])).toHaveLength(1);
  });

  test("after an hour an action is dropped with a reason, and chat is still sent", async () => {
    const action = outbox.post("ann", add);
    outbox.post("ann", say("back"));
    await pass();
    vi.setSystemTime(Date.now() + 61 * 60_000);
    expect(await comeBackOnline()).toEqual([say("back").command]);
    expect(await action).toMatchObject({ message: expect.stringContaining("over an hour") });
  });

  test("a command of a seat that this device has lost is not sent", async () => {
    const action = outbox.post("ann", add);
    forgetTable(TABLE);
    expect(await comeBackOnline()).toEqual([]);
    expect(await action).toMatchObject({ message: "This device no longer has that seat." });
  });
});
