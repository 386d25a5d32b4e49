// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test } from "vitest";
import { renderHook } from "../../../lib/renderHook";
import { FakeServer, pass, snapshot, TABLE } from "../../../net/fakeServer";
import { TableConnection } from "../../../session/connection";
import { atTable } from "../../../session/fakeTable";
import { useUnseenHandouts } from "./seen";

let server: FakeServer;
let connection: TableConnection;

beforeEach(() => {
  server = new FakeServer(["ann", "bo"]);
  connection = new TableConnection(TABLE, false);
  for (const seat of ["ann", "bo"]) server.socketOf(seat).push(snapshot(seat, { unseen: [3, 4] }));
});
afterEach(() => connection.close());

test("seats that share a screen see a public handout once, and a private one each", async () => {
  connection.switchTo("ann");
  const handouts = renderHook(useUnseenHandouts, atTable(connection));
  handouts.current.markSeen([3], true);
  handouts.current.markSeen([4], false);
  await pass();
  expect(handouts.current.unseen).toEqual([]);
  expect(server.commands.map(({ command }) => command)).toEqual([
    { type: "handout_seen", revision: 3 },
    { type: "handout_seen", revision: 4 },
  ]);
  connection.switchTo("bo");
  handouts.redraw();
  expect(handouts.current.unseen).toEqual([4]);
});
