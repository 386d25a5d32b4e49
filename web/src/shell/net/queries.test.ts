// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { renderHook } from "../lib/renderHook";
import { brokenTunnel, FakeServer, json, pass, refuse } from "./fakeServer";
import { useTool } from "./queries";

let server: FakeServer;
beforeEach(() => {
  server = new FakeServer();
});

test("a query that a tunnel turned away is asked again", async () => {
  server.reply = brokenTunnel(404);
  const query = renderHook(() => useTool("dice", "odds", {}));
  await pass(200);
  expect(query.current.error).toContain("cannot be reached");
  server.reply = () => json("odds");
  await pass(1000);
  expect(query.current).toMatchObject({ data: "odds", error: undefined });
});

test("so is one that found the server busy", async () => {
  server.reply = refuse("Too many calculations.", 429);
  const query = renderHook(() => useTool("dice", "odds", {}));
  await pass(200);
  server.reply = () => json("odds");
  await pass(1000);
  expect(query.current).toMatchObject({ data: "odds", error: undefined });
});

test("a query that the server refused is not", async () => {
  server.reply = refuse("Too many dice.", 400);
  const query = renderHook(() => useTool("dice", "odds", {}));
  await pass(60_000);
  expect(query.current.error).toBe("Too many dice.");
  expect(server.requests).toHaveLength(1);
});

test("only the latest query's answer shows", async () => {
  const replies: ((response: Response) => void)[] = [];
  server.reply = () => new Promise((resolve) => replies.push(resolve));
  let expression = "d6";
  const query = renderHook(() => useTool("dice", "odds", { expression }));
  await pass(200);
  expression = "d8";
  query.redraw();
  await pass(200);
  replies[1](json("of d8"));
  await pass();
  replies[0](json("of d6"));
  await pass();
  expect(query.current.data).toBe("of d8");
});
