/** The notes, with how each line was read. */

import { Check, EyeOff, Megaphone, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cx } from "../../../lib/words";
import { Chip } from "../../../parts/buttons";
import type { Mark } from "../../../types.gen";
import type { Row } from "./rows";

type Kind = Mark["kind"];

const KINDS = {
  doubt: { label: "Doubtful", icon: TriangleAlert, tone: "warn" },
  public: { label: "Public", icon: Megaphone, tone: "accent" },
  understood: { label: "Understood", icon: Check, tone: "good" },
  kept: { label: "Just a note", icon: EyeOff, tone: undefined },
} as const;
const ROWS_IN_A_BATCH = 30;
const USUAL_ROW_PX = 52;
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Long notes have thousands of rows, so only the batches that are near the eye are drawn. */
function Batch(props: { size: number; needed: boolean; draw: () => ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  const height = useRef(props.size * USUAL_ROW_PX);
  useLayoutEffect(() => {
    const batch = ref.current as HTMLDivElement;
    const watcher = new IntersectionObserver(
      (changes) => setNear(!!changes.at(-1)?.isIntersecting),
      { root: batch.parentElement, rootMargin: "100%" },
    );
    watcher.observe(batch);
    return () => watcher.disconnect();
  }, []);
  if (near || props.needed) return <div ref={ref}>{props.draw()}</div>;
  height.current = ref.current?.offsetHeight || height.current;
  return <div ref={ref} style={{ height: `${height.current}px` }} />;
}

function MarkWords({ mark }: { mark: Mark }) {
  const { label, icon: Icon, tone } = KINDS[mark.kind];
  return (
    <small class={cx(tone && `tone-${tone}`)}>
      <Icon aria-hidden="true" /> <b>{label}.</b>
      {mark.text}
    </small>
  );
}

type Props = {
  rows: Row[];
  /** The line that the caret is on, which is kept in sight. */
  line: number;
  onLine: (line: number) => void;
  onPick: (row: Row) => void;
};

export function Marks({ rows, line, onLine, onPick }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<Kind>();
  const byKind = useMemo(
    () =>
      (Object.keys(KINDS) as Kind[])
        .map((kind) => ({
          kind,
          rows: rows.filter(({ marks }) => marks.some((mark) => mark.kind === kind)),
        }))
        .filter((group) => group.rows.length),
    [rows],
  );
  const shown = byKind.find(({ kind }) => kind === wanted)?.rows ?? rows;
  const at = Math.max(
    0,
    shown.findLastIndex((row) => row.line <= line),
  );
  const arrowed = useRef(false);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    current?.scrollIntoView({ block: "nearest" });
    if (arrowed.current) current?.focus();
    arrowed.current = false;
  }, [at, wanted]);

  function onKeyDown(event: KeyboardEvent) {
    const next = shown[at + ARROWS[event.key]];
    if (!next) return;
    event.preventDefault();
    arrowed.current = true;
    onLine(next.line);
  }

  const drawRow = (row: Row) => (
    <button
      key={row.line}
      type="button"
      class="marked"
      data-kind={row.marks.at(-1)?.kind}
      aria-current={row === shown[at]}
      tabIndex={row === shown[at] ? 0 : -1}
      onKeyDown={onKeyDown}
      onClick={() => onPick(row)}
    >
      <span class="marked-number">{row.line}</span>
      <span class="marked-text">{row.text}</span>
      {row.marks.map((mark, index) => (
        <MarkWords key={index} mark={mark} />
      ))}
    </button>
  );
  const batches = Array.from({ length: Math.ceil(shown.length / ROWS_IN_A_BATCH) }, (_, index) =>
    shown.slice(index * ROWS_IN_A_BATCH, (index + 1) * ROWS_IN_A_BATCH),
  );
  return (
    <>
      <fieldset class="row tight mark-kinds">
        <legend class="sr-only">Show only</legend>
        {byKind.map(({ kind, rows: ofKind }) => (
          <Chip
            key={kind}
            icon={KINDS[kind].icon}
            tone={KINDS[kind].tone}
            selected={kind === wanted}
            onClick={() => setWanted(kind === wanted ? undefined : kind)}
          >
            {KINDS[kind].label} {ofKind.length}
          </Chip>
        ))}
      </fieldset>
      <div class="marks" ref={list}>
        {batches.map((batch, index) => (
          <Batch
            key={`${wanted} ${index}`}
            size={batch.length}
            needed={batch.includes(shown[at])}
            draw={() => batch.map(drawRow)}
          />
        ))}
      </div>
    </>
  );
}
