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
import type { LogEntry } from "../../../types.gen";
import "./handouts.css";

export type Content = { picture?: string; text?: string };

export const contentOf = (line: LogEntry) => line.data as Content;

export function HandoutContent({ picture, text = "" }: Content) {
  return (
    <>
      <Picture picture={picture} size="large" alt="The handout's picture" />
      <Markdown text={text} />
    </>
  );
}

type Props = Content & { secret?: boolean; onClose: () => void };

export function HandoutDialog({ secret, onClose, ...content }: Props) {
  const table = useTable();
  const shared = useSharedDevice();
  const [uncovered, setUncovered] = useState(false);
  const title = secret && !table.isHost ? "For your eyes only" : "Handout";
  return (
    <Dialog title={title} class="handout-dialog" wide onClose={onClose}>
      {secret && shared && !uncovered ? (
        <Button kind="primary" onClick={() => setUncovered(true)}>
          Look, as {table.seatName(table.me)}
        </Button>
      ) : (
        <div class="handout">
          <HandoutContent {...content} />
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
