import {
  Button,
  Chip,
  capital,
  Delete,
  IconButton,
  Panel,
  SeenBy,
  TextField,
  Toggle,
  useStored,
} from "@shell";
import { EyeOff, Feather, Pencil } from "lucide-preact";
import { Emblem } from "../art/Emblem";
import { AddNoteCommandBounds } from "../constants.gen";
import { DraftStatus, useTextDraft } from "../parts/drafts";
import { Private } from "../parts/Private";
import { useD20 } from "../table";
import type { NoteView } from "../types.gen";

type Draft = Pick<NoteView, "title" | "text" | "secret">;
const BLANK: Draft = { title: "", text: "", secret: false };
const PROMPTS = [
  "a place that your hero will never go back to",
  "someone who owes the party a favour",
  "a rumour that happens to be true",
  "what people here swear by",
  "a festival, and what it is meant to keep away",
];

export function World() {
  const { notes, legends } = useD20().view;
  const [writing, write] = useStored("writing", false);
  const prompt = PROMPTS[notes.length % PROMPTS.length];
  return (
    <div class="stack">
      <Panel
        title="The world"
        rule="world"
        tone="accent"
        actions={
          !writing && (
            <Button kind="primary" icon={Feather} onClick={() => write(true)}>
              Add to the world
            </Button>
          )
        }
      >
        {writing ? (
          <NoteForm prompt={prompt} onDone={() => write(false)} />
        ) : (
          <p class="muted">Whatever anyone writes here is true. An idea: {prompt}.</p>
        )}
      </Panel>
      <div class="d20-notes">
        {[...notes].reverse().map((note) => (
          <Note key={note.id} note={note} />
        ))}
      </div>
      {legends.length > 0 && (
        <Panel title="Heroes of the past">
          <ul class="grid plain-list">
            {legends.map(({ name, hero_class, level, campaign, died }, index) => (
              <li key={index} class="d20-whom">
                <Emblem of={hero_class} />
                <span>
                  <b>{name}</b>, level {level} {hero_class}. {died ? "Fell in" : "Lived through"}{" "}
                  campaign {campaign}.
                </span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}

function Note({ note }: { note: NoteView }) {
  const table = useD20();
  const [editing, edit] = useStored(`editing:${note.id}`, false);
  const pencil = note.can_edit && !editing && (
    <IconButton icon={Pencil} label={`Edit ${note.title}`} onClick={() => edit(true)} />
  );
  return (
    <Panel title={note.title} actions={pencil}>
      {editing ? (
        <>
          <NoteForm note={note} onDone={() => edit(false)} />
          <Delete
            label="Delete"
            question={`Delete ${note.title}? Undo brings it back.`}
            run={() => table.send({ type: "remove_note", note: note.id })}
          />
        </>
      ) : note.secret ? (
        <Private text={note.text} />
      ) : (
        <p class="d20-prose">{note.text}</p>
      )}
      <div class="row spread">
        <small class="muted">{note.author}</small>
        {note.secret && <Chip icon={EyeOff}>For the GM only</Chip>}
      </div>
    </Panel>
  );
}

function NoteForm({ note, prompt, onDone }: { note?: NoteView; prompt?: string; onDone(): void }) {
  const table = useD20();
  const draft = useTextDraft<Draft>(`note:${note?.id}`, note ?? BLANK);
  const { values, changes, edit: set } = draft;
  const { title, text, secret } = values;
  async function save(event: Event) {
    event.preventDefault();
    const command = note
      ? { type: "edit_note", note: note.id, ...changes }
      : { type: "add_note", title, text, secret };
    if (!draft.edited || (await draft.send(command))) onDone();
  }
  function postpone() {
    // The words are kept for later, but not a change of who may read a saved note.
    if (note) set({ secret: note.secret });
    onDone();
  }
  return (
    <form class="stack" onSubmit={save}>
      <TextField
        label="Title"
        value={title}
        onValue={(title) => set({ title })}
        {...AddNoteCommandBounds.title}
      />
      <TextField
        label="What is known"
        placeholder={prompt && capital(prompt)}
        value={text}
        onValue={(text) => set({ text })}
        {...AddNoteCommandBounds.text}
        multiline
        rows={note ? 8 : 3}
      />
      {table.isHost && (
        <Toggle label="For the GM only" checked={secret} onChange={(secret) => set({ secret })} />
      )}
      <DraftStatus of={draft} />
      <SeenBy who={secret ? "you" : "everyone"} />
      <div class="row">
        <Button type="submit" kind="primary" disabled={!title.trim()}>
          {note ? "Save" : "Add the note"}
        </Button>
        <Button kind="quiet" onClick={postpone}>
          Not now
        </Button>
      </div>
    </form>
  );
}
