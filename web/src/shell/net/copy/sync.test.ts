// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { device } from "../../device/store";
import { knownTable, rememberSeat } from "../../device/tables";
import type { SyncAnswer, SyncRequest } from "../../types.gen";
import { FakeServer, json, pass, refuse, TABLE, unreachable } from "../fakeServer";
import { collection, playerName, tokens } from "./items";
import { CopySync } from "./sync";

const ARMIES = "page:toys:armies";
const army = (id: string, name = id) => ({ id, name });
const text = JSON.stringify;

let server: FakeServer;
let copy: CopySync;
let stop: () => void;
let stamp: number;

const requests = () => server.requests.map(({ body }) => body as SyncRequest);
const sent = () => requests().flatMap(({ changes }) => changes);
const armies = () => device.read<unknown>(ARMIES, undefined);

/** The server keeps every change, and each answer also holds the next of `extras`. */
function answerWith(...extras: Partial<SyncAnswer>[]) {
  server.requests = [];
  server.reply = ({ body }) => {
    const stamps = Object.fromEntries(
      (body as SyncRequest).changes.map(({ key }) => [key, ++stamp]),
    );
    return json({
      has_cookie: true,
      stamps,
      newer: [],
      wanted: [],
      problem: null,
      ...extras.shift(),
    });
  };
}

async function openPage() {
  stop();
  const shelf = collection("toys", { key: "toys:armies", shape: "list", followsSeat: true });
  copy = new CopySync([tokens, playerName, shelf]);
  stop = copy.start();
  await pass(1000);
}

async function withArmies(...ids: string[]) {
  device.write(
    ARMIES,
    ids.map((id) => army(id)),
  );
  await openPage();
  answerWith();
}

beforeEach(() => {
  server = new FakeServer();
  device.persistent.value = true;
  stamp = 100;
  stop = () => {};
  answerWith();
});
afterEach(() => stop());

test("a wiped device gets its seat, name and armies back in order, and sends none of them", async () => {
  const newer = [
    { key: `token/${TABLE}/ann`, stamp: 1, value: "twin" },
    { key: "name", stamp: 2, value: "Ann" },
    { key: "toys:armies/old", stamp: 3, value: text(army("old")) },
    { key: "toys:armies/new", stamp: 4, value: text(army("new")) },
  ];
  answerWith({ newer });
  await openPage();
  expect(knownTable(TABLE)?.seats).toMatchObject([{ seat: "ann", token: "twin" }]);
  expect(device.read("name", "")).toBe("Ann");
  expect(armies()).toEqual([army("new"), army("old")]);
  expect(sent()).toEqual([]);
});

test("only what has changed is sent, and a deletion names what it saw", async () => {
  await withArmies("a", "b", "c");
  device.write(ARMIES, [army("a", "renamed"), army("c")]);
  await pass(1000);
  expect(sent()).toEqual([
    { key: "toys:armies/a", value: text(army("a", "renamed")), game: "toys" },
    { key: "toys:armies/b" },
  ]);
  expect(requests()[0].seen["toys:armies/b"]).toBe(102);
});

test("another storage's deletion is followed", async () => {
  await withArmies("a", "b");
  answerWith({ newer: [{ key: "toys:armies/a", stamp: 200, value: null }] });
  await openPage();
  expect(armies()).toEqual([army("b")]);
  expect(sent()).toEqual([]);
});

test("an edit made while an answer is on its way is not overwritten", async () => {
  await withArmies("a");
  answerWith({ newer: [{ key: "toys:armies/a", stamp: 200, value: null }] });
  const { reply } = server;
  server.reply = (request) => {
    server.reply = reply;
    device.write(ARMIES, [army("a", "edited")]);
    return reply(request);
  };
  await openPage();
  expect(armies()).toEqual([army("a", "edited")]);
  expect(sent()).toMatchObject([{ value: text(army("a", "edited")) }]);
});

test("a shelf that is lost whole is asked for again, and not deleted", async () => {
  await withArmies("a");
  device.write(ARMIES, undefined);
  await openPage();
  expect(requests()).toEqual([{ seen: {}, changes: [] }]);
});

test("an army that storage had no room for is not deleted after a reload", async () => {
  await withArmies("a");
  device.persistent.value = false;
  device.write(ARMIES, [army("b"), army("a")]);
  await pass(1000);
  device.write(ARMIES, [army("a")]);
  answerWith();
  await openPage();
  expect(requests()).toEqual([{ seen: { "toys:armies/a": 101 }, changes: [] }]);
});

test("under a new cookie, everything is sent again", async () => {
  await withArmies("a");
  answerWith({ has_cookie: false }, { wanted: ["toys:armies/a"] });
  await openPage();
  expect(sent()).toMatchObject([{ key: "toys:armies/a", value: text(army("a")) }]);
});

test("a browser that refuses the cookie is told, and stops asking", async () => {
  device.write(ARMIES, [army("a")]);
  server.reply = () => json({ has_cookie: false });
  await openPage();
  await pass(60_000);
  expect(copy.problem.value).toContain("refuses the server's cookie");
  expect(requests()).toHaveLength(2);
});

test("an army that was refused for want of a seat is sent once there is one", async () => {
  device.write(ARMIES, [army("a")]);
  answerWith({ stamps: {}, problem: "No seat." });
  await openPage();
  expect(copy.problem.value).toBe("No seat.");
  answerWith();
  rememberSeat(TABLE, { seat: "ann", token: "t", name: "" });
  await pass(1000);
  expect(sent().map(({ key }) => key)).toEqual([`token/${TABLE}/ann`, "toys:armies/a"]);
  expect(copy.problem.value).toBeUndefined();
});

test("armies too large to send do not keep a seat from being copied", async () => {
  rememberSeat(TABLE, { seat: "ann", token: "t", name: "" });
  device.write(ARMIES, [army("a")]);
  server.reply = vi.fn(server.reply).mockImplementationOnce(refuse("Too large.", 413));
  await openPage();
  expect(requests()[1].changes).toEqual([{ key: `token/${TABLE}/ann`, value: "t" }]);
  expect(copy.problem.value).toContain("more than the server takes");
});

test("offline, pages do not wait, nobody is warned, and it is tried again", async () => {
  device.write(ARMIES, [army("a")]);
  server.reply = unreachable;
  await openPage();
  expect([copy.settled.value, copy.problem.value]).toEqual([true, undefined]);
  answerWith();
  await pass(10_000);
  expect(sent()).toHaveLength(1);
});
