import {
  Button,
  Chip,
  capital,
  Delete,
  IconButton,
  Markdown,
  Notice,
  Panel,
  Picture,
  PictureField,
  SeenBy,
  ShowButton,
  TextField,
  Toggle,
} from "@shell";
import { EyeOff, Pencil } from "lucide-preact";
import { AddNoteCommandBounds } from "../constants.gen";
import { NameIdea } from "../gm/NameIdea";
import { DraftStatus, useTextDraft } from "../parts/drafts";
import { Private } from "../parts/Private";
import { useD20 } from "../table";
import type { NoteView } from "../types.gen";
import type { InHand } from "./inHand";

type Draft = Pick<NoteView, "title" | "text" | "picture" | "secret">;
const BLANK: Draft = { title: "", text: "", picture: "", secret: false };

/** A note that is `gone` has left the world while this seat had it in hand. */
export function Note({ note, gone, inHand }: { note: NoteView; gone: boolean; inHand: InHand }) {
  const table = useD20();
  const editing = gone || inHand.isOpen(note);
  const pencil = note.can_edit && !editing && (
    <IconButton
      icon={Pencil}
      label={`Edit ${note.title}`}
      onClick={() => inHand.hold(note, true)}
    />
  );
  function remove() {
    inHand.release(note);
    return table.send({ type: "remove_note", note: note.id });
  }
  return (
    <Panel title={note.title} actions={pencil}>
      {editing ? (
        <NoteForm
          note={note}
          gone={gone}
          onDone={() => inHand.release(note)}
          onPostpone={() => inHand.hold(note, false)}
        />
      ) : (
        <Contents note={note} />
      )}
      {editing && !gone && (
        <Delete
          label="Delete"
          question={`Delete ${note.title}? Undo brings it back.`}
          run={remove}
        />
      )}
      <div class="row spread">
        <small class="muted">{note.author}</small>
        {note.secret && <Chip icon={EyeOff}>For the GM only</Chip>}
        {!editing && (
          <ShowButton
            picture={note.picture}
            text={note.text}
            kind="quiet"
            aria-label={`Show ${note.title}`}
          />
        )}
      </div>
    </Panel>
  );
}

function Contents({ note }: { note: NoteView }) {
  if (note.secret) return <Private text={note.text} picture={note.picture} />;
  return (
    <>
      <Picture picture={note.picture} size="large" alt={note.title} class="d20-plate" />
      <Markdown text={note.text} />
    </>
  );
}

type FormProps = {
  note?: NoteView;
  gone?: boolean;
  prompt?: string;
  onDone(): void;
  /** It is put away with changes that are not saved. */
  onPostpone?(): void;
};

export function NoteForm({ note, gone, prompt, onDone, onPostpone = onDone }: FormProps) {
  const table = useD20();
  const draft = useTextDraft<Draft>(`note:${note?.id}`, note ?? BLANK);
  const { values, changes, edit: set } = draft;
  const { title, text, picture, secret } = values;
  const saved = gone ? undefined : note;
  async function save(event: Event) {
    event.preventDefault();
    const command = saved
      ? { type: "edit_note", note: saved.id, ...changes }
      : { type: "add_note", title, text, picture, secret };
    if ((saved && !draft.edited) || (await draft.send(command))) onDone();
  }
  function postpone() {
    // The words are kept for later, but not a change of who may read a saved note.
    if (note) set({ secret: note.secret });
    if (Object.keys(changes).some((field) => field !== "secret")) onPostpone();
    else onDone();
  }
  function letGo() {
    draft.discard();
    onDone();
  }
  return (
    <form class="stack" onSubmit={save}>
      {gone && (
        <Notice tone="warn">
          This note was taken out of the world while you were editing it. Your words are kept here.
        </Notice>
      )}
      <div class="d20-beside">
        <TextField
          label="Title"
          value={title}
          onValue={(title) => set({ title })}
          {...AddNoteCommandBounds.title}
        />
        {!note && <NameIdea kind="place" onName={(title) => set({ title })} />}
      </div>
      <TextField
        label="What is known"
        placeholder={prompt && capital(prompt)}
        hint="**Bold**, *italics* and - lists work here."
        value={text}
        onValue={(text) => set({ text })}
        {...AddNoteCommandBounds.text}
        multiline
        rows={note ? 8 : 3}
      />
      <PictureField label="Picture" value={picture} onChange={(picture) => set({ picture })} />
      {table.view.gm && (
        <Toggle label="For the GM only" checked={secret} onChange={(secret) => set({ secret })} />
      )}
      <DraftStatus of={draft} />
      <SeenBy who={secret ? "you" : "everyone"} />
      <div class="row">
        <Button type="submit" kind="primary" disabled={!title.trim()}>
          {saved && "Save"}
          {gone && "Add it as a new note"}
          {!note && "Add the note"}
        </Button>
        <Button kind="quiet" onClick={gone ? letGo : postpone}>
          {gone ? "Let it go" : "Not now"}
        </Button>
      </div>
    </form>
  );
}
