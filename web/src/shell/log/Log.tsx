/** The log: a column where there is room, and otherwise its latest result and a sheet. */

import { ArrowDown, MessageSquareText, PanelRightClose } from "lucide-preact";
import { Component } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../net/api";
import { Button, IconButton } from "../parts/buttons";
import { Dialog } from "../parts/Dialog";
import { Die } from "../parts/Die";
import { Secret } from "../parts/Secret";
import { toast } from "../parts/toasts";
import { useEntries } from "../table/context";
import { useDiscreet } from "../table/following";
import { useSitting } from "../table/handle";
import type { Line } from "../types.gen";
import { Chat } from "./Chat";
import { LogLine } from "./LogLine";

const NEAR_END_PX = 48;
const MOST_LATEST_DICE = 3;

type RowProps = { line: Line; rolling: boolean; covered: boolean };

/** A line is drawn once, however often the table changes around it. */
class Row extends Component<RowProps> {
  shouldComponentUpdate({ line, covered }: RowProps) {
    return line !== this.props.line || covered !== this.props.covered;
  }

  render() {
    const drawn = <LogLine {...this.props} />;
    return this.props.covered ? <Secret label="A secret">{drawn}</Secret> : drawn;
  }
}

function Lines() {
  const { feed, table } = useSitting();
  const { lines } = feed;
  const discreet = useDiscreet();
  const scroller = useRef<HTMLDivElement>(null);
  const openedAt = useRef(table.revision);
  const [following, setFollowing] = useState(true);
  const toEnd = () => scroller.current?.scrollTo(0, scroller.current.scrollHeight);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !following) return;
    const growth = new ResizeObserver(toEnd);
    for (const each of [box, ...box.children]) growth.observe(each);
    return () => growth.disconnect();
  }, [following]);
  useLayoutEffect(() => {
    if (following || lines.at(-1)?.seat === table.me) toEnd();
  }, [lines.at(-1)]);

  async function loadEarlier() {
    const box = scroller.current as HTMLDivElement;
    const fromEnd = box.scrollHeight - box.scrollTop;
    await feed.loadEarlier().catch((error) => toast(messageOf(error), "bad"));
    requestAnimationFrame(() => box.scrollTo(0, box.scrollHeight - fromEnd));
  }

  let place = 0;
  return (
    <div class="log-view">
      <div
        ref={scroller}
        class="log-lines"
        role="log"
        aria-label="Log"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: box }) =>
          setFollowing(box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX)
        }
      >
        <div>
          {feed.earlier && (
            <Button kind="quiet" size="small" onClick={loadEarlier}>
              Show earlier
            </Button>
          )}
          {lines.map((line, index) => {
            place = lines[index - 1]?.revision === line.revision ? place + 1 : 0;
            const rolling = line.revision > openedAt.current;
            return (
              <Row
                key={`${line.revision}:${place}`}
                line={line}
                rolling={rolling}
                covered={discreet && !!line.secret}
              />
            );
          })}
        </div>
      </div>
      {!following && (
        <Button class="log-jump" size="small" icon={ArrowDown} onClick={toEnd}>
          Latest
        </Button>
      )}
    </div>
  );
}

function Log() {
  const { table } = useSitting();
  return (
    <>
      <Lines key={table.me} />
      {!table.spectator && <Chat />}
    </>
  );
}

export function LogColumn({ onFold }: { onFold: () => void }) {
  return (
    <aside class="log" aria-label="Log and chat">
      <div class="log-head">
        <h2 class="eyebrow">Table talk</h2>
        <IconButton
          icon={PanelRightClose}
          label="Fold the log away"
          size="small"
          onClick={onFold}
        />
      </div>
      <Log />
    </aside>
  );
}

export function LogSheet({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Table talk" class="log-sheet" onClose={onClose}>
      <Log />
    </Dialog>
  );
}

/** Of the lines that the last action told, the one with dice is its result. */
function latestResult(lines: Line[]): Line | undefined {
  const last = lines.at(-1);
  return lines.findLast((line) => line.revision === last?.revision && line.rolls?.length) ?? last;
}

export function Latest({ onOpen }: { onOpen: () => void }) {
  const { table } = useSitting();
  const discreet = useDiscreet();
  const [unread, setUnread] = useState(0);
  useEntries((lines) => {
    const heard = lines.filter((line) => line.kind === "say" && line.seat !== table.me);
    if (!document.querySelector(".log-sheet")) setUnread((count) => count + heard.length);
  });
  const line = latestResult(table.lines);
  const veiled = line?.secret && discreet;
  const dice = (veiled ? [] : (line?.rolls ?? [])).flatMap(({ sides, faces, typed }) =>
    faces.map((face) => ({ sides, face, typed })),
  );
  return (
    <footer class="latest">
      <button
        type="button"
        onClick={() => {
          setUnread(0);
          onOpen();
        }}
      >
        <span class="sr-only">Log and chat. Latest: </span>
        <span key={line?.revision} class="latest-line">
          {dice.slice(0, MOST_LATEST_DICE).map((die, index) => (
            <Die key={index} {...die} rolling />
          ))}
          <span class="latest-text">{veiled ? "A secret is in the log." : line?.text}</span>
        </span>
        <MessageSquareText aria-hidden="true" />
        {unread > 0 && (
          <span class="badge">
            {unread}
            <span class="sr-only"> unread</span>
          </span>
        )}
      </button>
    </footer>
  );
}

/** Reads new lines to a screen reader, whether or not the log is open. */
export function Announcer() {
  const [news, setNews] = useState("");
  useEntries((lines) =>
    setNews(lines.map((line) => (line.secret ? "A secret is in the log." : line.text)).join(" ")),
  );
  return (
    <div class="sr-only" role="status">
      {news}
    </div>
  );
}
