/** Takes apart the Markdown that a table writes, which is far more regular than anyone's notes. */

import { PICTURE_LINE } from "../markdown";

export type Block =
  | { kind: "aloud"; markdown: string }
  | { kind: "fact"; label: string; markdown: string }
  | { kind: "picture"; picture: string };

export type Part = { level: number; title: string; blocks: Block[]; parts: Part[] };

const LABEL = /^(?:\*\*([^*\n]+):\*\*|([^:*\n]{1,60}):)(?=\s|$)/;
const ESCAPE = /\\([!-/:-@[-`{-~])|&#(\d{1,5});/g;

function plain(markdown: string): string {
  return markdown.replace(ESCAPE, (_, mark, code) => mark ?? String.fromCharCode(Number(code)));
}

/** `Formatted` draws no numbered characters, so each becomes itself, escaped if need be. */
function withoutCodes(markdown: string): string {
  return markdown.replace(ESCAPE, (found, mark) =>
    mark ? found : plain(found).replace(/[!-/:-@[-`{-~]/, "\\$&"),
  );
}

function blocksOf(chunk: string): Block[] {
  if (chunk.startsWith(">")) return [{ kind: "aloud", markdown: chunk.replace(/^> ?/gm, "") }];
  const pieces = chunk.split(PICTURE_LINE);
  const pictures = pieces.filter((_, index) => index % 2);
  const words = pieces.filter((_, index) => index % 2 === 0).join("");
  const item = words.replace(/^- |^ {2}/gm, "").trim();
  const [start = "", bold, bare] = LABEL.exec(item) ?? [];
  const fact: Block = {
    kind: "fact",
    label: plain(bold ?? bare ?? ""),
    markdown: withoutCodes(item.slice(start.length)).trim(),
  };
  const shown = pictures.map((picture): Block => ({ kind: "picture", picture }));
  return item ? [fact, ...shown] : shown;
}

/** The whole adventure, as the part that its title heads. Facts labelled `unprinted` are left out. */
export function outlineOf(markdown: string, unprinted: string[] = []): Part {
  const isPrinted = (block: Block) => block.kind !== "fact" || !unprinted.includes(block.label);
  const open: Part[] = [{ level: 0, title: "", blocks: [], parts: [] }];
  // What is indented belongs to the bullet above it, and a quote runs until a blank line.
  for (const [chunk] of markdown.matchAll(/^>.*(?:\n>.*)*|^\S.*(?:\n+ .*)*/gm)) {
    const heading = /^(#{1,6}) (.*)/.exec(chunk);
    if (heading) {
      const part = { level: heading[1].length, title: plain(heading[2]), blocks: [], parts: [] };
      while (open[0].level >= part.level) open.shift();
      open[0].parts.push(part);
      open.unshift(part);
    } else {
      open[0].blocks.push(...blocksOf(chunk).filter(isPrinted));
    }
  }
  return open[open.length - 1].parts[0];
}
