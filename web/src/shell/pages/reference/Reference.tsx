/** The searchable rules reference. */

import { SearchX } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RuleSection } from "../../contract";
import { useAsync } from "../../net/queries";
import { Dialog } from "../../parts/Dialog";
import { TextField } from "../../parts/forms/fields";
import { Empty, Notice, Spinner } from "../../parts/panels";
import { closeRules, openReference } from "../../parts/RuleLink";
import { loadRules } from "../games";
import { TABLE_RULES } from "./tableRules";

function Highlighted({ text, words }: { text: string; words: string[] }) {
  if (!words.length) return <>{text}</>;
  const pattern = words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, ".")).join("|");
  const parts = text.split(new RegExp(`(${pattern})`, "iu"));
  return <>{parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}</>;
}

/** The sections that hold every word, those that have one in their title first. */
function search(sections: RuleSection[], words: string[]): RuleSection[] {
  const holds = (text: string) => (word: string) => text.toLowerCase().includes(word);
  const titled = (section: RuleSection) => Number(words.some(holds(section.title)));
  return sections
    .filter(({ title, paragraphs, ours = [] }) =>
      words.every(holds([title, ...paragraphs, ...ours].join(" "))),
    )
    .sort((a, b) => titled(b) - titled(a));
}

function Sections({ sections, wanted }: { sections: RuleSection[]; wanted?: string }) {
  const [query, setQuery] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found = search(sections, words);
  useLayoutEffect(() => {
    // The dialog opens in an effect of its own, and nothing can scroll before it has.
    const frame = requestAnimationFrame(() => {
      const heading = list.current?.querySelector<HTMLElement>("details[open] > summary");
      heading?.scrollIntoView({ block: "start" });
      heading?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <>
      <TextField
        label="Search the rules"
        hideLabel
        type="search"
        placeholder="Search the rules"
        value={query}
        onValue={setQuery}
      />
      <div ref={list} class="rules">
        {found.map(({ id, title, paragraphs, ours }) => (
          <details key={`${id}:${!words.length}`} open={words.length > 0 || id === wanted}>
            <summary>
              <span class="grow">
                <Highlighted text={title} words={words} />
              </span>
              {id.startsWith("table-") && <small>any game</small>}
            </summary>
            {paragraphs.map((text) => (
              <p key={text}>
                <Highlighted text={text} words={words} />
              </p>
            ))}
            {!!ours?.length && (
              <div class="ruling">
                <b class="eyebrow">{ours.length > 1 ? "Our rulings" : "Our ruling"}</b>
                {ours.map((text) => (
                  <p key={text}>
                    <Highlighted text={text} words={words} />
                  </p>
                ))}
              </div>
            )}
          </details>
        ))}
        {!found.length && (
          <Empty icon={SearchX} title={`No rule mentions “${query.trim()}”`}>
            Try one word, or a shorter one.
          </Empty>
        )}
      </div>
    </>
  );
}

function RulesDialog({ game, section }: { game?: string; section?: string }) {
  const { data, error } = useAsync(() => loadRules(game ?? ""), []);
  return (
    <Dialog title="Rules" class="rules-sheet" onClose={closeRules}>
      {data && <Sections sections={[...data, ...TABLE_RULES]} wanted={section} />}
      {error && <Notice tone="bad">The rules could not be loaded. Check the connection.</Notice>}
      {!data && !error && <Spinner />}
    </Dialog>
  );
}

export function Reference() {
  const place = openReference.value;
  return place && <RulesDialog {...place} />;
}
