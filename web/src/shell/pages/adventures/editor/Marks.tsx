/** The notes, with how each line was read. */

import { Check, EyeOff, Megaphone, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Chip } from "../../../parts/buttons";
import type { Mark } from "../../../types.gen";
import type { Row } from "./rows";

type Kind = Mark["kind"];

/** The first of these that a row has gives it its look. */
const KINDS = {
  doubt: { label: "Doubtful", icon: TriangleAlert },
  public: { label: "Public", icon: Megaphone },
  understood: { label: "Understood", icon: Check },
  kept: { label: "Private", icon: EyeOff },
} as const;
const ALL_KINDS = Object.keys(KINDS) as Kind[];
const ROWS_IN_A_BATCH = 30;
const USUAL_ROW_PX = 52;
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

const has = (row: Row, kind: Kind) => row.marks.some((mark) => mark.kind === kind);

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
  const { label, icon: Icon } = KINDS[mark.kind];
  return (
    <small class={`tone-${mark.kind}`}>
      <Icon aria-hidden="true" /> <b>{label}</b> · {mark.text}
    </small>
  );
}

type Props = {
  rows: Row[];
  /** The line that the caret is on, which is kept in sight. */
  line: number;
  /** A list that was hidden has lost its place. */
  inSight: boolean;
  onLine: (line: number) => void;
  onPick: (row: Row) => void;
};

export function Marks({ rows, line, inSight, onLine, onPick }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<Kind>();
  const byKind = useMemo(
    () =>
      ALL_KINDS.map((kind) => ({
        kind,
        rows: rows.filter((row) => has(row, kind)),
      })).filter((group) => group.rows.length),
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
  }, [at, wanted, inSight]);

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
      class={`marked tone-${ALL_KINDS.find((kind) => has(row, kind)) ?? "kept"}`}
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
            class={`tone-${kind}`}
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
