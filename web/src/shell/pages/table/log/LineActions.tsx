/** What can be done with one line. They stay outside its cover, which a finger must hold open. */

import { Maximize2, Reply, Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { toast } from "../../../lib/toasts";
import { Button, IconButton } from "../../../parts/buttons";
import { useSession } from "../../../session/session";
import type { LogEntry } from "../../../types.gen";
import { HandoutDialog, handoutOf, TV } from "../journal/Handout";
import { isUndoOrRedo } from "./lines";
import { useHearers } from "./To";

function ReplyButton({ line }: { line: LogEntry }) {
  const { table } = useSession();
  const [, setHearers] = useHearers();
  const to = [line.seat, ...(line.to ?? [])].filter((seat) => seat !== table.me && seat !== TV);
  const reply = () => {
    setHearers({ secret: false, to });
    document.querySelector<HTMLElement>(".chat-row input")?.focus();
  };
  return (
    <Button size="small" kind="quiet" icon={Reply} onClick={reply}>
      Reply
    </Button>
  );
}

function StarButton({ line, place }: { line: LogEntry; place: number }) {
  const { table, sendCommand } = useSession();
  const [starred, setStarred] = useState(false);
  const star = async () => {
    if (!(await sendCommand({ type: "journal_star", revision: line.revision, place }))) return;
    setStarred(true);
    const words = line.secret
      ? "It is in the journal, as secret as it was."
      : "It is in the journal.";
    toast(words, "good", { label: "Open", run: () => table.open("chronicle") });
  };
  // A whole evening of Tab stops would wall the keyboard in.
  const recent = line.revision >= (table.lines.at(-3)?.revision ?? 0);
  return (
    <IconButton
      class="line-star"
      icon={Star}
      size="small"
      label="Star for the journal"
      aria-pressed={starred}
      tabIndex={recent ? 0 : -1}
      onClick={star}
    />
  );
}

function LookButton({ line }: { line: LogEntry }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" kind="quiet" icon={Maximize2} onClick={() => setOpen(true)}>
        Look
      </Button>
      {open && <HandoutDialog handout={handoutOf(line)} onClose={() => setOpen(false)} />}
    </>
  );
}

/** `place` counts among the lines of its revision. */
export function LineActions({ line, place }: { line: LogEntry; place: number }) {
  const { table } = useSession();
  if (line.kind === "show") return <LookButton line={line} />;
  if (table.spectator || table.standIn) return null;
  if (line.to) return line.seat === table.me ? null : <ReplyButton line={line} />;
  const isAside = line.kind === "table" || isUndoOrRedo(line);
  return line.story || line.struck || isAside ? null : <StarButton line={line} place={place} />;
}
