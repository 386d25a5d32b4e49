// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { FakeServer, json, TABLE, unreachable } from "./fakeServer";
import { joinTable } from "./join";

test("a join whose answer was lost is repeated, and takes the name typed last", async () => {
  const server = new FakeServer();
  server.reply = unreachable;
  await expect(joinTable(TABLE, "An", { invite: "i" })).rejects.toThrow("cannot be reached");
  server.reply = () => json({ seat: "ann", token: "ann-token", name: "An" });
  await joinTable(TABLE, "Ann", { invite: "i" });
  const [first, second] = server.requests.map(({ body }) => body as { id: string });
  expect(second.id).toBe(first.id);
  expect(server.commands[0].command).toEqual({ type: "seat_rename", seat: "ann", name: "Ann" });
});
