// @vitest-environment happy-dom
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { knownTable, rememberSeat } from "../device/tables";
import { clearToasts, toasts } from "../lib/toasts";
import {
  entry,
  FakeServer,
  json,
  pass,
  refuse,
  snapshot,
  TABLE,
  tableView,
  unreachable,
} from "../net/fakeServer";
import type { Feed } from "../net/feed";
import type { Snapshot } from "../types.gen";
import { TableConnection } from "./connection";
import { createSession } from "./session";

const add = { type: "add" };

let server: FakeServer;
let connection: TableConnection;
const push = (seat: string, fields?: Partial<Snapshot>) =>
  server.socketOf(seat).push(snapshot(seat, fields));
const toastTexts = () => toasts.value.map(({ text }) => text);
const storedSeats = () => knownTable(TABLE)?.seats.map(({ seat }) => seat);

function table() {
  const feed = connection.feed as Feed;
  return createSession(connection, feed, feed.snapshot.value as Snapshot).table;
}

beforeEach(() => {
  server = new FakeServer(["gwen", "ann"]);
  clearToasts();
  connection = new TableConnection(TABLE, false);
  push("gwen");
  push("ann");
});
afterEach(() => connection.close());

describe("sending", () => {
  test("a move keeps the table busy until its result is in the view", async () => {
    server.reply = () => json({ revision: 2 });
    const sent = table().send(add);
    await pass();
    expect(table().busy).toBe(true);
    push("gwen", { revision: 2 });
    expect(await sent).toBe(true);
    expect(table().busy).toBe(false);
  });

  test("queued chat does not hold up play", async () => {
    server.reply = unreachable;
    table().send({ type: "say", text: "back soon" });
    await pass();
    expect(connection.outbox.queue.value).toHaveLength(1);
    expect(table().busy).toBe(false);
  });

  test("a command names the occasion of its offer", async () => {
    const offer = (hero: string) => ({
      command: { ...add, hero, answers: `${hero}-1` },
      label: "",
    });
    push("gwen", { offers: [offer("asa"), offer("bram")] });
    await table().send({ ...add, hero: "bram" });
    expect(server.commands[0].command).toEqual({ ...add, hero: "bram", answers: "bram-1" });
  });

  test("`send` shows a refusal, and `attempt` hands it back", async () => {
    server.reply = refuse("Not now.");
    expect(await table().attempt(add)).toBe("Not now.");
    expect(toastTexts()).toEqual([]);
    expect(await table().send(add)).toBe(false);
    expect(toastTexts()).toEqual(["Not now."]);
  });

  test("the queue is tried at once when the network returns", async () => {
    server.reply = unreachable;
    table().send(add);
    await pass();
    dispatchEvent(new Event("online"));
    expect(server.commands).toHaveLength(2);
  });

  test("a TV sends nothing", async () => {
    const tv = new TableConnection(TABLE, true);
    expect(await tv.attempt(add)).toBe("A spectator can only watch.");
    expect(server.commands).toEqual([]);
    tv.close();
  });
});

describe("on a shared device", () => {
  test("a refusal shows only while its own seat is on screen", async () => {
    server.reply = refuse("A secret reason.");
    table().send(add);
    connection.switchTo("ann");
    await pass();
    expect(toastTexts()).toEqual([]);
    connection.switchTo("gwen");
    expect(toastTexts()).toEqual(["A secret reason."]);
    connection.switchTo("ann");
    expect(toastTexts()).toEqual([]);
  });

  test("only the lines of the seat on screen are heard", () => {
    const heard = vi.fn();
    connection.switchTo("ann");
    table().onEntries(heard);
    push("gwen", { revision: 2, entries: [entry(2, "Secret")] });
    push("ann", { revision: 2, entries: [entry(2, "Open")] });
    expect(heard.mock.calls).toEqual([[[entry(2, "Open")]]]);
  });

  test("the chosen seat outlasts a reload", () => {
    connection.switchTo("ann");
    connection.close();
    connection = new TableConnection(TABLE, false);
    expect(connection.shownSeat).toBe("ann");
  });
});

describe("a host who acts for another seat", () => {
  beforeEach(() => {
    connection.switchTo("bo");
    push("bo", { stand_in: true });
  });

  test("sends as that seat, with the host's token", async () => {
    expect(table()).toMatchObject({ me: "bo", standIn: true, isHost: false });
    await table().send(add);
    expect(server.requests).toMatchObject([{ token: "gwen-token", body: { as: "bo" } }]);
  });

  test("is back in their own seat when that seat is removed", () => {
    server.socketOf("bo").push({ error: "No such seat.", status: 404 });
    expect(table().me).toBe("gwen");
  });

  test("is back in their own seat when they are no longer the host", () => {
    push("gwen", { revision: 2, table: tableView("ann") });
    expect(table().me).toBe("gwen");
  });
});

describe("stored seats", () => {
  test("a removed seat is forgotten, with the reason, and the next one shows", () => {
    server.socketOf("gwen").push({ error: "You were removed.", status: 401 });
    expect(storedSeats()).toEqual(["ann"]);
    expect(knownTable(TABLE)?.shutOut).toBe("You were removed.");
    expect(table().me).toBe("ann");
  });

  test("the keys of a table that is gone are kept, since it may be restored", () => {
    server.socketOf("gwen").push({ error: "Gone.", status: 404 });
    expect(connection.ended.value?.status).toBe(404);
    expect(storedSeats()).toEqual(["gwen", "ann"]);
  });

  test("revoking a seat's links keeps the seat, and its screen, on this device", async () => {
    await connection.whileRekeying(async () => {
      server.socketOf("gwen").push({ error: "Revoked.", status: 401 });
      rememberSeat(TABLE, { seat: "gwen", name: "", token: "gwen-new" });
    });
    expect(storedSeats()).toEqual(["gwen", "ann"]);
    connection.switchTo("gwen");
    expect(connection.feed?.token).toBe("gwen-new");
    expect(table().me).toBe("gwen");
  });
});
