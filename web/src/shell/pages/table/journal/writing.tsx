/** Adding to the journal, and mending what is in it. */

import { Check, Eye, EyeOff, Pencil, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { JournalAddCommandBounds } from "../../../constants.gen";
import { cx } from "../../../lib/words";
import { Button, IconButton } from "../../../parts/buttons";
import { Delete } from "../../../parts/forms/Confirm";
import { TextField } from "../../../parts/forms/fields";
import { RefusedDrafts, SeenBy, Unsaved } from "../../../parts/forms/marks";
import { Secret } from "../../../parts/Secret";
import { useDiscreet } from "../../../session/following";
import { useSession } from "../../../session/session";
import { useForm } from "../../../session/useForm";
import type { Evening, JournalLine, TableCommand } from "../../../types.gen";
import { Words } from "./Story";

const ADDED = {
  line: { label: "Add a line to the story", who: "everyone" },
  thread: { label: "Add an open thread", who: "you" },
};

export function AddForm({ kind }: { kind: keyof typeof ADDED }) {
  const form = useForm(`journal-${kind}`, "");
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (form.value.trim()) form.send({ type: "journal_add", kind, text: form.value });
  };
  return (
    <form class="inline-form is-labelled" onSubmit={onSubmit}>
      <TextField
        label={ADDED[kind].label}
        value={form.value}
        onValue={form.set}
        error={form.problem}
        hint={
          form.unsaved && (
            <>
              <Unsaved /> <SeenBy who={ADDED[kind].who} />
            </>
          )
        }
        {...JournalAddCommandBounds.text}
      />
      <Button type="submit" kind={form.value ? "primary" : "plain"}>
        Add
      </Button>
      <RefusedDrafts drafts={form.waiting} />
    </form>
  );
}

type EditorProps = {
  name: string;
  label: string;
  text: string;
  command: (text: string) => TableCommand;
  /** What shows while nothing is being edited. */
  closed: (open: () => void) => ComponentChildren;
  extra?: ComponentChildren;
};

/** An edit that was left halfway is open again when its writer comes back. */
function Editor({ name, label, text, command, closed, extra }: EditorProps) {
  const form = useForm(name, text);
  const [open, setOpen] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (open) element.current?.querySelector("textarea")?.focus();
  }, [open]);
  if (!open && !form.unsaved) return <>{closed(() => setOpen(true))}</>;
  const onSubmit = async (event: Event) => {
    event.preventDefault();
    if (await form.send(command(form.value))) setOpen(false);
  };
  const cancel = () => {
    form.discard();
    setOpen(false);
  };
  return (
    <form ref={element} class="stack tight journal-editor" onSubmit={onSubmit}>
      <TextField
        label={label}
        multiline
        value={form.value}
        onValue={form.set}
        error={form.problem}
        hint={form.unsaved && <Unsaved />}
        {...JournalAddCommandBounds.text}
      />
      <div class="row tight">
        <Button type="submit" kind="primary" size="small">
          Save
        </Button>
        <Button size="small" onClick={cancel}>
          Cancel
        </Button>
        {extra}
      </div>
    </form>
  );
}

export function NewRecap({ evening }: { evening: Evening }) {
  return (
    <Editor
      name={`journal-recap-${evening.id}`}
      label="The recap, which everyone will read"
      text=""
      command={(text) => ({ type: "journal_add", kind: "recap", evening: evening.id, text })}
      closed={(open) => (
        <Button class="journal-new-recap" kind="quiet" size="small" icon={Pencil} onClick={open}>
          Write a recap
        </Button>
      )}
    />
  );
}

export function EditableLine({
  line,
  children,
}: {
  line: JournalLine;
  children?: ComponentChildren;
}) {
  const { sendCommand } = useSession();
  const discreet = useDiscreet();
  const { id } = line;
  const words = <Words line={line} />;
  const shown = line.secret && discreet ? <Secret label="A secret">{words}</Secret> : words;
  const row = (action?: ComponentChildren) => (
    <div class={cx("journal-line", line.secret && "is-secret", line.done && "is-done")}>
      {shown}
      {line.secret && !discreet && !children && <EyeOff role="img" aria-label="secret" />}
      {children}
      {action}
    </div>
  );
  if (!line.can_remove) return row();
  const remove = (iconOnly: boolean) => (
    <Delete
      label="Remove"
      question="Remove this from the journal? Undo cannot bring it back."
      confirm="Yes, remove"
      iconOnly={iconOnly}
      run={() => sendCommand({ type: "journal_remove", id })}
    />
  );
  if (!line.can_edit) return row(remove(true));
  return (
    <Editor
      name={`journal-${id}`}
      label="Text"
      text={line.text}
      command={(text) => ({ type: "journal_edit", id, text })}
      closed={(open) => row(<IconButton icon={Pencil} size="small" label="Edit" onClick={open} />)}
      extra={remove(false)}
    />
  );
}

export function Thread({ line }: { line: JournalLine }) {
  const { sendCommand } = useSession();
  const edit = (change: { shown?: boolean; done?: boolean }) =>
    sendCommand({ type: "journal_edit", id: line.id, ...change });
  return (
    <EditableLine line={line}>
      {line.can_edit && (
        <>
          <small>{line.secret ? "Only you" : "Everyone"}</small>
          <Button
            size="small"
            kind="quiet"
            icon={line.secret ? Eye : EyeOff}
            onClick={() => edit({ shown: line.secret })}
          >
            {line.secret ? "Show" : "Hide"}
          </Button>
          <IconButton
            icon={line.done ? RotateCcw : Check}
            size="small"
            label={line.done ? "Open it again" : "Tie it up"}
            onClick={() => edit({ done: !line.done })}
          />
        </>
      )}
    </EditableLine>
  );
}
