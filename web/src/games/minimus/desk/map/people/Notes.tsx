/** A seat's own notes: on a person, on the whole map, and on those who have left it. */

import { Dialog, PictureField, useStored } from "@shell";
import { useState } from "preact/hooks";
import { WriteNoteCommandBounds } from "../../../constants.gen";
import { Enlargeable } from "../../../parts/pictures";
import { useDesk } from "../../../table";
import type { PersonView } from "../../../types.gen";
import { SavedText } from "../../forms/SavedText";

type Topic = { subject: string; title: string };

/** The names of those with a note still being typed, who may leave the map before it is saved. */
const useDrafted = () => useStored<Record<string, string>>("desk:drafted-notes", {});

function Note({ subject, title, label, rows }: Topic & { label: string; rows?: number }) {
  const { table } = useDesk();
  const [, setDrafted] = useDrafted();
  const track = (exists: boolean) =>
    setDrafted(({ [subject]: _, ...others }) =>
      exists ? { ...others, [subject]: title } : others,
    );
  const note = table.notes.find((each) => each.subject === subject);
  const about = { type: "write_note", person: subject, title } as const;
  // Until the note is in use it has no field, so that a paste is plainly for the portrait.
  const [inUse, setInUse] = useState(false);
  const use = () => setInUse(true);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a keyboard gets the field by focus.
    <section class="stack tight" onFocusIn={use} onDragEnter={use}>
      <SavedText
        id={subject ? `note:${subject}` : "note"}
        label={label}
        placeholder="Only you can read this."
        {...WriteNoteCommandBounds.text}
        rows={rows}
        value={note?.text ?? ""}
        save={(text) => table.send({ ...about, text })}
        onDraft={track}
      />
      <Enlargeable class="desk-note-picture" picture={note?.picture} title={label} />
      {inUse && (
        <PictureField
          label="A picture that only you see"
          value={note?.picture ?? ""}
          onChange={(picture) => table.send({ ...about, picture })}
        />
      )}
    </section>
  );
}

export function NotesOn({ person }: { person: PersonView }) {
  const { table } = useDesk();
  const merged = table.notes.filter(({ subject }) => person.merged?.includes(subject));
  return (
    <>
      <Note key={person.id} subject={person.id} title={person.name} label="My note" />
      {merged.map(({ subject, title }) => (
        <Note key={subject} subject={subject} title={title} label={`My note on ${title}`} />
      ))}
    </>
  );
}

export function MyNotes({ onClose }: { onClose: () => void }) {
  const { table, desk } = useDesk();
  const [drafted] = useDrafted();
  // Fixed while the dialog is open, so that a note does not vanish as it is emptied.
  const [titles] = useState(() => ({
    ...drafted,
    ...Object.fromEntries(table.notes.map(({ subject, title }) => [subject, title])),
  }));
  const labelOf = ({ subject, title }: Topic) => {
    const { people } = desk.map;
    const mergedInto = people.find(({ merged }) => merged?.includes(subject));
    if (mergedInto) return `${mergedInto.name} (noted as ${title})`;
    return people.find(({ id }) => id === subject)?.name ?? `${title} (not on the map now)`;
  };
  return (
    <Dialog title="My notes" onClose={onClose}>
      <div class="stack">
        <p class="muted">
          Nobody else can read or export these. Choose a person on the map to keep one on them.
        </p>
        <Note subject="" title="The map" label="On the whole map" rows={6} />
        {Object.entries(titles)
          .filter(([subject]) => subject)
          .map(([subject, title]) => (
            <Note
              key={subject}
              subject={subject}
              title={title}
              label={labelOf({ subject, title })}
            />
          ))}
      </div>
    </Dialog>
  );
}
