/** Which panel is open at a table. It is this tab's own, and outlasts a reload. */

import type { PanelName } from "../contract";
import { tab } from "../device/store";

const panelKey = (table: string) => `table:${table}:panel`;

export function showPanel(table: string, panel: PanelName | undefined): void {
  tab.write(panelKey(table), panel);
}

export function shownPanel(table: string): PanelName | undefined {
  return tab.read<PanelName | undefined>(panelKey(table), undefined);
}
