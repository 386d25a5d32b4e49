// @vitest-environment happy-dom
import { expect, onTestFinished, test } from "vitest";
import { device } from "../../../device/store";
import { renderHook } from "../../../lib/renderHook";
import { FakeServer, snapshot, TABLE } from "../../../net/fakeServer";
import { TableConnection } from "../../../session/connection";
import { atTable } from "../../../session/fakeTable";
import { useHearers } from "./To";

test("a draft that was left secret before an upgrade is still secret", () => {
  const server = new FakeServer(["ann"]);
  device.write(`table:${TABLE}:ann:chat-secret`, true);
  const connection = new TableConnection(TABLE, false);
  onTestFinished(() => connection.close());
  server.socketOf("ann").push(snapshot("ann"));
  const [hearers] = renderHook(useHearers, atTable(connection)).current;
  expect(hearers).toEqual({ secret: true });
});
