/** One handout, drawn large, and the way to show one. */

import { Presentation } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, type ButtonLook } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { lazyPart } from "../../../parts/lazy";
import { Markdown } from "../../../parts/text/Markdown";
import { Picture } from "../../../pictures/Picture";
import { useTable } from "../../../session/context";
import { useSharedDevice } from "../../../session/following";
import type { Handout, LogEntry } from "../../../types.gen";
import { useUnseenHandouts } from "./seen";
import "./handouts.css";

export type Content = { picture?: string; text?: string };

export const TV = "tv";

export function handoutOf({ data, at, revision, to }: LogEntry): Handout {
  const { picture, text } = data as Required<Content>;
  return { picture, text, at, revisions: [revision], to: to ?? null };
}

export const isPrivate = ({ to }: Handout) => !!to && !to.includes(TV);

export function HandoutContent({ picture, text = "" }: Content) {
  return (
    <>
      <Picture picture={picture} size="large" alt="The handout's picture" />
      <Markdown text={text} />
    </>
  );
}

/** Once it is closed it has been seen, from wherever it was opened. */
export function HandoutDialog({ handout, onClose }: { handout: Handout; onClose?: () => void }) {
  const table = useTable();
  const shared = useSharedDevice();
  const { markSeen } = useUnseenHandouts();
  const [uncovered, setUncovered] = useState(false);
  const isMineAlone = handout.to?.length === 1 && handout.to[0] === table.me;
  const close = () => {
    markSeen(handout.revisions, !handout.to);
    onClose?.();
  };
  return (
    <Dialog
      title={isMineAlone ? "For your eyes only" : "Handout"}
      class="handout-dialog"
      wide
      onClose={close}
    >
      {isPrivate(handout) && shared && !uncovered ? (
        <Button kind="primary" onClick={() => setUncovered(true)}>
          Look, as {table.seatName(table.me)}
        </Button>
      ) : (
        <div class="handout">
          <HandoutContent {...handout} />
        </div>
      )}
    </Dialog>
  );
}

const ShowDialog = lazyPart<Content & { onClose: () => void }>(
  import.meta.glob("./ShowDialog.tsx"),
);

/** For the host, a button that asks whom to show a picture or a text. For others, nothing. */
export function ShowButton(props: Content & ButtonLook & { label?: string }) {
  const { picture, text, label = "Show", ...look } = props;
  const { isHost } = useTable();
  const [open, setOpen] = useState(false);
  if (!isHost || !(picture || text?.trim())) return null;
  return (
    <>
      <Button
        size="small"
        icon={Presentation}
        aria-haspopup="dialog"
        {...look}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && <ShowDialog picture={picture} text={text} onClose={() => setOpen(false)} />}
    </>
  );
}
