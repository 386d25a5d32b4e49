/** The log: a column where there is room, and otherwise a sheet. */

import { ArrowDown, PanelRightClose } from "lucide-preact";
import { Component, Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toast } from "../../../lib/toasts";
import { messageOf } from "../../../net/api";
import { Button, IconButton } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { Secret } from "../../../parts/Secret";
import { useDiscreet } from "../../../session/following";
import { useSession } from "../../../session/session";
import type { LogEntry } from "../../../types.gen";
import { Chat } from "./Chat";
import { LineActions } from "./LineActions";
import { LogLine } from "./LogLine";
import { coverOf, holdsSecret } from "./lines";

const NEAR_END_PX = 48;

type RowProps = { line: LogEntry; place: number; rolling: boolean; covered: boolean };

/** A line is drawn once, however often the table changes around it. */
class Row extends Component<RowProps> {
  shouldComponentUpdate({ line, covered }: RowProps) {
    return line !== this.props.line || covered !== this.props.covered;
  }

  render() {
    const { line, place, rolling, covered } = this.props;
    const drawn = <LogLine line={line} rolling={rolling} />;
    return (
      // A tap gives it the focus, which shows its star where there is no hovering.
      <div class="log-row" tabIndex={-1}>
        {covered ? <Secret label={coverOf(line)}>{drawn}</Secret> : drawn}
        <LineActions line={line} place={place} />
      </div>
    );
  }
}

function Lines() {
  const { feed, table } = useSession();
  const { lines } = table;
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
          {feed.hasEarlier.value && (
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
                place={place}
                rolling={rolling}
                covered={discreet && holdsSecret(line)}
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
  const { table } = useSession();
  return (
    <Fragment key={table.me}>
      <Lines />
      {!table.spectator && <Chat />}
    </Fragment>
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
