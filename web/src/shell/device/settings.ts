/** This device's own choices. */

import { effect } from "@preact/signals";
import { device, useStore } from "./store";

export type Theme = "system" | "light" | "dark";

export const useTheme = () => useStore<Theme>(device, "theme", "system");
export const useSound = () => useStore(device, "sound", false);

export function followTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = device.read("theme", "system");
  });
}
