import type { RuleSection } from "../../contract";

export function section(
  id: string,
  title: string,
  paragraphs: string[],
  ours: string[] = [],
): RuleSection {
  return { id, title, paragraphs, ours };
}
