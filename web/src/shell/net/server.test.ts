// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { ReachView } from "../types.gen";
import { acceptTunnelAddress, baseOf, cutsOff, hearReach, tunnelTrouble } from "./server";

const LOCAL = "http://127.0.0.1:8420/";
const NAMED = "http://kitchen.local:8420/";
const GUESS = "http://192.168.1.20:8420/";
const TUNNEL = "https://some-words.trycloudflare.com/";

const reach = (more: Partial<ReachView>): ReachView => ({
  scope: "wifi",
  url: null,
  fixed: false,
  tunnel: null,
  ...more,
});

test("a guessed address yields to one that this page has come by", () => {
  expect(baseOf(reach({ url: GUESS }), LOCAL)).toBe(GUESS);
  expect(baseOf(reach({ url: GUESS }), NAMED)).toBe(NAMED);
  expect(baseOf(reach({ scope: "computer" }), LOCAL)).toBe(LOCAL);
});

test("an address that the owner gave is used from everywhere", () => {
  expect(baseOf(reach({ url: GUESS, fixed: true }), NAMED)).toBe(GUESS);
});

test("a screen knows when the owner has closed the way that it came by", () => {
  const tunnel = { state: "open", url: TUNNEL, problem: "" } as const;
  const shared = reach({ scope: "anywhere", url: TUNNEL, tunnel });
  const cut = (after: ReachView) => [LOCAL, GUESS, TUNNEL].map((at) => cutsOff(shared, after, at));
  expect(cut(reach({ scope: "wifi" }))).toEqual([false, false, true]);
  expect(cut(reach({ scope: "computer" }))).toEqual([false, true, true]);
});

test("no link is handed out until the tunnel has an address", () => {
  const starting = { state: "starting", url: null, problem: "" } as const;
  expect(baseOf(reach({ scope: "anywhere", tunnel: starting }), NAMED)).toBeUndefined();
  const open = { ...starting, state: "open", url: TUNNEL } as const;
  expect(baseOf(reach({ scope: "anywhere", url: TUNNEL, tunnel: open }), NAMED)).toBe(TUNNEL);
});

test("a tunnel that ends is news until its new address is seen, unless the owner ended it", () => {
  const troubleAt = (url: string | null) => {
    const tunnel = { state: url ? "open" : "failed", url, problem: "" } as const;
    hearReach(reach({ scope: "anywhere", url, tunnel }));
    return tunnelTrouble();
  };
  const next = "https://other-words.trycloudflare.com/";
  const told = [null, TUNNEL, null, next].map(troubleAt);
  expect(told).toEqual([undefined, undefined, "down", "moved"]);
  acceptTunnelAddress();
  expect(tunnelTrouble()).toBeUndefined();
  hearReach(reach({ scope: "wifi" }));
  expect([null, TUNNEL].map(troubleAt)).toEqual([undefined, undefined]);
});
