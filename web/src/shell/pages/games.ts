/** Finds each game's client by its folder's name. */

import type { GameClient, RuleSection } from "../contract";
import { Fallback } from "./Fallback";

const clients = import.meta.glob<GameClient>("../../games/*/index.tsx", { import: "default" });
const references = import.meta.glob<RuleSection[]>("../../games/*/reference.ts", {
  import: "rules",
});

export async function loadGame(id: string): Promise<GameClient> {
  return (await clients[`../../games/${id}/index.tsx`]?.()) ?? { Screen: Fallback };
}

export async function loadRules(id: string): Promise<RuleSection[]> {
  return (await references[`../../games/${id}/reference.ts`]?.()) ?? [];
}
