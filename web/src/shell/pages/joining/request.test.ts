// @vitest-environment happy-dom

import { afterEach, expect, test, vi } from "vitest";
import { ApiError, api } from "../../net/api";
import { dropRequest, followRequest, startRequest, storedRequest } from "./request";

vi.mock(import("../../net/api"), async (original) => ({ ...(await original()), api: vi.fn() }));
const server = vi.mocked(api);

afterEach(() => {
  dropRequest("t");
  server.mockReset();
});

test("a request is sent again with the same id until it arrives, and then only asked after", async () => {
  startRequest("t", { code: "BCDFGH", seat: "ann" });
  const body = storedRequest("t")?.body;
  server.mockRejectedValueOnce(new ApiError("Offline", 0)).mockResolvedValue({ state: "waiting" });
  await expect(followRequest("t")).rejects.toThrow("Offline");
  await followRequest("t");
  await followRequest("t");
  expect(server.mock.calls).toEqual([
    ["tables/t/requests", { body }],
    ["tables/t/requests", { body }],
    ["tables/t/requests/status", { body: { id: body?.id } }],
  ]);
});

test("a second tap makes no second request", () => {
  startRequest("t", { invite: "x", seat: "ann" });
  startRequest("t", { invite: "x", seat: "bo" });
  expect(storedRequest("t")?.body.seat).toBe("ann");
});

test("an answer that comes after a withdrawal does not bring the request back", async () => {
  startRequest("t", { invite: "x", seat: "ann" });
  server.mockResolvedValue({ state: "waiting" });
  const following = followRequest("t");
  dropRequest("t");
  await following;
  expect(storedRequest("t")).toBeUndefined();
});

test("a refusal is told with its reason", async () => {
  startRequest("t", { invite: "x", name: "Sam" });
  server.mockRejectedValue(new ApiError("This table is full.", 409));
  expect(await followRequest("t")).toEqual({ state: "refused", reason: "This table is full." });
});
