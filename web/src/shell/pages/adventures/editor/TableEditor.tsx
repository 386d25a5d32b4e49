/** The editor at a table: it says what the notes would change, and enters them as one step. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { toast } from "../../../lib/toasts";
import { api, messageOf } from "../../../net/api";
import { Button } from "../../../parts/buttons";
import { RefusedDrafts } from "../../../parts/forms/marks";
import { useSession } from "../../../session/session";
import type { Form } from "../../../session/useForm";
import type { AdventureCheck } from "../../../types.gen";
import { Editor } from "./Editor";
import { usePictures } from "./pictures";
import { useReading } from "./useReading";

const CHANGES = [
  ["added", "to add"],
  ["updated", "to update"],
  ["left", "left alone"],
] as const;

const changesIn = (check: AdventureCheck) =>
  CHANGES.map(([key, words]) => ({ words, names: check[key] })).filter(({ names }) => names.length);

function countChanges(check: AdventureCheck): string {
  return changesIn(check)
    .map(({ words, names }) => `${names.length} ${words}`)
    .join(", ");
}

function Changes({ check }: { check: AdventureCheck }) {
  return (
    <details class="notes-changes" open>
      <summary>What changes at this table</summary>
      {changesIn(check).map(({ words, names }) => (
        <p key={words}>
          <b>
            {names.length} {words}:
          </b>{" "}
          {names.join(", ")}
        </p>
      ))}
      <p class="muted">What has the same name is updated. Nothing is deleted.</p>
    </details>
  );
}

type Props = {
  title: string;
  form: Pick<Form<unknown>, "unsaved" | "problem" | "setProblem" | "waiting" | "send">;
  text: string;
  onText: (text: string) => void;
  onRevert?: (() => void) | null;
  action: string;
  /** The text is the table's own, so it outranks what was changed at the desk. */
  isEdit?: boolean;
  /** Goes above the box. */
  notice?: ComponentChildren;
  onClose: () => void;
};

export function TableEditor({ form, text, action, isEdit = false, ...props }: Props) {
  const { table, feed, connection } = useSession();
  const { token } = feed;
  const [sending, setSending] = useState(false);
  const pictures = usePictures(props.title);
  const reading = useReading(
    { text, files: pictures.names, is_edit: isEdit },
    (body, signal) => api<AdventureCheck>(feed.path("adventure/check"), { body, token, signal }),
    table.revision,
  );
  const { check, last } = reading;

  async function enter() {
    setSending(true);
    try {
      const uploaded = await pictures.upload({ table: table.id, token });
      if (
        !(await form.send({ type: "paste_adventure", text, pictures: uploaded, is_edit: isEdit }))
      )
        return;
      pictures.forget();
      props.onClose();
      if (connection.busy) toast("Your notes are on their way to the table.");
      else toast("Your notes are on the table. Undo takes them back.", "good");
    } catch (error) {
      form.setProblem(messageOf(error));
    } finally {
      setSending(false);
    }
  }

  const hasNews = form.unsaved || pictures.names.length > 0;
  const status = (
    <>
      {form.problem && <span class="field-error">{form.problem}</span>}
      {!form.problem && check && hasNews && (
        <small>Not on the table yet{countChanges(check) && `: ${countChanges(check)}`}</small>
      )}
      <RefusedDrafts drafts={form.waiting} />
    </>
  );
  return (
    <Editor
      {...props}
      text={text}
      pictures={pictures}
      reading={reading}
      examples={[{ game: table.game, label: "Start from an example" }]}
      changes={last && hasNews && <Changes check={last.check} />}
      status={status}
      actions={
        <Button kind="primary" disabled={!check || !hasNews || sending} onClick={enter}>
          {sending ? "Sending…" : action}
        </Button>
      }
    />
  );
}
