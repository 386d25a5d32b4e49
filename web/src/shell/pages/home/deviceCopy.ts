/** This device's one `CopySync`, with every game's collections. */

import { tab } from "../../device/store";
import { toast } from "../../lib/toasts";
import { collection, playerName, tokens } from "../../net/copy/items";
import { CopySync } from "../../net/copy/sync";
import { allCards } from "../cards";

const collections = allCards().flatMap(([game, card]) =>
  (card.collections ?? []).map((each) => collection(game, each)),
);

export const deviceCopy = new CopySync([tokens, playerName, ...collections]);

export function copyWarning(problem: string): string {
  return `${problem} If this browser clears its storage, some seats or armies saved here will not come back by themselves.`;
}

/** Starts syncing. Each problem gets one toast in a tab, and then stays on the home page. */
export function keepDeviceCopy(): void {
  deviceCopy.start();
  deviceCopy.problem.subscribe((problem) => {
    if (!problem || tab.read("copy-problem", "") === problem) return;
    tab.write("copy-problem", problem);
    toast(copyWarning(problem), "warn");
  });
}
