// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PictureCache } from "./cache";

let allowed: string[];
let offline: boolean;
const fetched = vi.fn(async (_: string, { headers }: { headers: Record<string, string> }) => {
  if (offline) throw new TypeError("Failed to fetch");
  if (allowed.includes(headers["X-Seat-Token"])) return new Response("pixels");
  return new Response('{"error":"No."}', { status: 404, headers: { "X-Game-Night": "1" } });
});
const cacheFor = (token: string) => new PictureCache({ token, path: (rest) => rest });

beforeEach(() => {
  allowed = ["gm"];
  offline = false;
  fetched.mockClear();
  vi.stubGlobal("fetch", fetched);
  vi.spyOn(URL, "createObjectURL").mockReturnValue("blob:picture");
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a seat fetches a picture once, and no other seat gets it from there", async () => {
  const [gm, player] = [cacheFor("gm"), cacheFor("player")];
  await Promise.all([gm.load("a", "small"), gm.load("a", "small")]);
  expect(fetched).toHaveBeenCalledTimes(1);
  await player.load("a", "small");
  expect([gm.peek("a", "small"), player.peek("a", "small")]).toEqual(["blob:picture", undefined]);
  allowed.push("player");
  await player.load("a", "small");
  expect(player.peek("a", "small")).toBe("blob:picture");
});

test("it keeps asking while the server cannot be reached", async () => {
  vi.useFakeTimers();
  offline = true;
  const gm = cacheFor("gm");
  const arrival = gm.load("a", "large");
  await vi.advanceTimersByTimeAsync(5000);
  offline = false;
  await vi.advanceTimersByTimeAsync(10_000);
  await arrival;
  expect(gm.peek("a", "large")).toBe("blob:picture");
});
