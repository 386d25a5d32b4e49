/** The rules reference. It opens on what matters now; the rest is a tap or a search away. */

import { Library, SearchX, Sparkles } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RuleSection } from "../../contract";
import { useAsync } from "../../net/queries";
import { Button } from "../../parts/buttons";
import { TextField } from "../../parts/forms/fields";
import { Empty, Notice, Spinner } from "../../parts/panels";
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

function Topic(props: { section: RuleSection; open: boolean; words?: string[] }) {
  const { id, title, paragraphs, ours } = props.section;
  const { open, words = [] } = props;
  const paragraph = (text: string) => (
    <p key={text}>
      <Highlighted text={text} words={words} />
    </p>
  );
  return (
    <details open={open}>
      <summary>
        <span class="grow">
          <Highlighted text={title} words={words} />
        </span>
        {id.startsWith("table-") && <small>any game</small>}
      </summary>
      {paragraphs.map(paragraph)}
      {!!ours?.length && (
        <div class="ruling">
          <b class="eyebrow">{ours.length > 1 ? "Our rulings" : "Our ruling"}</b>
          {ours.map(paragraph)}
        </div>
      )}
    </details>
  );
}

export type ReferenceProps = {
  game?: string;
  /** The section that a link asked for. */
  wanted?: string;
  now?: string[];
  onPrimer?: () => void;
};
type TopicsProps = ReferenceProps & { sections: RuleSection[] };

function Topics({ sections, wanted, now = [], onPrimer }: TopicsProps) {
  // Settled on opening, so that play does not turn the page under a reader.
  const [first] = useState(() =>
    [...new Set([wanted, ...now])].flatMap((id) => sections.find((each) => each.id === id) ?? []),
  );
  const [showsAll, setShowsAll] = useState(!first.length);
  const rest = sections.filter(({ id }) => !first.some((each) => each.id === id));
  const others = useRef<HTMLHeadingElement>(null);
  // The button that had the focus is gone.
  useLayoutEffect(() => others.current?.focus(), [showsAll]);
  return (
    <>
      {first.length > 0 && !wanted && <h3 class="eyebrow">What matters now</h3>}
      {first.map((section, index) => (
        <Topic key={section.id} section={section} open={index === 0} />
      ))}
      <div class="row rules-more">
        {onPrimer && (
          <Button icon={Sparkles} onClick={onPrimer}>
            How this game goes
          </Button>
        )}
        {!showsAll && (
          <Button icon={Library} onClick={() => setShowsAll(true)}>
            All topics
          </Button>
        )}
      </div>
      {showsAll && first.length > 0 && (
        <h3 ref={others} class="eyebrow" tabIndex={-1}>
          Everything else
        </h3>
      )}
      {showsAll && rest.map((section) => <Topic key={section.id} section={section} open={false} />)}
    </>
  );
}

function Found({ sections, query }: { sections: RuleSection[]; query: string }) {
  const words = query.toLowerCase().split(/\s+/);
  const found = search(sections, words);
  if (found.length)
    return found.map((section) => <Topic key={section.id} section={section} open words={words} />);
  return (
    <Empty icon={SearchX} title={`No rule mentions “${query}”`}>
      Try one word, or a shorter one.
    </Empty>
  );
}

export default function Reference(props: ReferenceProps) {
  const { data, error } = useAsync(() => loadRules(props.game ?? ""), []);
  const [query, setQuery] = useState("");
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (props.wanted) list.current?.querySelector<HTMLElement>("details[open] > summary")?.focus();
  }, [data]);
  if (error)
    return <Notice tone="bad">The rules could not be loaded. Check the connection.</Notice>;
  if (!data) return <Spinner />;
  const sections = [...data, ...TABLE_RULES];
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
        {query.trim() ? (
          <Found sections={sections} query={query.trim()} />
        ) : (
          <Topics sections={sections} {...props} />
        )}
      </div>
    </>
  );
}
