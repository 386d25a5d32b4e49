/** Finds each game's client by its folder's name. */

import type { GameClient } from "../contract";
import { Fallback } from "./Fallback";

const clients = import.meta.glob<GameClient>("../../games/*/index.tsx", { import: "default" });

export async function loadGame(id: string): Promise<GameClient> {
  return (await clients[`../../games/${id}/index.tsx`]?.()) ?? { Screen: Fallback, rules: [] };
}
