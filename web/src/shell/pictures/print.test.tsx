// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { renderHook } from "../lib/renderHook";
import type { Feed } from "../net/feed";
import { Picture } from "./Picture";
import { printOnly, usePrintingFor } from "./print";

afterEach(() => vi.unstubAllGlobals());

test("a printout waits for its pictures", async () => {
  let url: string | undefined;
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  const feed = { pictures: { peek: () => url, load: () => arrival } } as unknown as Feed;
  renderHook(() => usePrintingFor(feed));
  const printed: (string | null | undefined)[] = [];
  vi.stubGlobal("print", () =>
    printed.push(document.querySelector(".printout img")?.getAttribute("src")),
  );

  const printing = printOnly(<Picture picture="a" alt="Ada" />);
  expect(printed).toEqual([]);
  url = "blob:ada";
  arrive();
  await printing;
  expect(printed).toEqual(["blob:ada"]);
});
