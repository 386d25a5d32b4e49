/** This device's own choices. */

import { device, useShelf } from "./storage";

export type Theme = "system" | "light" | "dark";

export const useTheme = () => useShelf<Theme>(device, "theme", "system");
export const useSound = () => useShelf(device, "sound", false);

export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = device.read("theme", "system");
  };
  apply();
  device.changes.listen((key) => key === "theme" && apply());
}
