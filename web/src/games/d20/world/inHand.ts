import { useStored } from "@shell";
import type { NoteView } from "../types.gen";

type Copy = { note: NoteView; index: number; open: boolean };

/**
 * A copy of each note that this seat is editing, or has left half edited.
 * If someone else removes the note or makes it secret, the copy keeps its place in `notes`.
 */
export function useNotesInHand(live: NoteView[]) {
  const [copies, setCopies] = useStored<Copy[]>("notes-in-hand", []);
  const notes = [...live];
  for (const { note, index } of copies)
    if (!live.some(({ id }) => id === note.id)) notes.splice(index, 0, note);
  const others = (all: Copy[], { id }: NoteView) => all.filter(({ note }) => note.id !== id);
  return {
    notes,
    isOpen: ({ id }: NoteView) => copies.some(({ note, open }) => open && note.id === id),
    hold: (note: NoteView, open: boolean) =>
      setCopies((all) => [...others(all, note), { note, index: notes.indexOf(note), open }]),
    release: (note: NoteView) => setCopies((all) => others(all, note)),
  };
}

export type InHand = ReturnType<typeof useNotesInHand>;
