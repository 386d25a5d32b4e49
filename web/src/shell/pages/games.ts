/** Finds each game's client by its folder's name. */

import type { GameClient, RuleSection } from "../contract";
import { Fallback } from "./Fallback";

const clients = import.meta.glob<GameClient>("../../games/*/index.tsx", { import: "default" });
const references = import.meta.glob<RuleSection[]>("../../games/*/reference.ts", {
  import: "rules",
});
const examples = import.meta.glob<string>("../../games/*/*/example.md", {
  query: "?raw",
  import: "default",
});

export async function loadGame(id: string): Promise<GameClient> {
  return (await clients[`../../games/${id}/index.tsx`]?.()) ?? { Screen: Fallback };
}

export async function loadRules(id: string): Promise<RuleSection[]> {
  return (await references[`../../games/${id}/reference.ts`]?.()) ?? [];
}

/** Short notes to start from, for a game that reads adventures. */
export async function loadExample(id: string): Promise<string> {
  const path = Object.keys(examples).find((each) => each.startsWith(`../../games/${id}/`));
  return path ? examples[path]() : "";
}
