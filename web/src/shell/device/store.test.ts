// @vitest-environment happy-dom
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { renderHook } from "../lib/renderHook";
import { device, useStore } from "./store";

test("what another tab writes is drawn in this one", () => {
  const theme = renderHook(() => useStore(device, "theme", "system"));
  const key = "gamenight:/:theme";
  localStorage.setItem(key, '"dark"');
  act(() => void dispatchEvent(new StorageEvent("storage", { key })));
  expect(theme.current[0]).toBe("dark");
});

test("a damaged value reads as missing", () => {
  localStorage.setItem("gamenight:/:name", "{");
  expect(device.read("name", "nobody")).toBe("nobody");
});

test("where storage is full, memory stands in, and says that it will not last", () => {
  vi.stubGlobal("localStorage", {
    getItem: () => null,
    setItem() {
      throw new Error("Full");
    },
  });
  device.write("draft", "text");
  expect(device.read("draft", "")).toBe("text");
  expect(device.persistent.value).toBe(false);
});
