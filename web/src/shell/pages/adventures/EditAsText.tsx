/** The table's own Markdown, in the editor. */

import { useRef } from "preact/hooks";
import { toast } from "../../lib/toasts";
import { useAsync } from "../../net/queries";
import { Button } from "../../parts/buttons";
import { Dialog } from "../../parts/Dialog";
import { Notice } from "../../parts/panels";
import { useSession } from "../../session/session";
import { useForm } from "../../session/useForm";
import { TableEditor } from "./editor/TableEditor";
import { GmOnly } from "./GmOnly";
import { fetchMarkdown } from "./markdown";

const TITLE = "Edit as text";

/** `from` is the table's Markdown as it was when the edit began. */
type Edit = { text: string; from: string };

function Editing({ onClose }: { onClose: () => void }) {
  const { table, feed } = useSession();
  const form = useForm<Edit | null>("edited-notes", null);
  const { data, error } = useAsync((signal) => fetchMarkdown(feed, signal), [table.revision]);
  const lastFetched = useRef(data);
  lastFetched.current = data ?? lastFetched.current;
  const current = lastFetched.current;
  const edit = form.value;
  const from = edit?.from ?? current;
  if (from === undefined)
    return error ? (
      <Dialog title={TITLE} onClose={onClose}>
        <Notice tone="bad">{error}</Notice>
      </Dialog>
    ) : null;

  function startAgain() {
    form.discard();
    toast("This is the table's text again.", undefined, {
      label: "Put my edit back",
      run: () => form.set(edit),
    });
  }

  const isOutdated = current !== undefined && current !== from;
  const notice = form.unsaved && isOutdated && (
    <Notice tone="warn">
      <div class="spread">
        The table has changed since you began this edit, which would put older text over it.
        <Button size="small" onClick={startAgain}>
          Start again from the table
        </Button>
      </div>
    </Notice>
  );
  return (
    <TableEditor
      title={TITLE}
      form={form}
      text={edit?.text ?? from}
      onText={(text) => (text === from ? form.discard() : form.set({ text, from }))}
      onRevert={form.unsaved ? startAgain : null}
      action="Save"
      isEdit
      notice={notice}
      onClose={onClose}
    />
  );
}

export default function EditAsText({ onClose }: { onClose: () => void }) {
  return (
    <GmOnly title={TITLE} onClose={onClose}>
      <Editing onClose={onClose} />
    </GmOnly>
  );
}
