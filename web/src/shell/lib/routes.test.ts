// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { renderHook } from "./renderHook";
import {
  currentHash,
  navigate,
  pageHref,
  parseRoute,
  readQuery,
  tableHref,
  useQuery,
} from "./routes";

test.each([
  ["", { page: "home" }],
  ["#/", { page: "home" }],
  ["#/odds/d20?e=1/2", { page: "odds", rest: "d20" }],
  [
    pageHref("minifigz", "armies", "a/b"),
    { page: "game", game: "minifigz", name: "armies", rest: "a/b" },
  ],
  [tableHref("t-1"), { page: "table", table: "t-1" }],
  [tableHref("t-1", "tv"), { page: "tv", table: "t-1" }],
  [tableHref("t-1", "join", "s_1"), { page: "join", table: "t-1", secret: "s_1" }],
  [tableHref("t-1", "seat", "s_1"), { page: "token", table: "t-1", secret: "s_1" }],
  [tableHref("t-1", "watch", "s_1"), { page: "token", table: "t-1", secret: "s_1" }],
])("%j leads to its page", (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
});

test.each(["#/t", "#/t/..", "#/t/t1/join", "#/t/t1/join/ab…", "#/t/t1/jo/abc", "#/g/d20", "#/x"])(
  "the cut or mistyped link %j leads nowhere",
  (hash) => {
    expect(parseRoute(hash)).toEqual({ page: "unknown" });
  },
);

test("a page keeps what it shows in its address, without being opened again", () => {
  navigate("#/odds");
  renderHook(() => useQuery({ e: "2d6+1 # axe" }));
  expect(readQuery().get("e")).toBe("2d6+1 # axe");
  expect(location.hash).toMatch(/^#\/odds\?/);
  expect(currentHash.value).toBe("#/odds");
});
