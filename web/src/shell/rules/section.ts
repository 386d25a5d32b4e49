/** `ours` holds the paragraphs that are this project's rulings and not the author's rules. */
export type RuleSection = { id: string; title: string; paragraphs: string[]; ours?: string[] };

export function section(
  id: string,
  title: string,
  paragraphs: string[],
  ours: string[] = [],
): RuleSection {
  return { id, title, paragraphs, ours };
}
