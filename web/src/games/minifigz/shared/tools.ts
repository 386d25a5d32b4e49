import { callTool } from "@shell";
import type { Tools } from "../types.gen";

/** Asks one of the game's tools that need no table. */
export function askTool<Name extends keyof Tools>(
  name: Name,
  request: Tools[Name]["request"],
  signal?: AbortSignal,
): Promise<Tools[Name]["answer"]> {
  return callTool("minifigz", name, request, signal);
}
