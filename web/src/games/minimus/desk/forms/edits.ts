import { changed, doneOrQueued, toast, useForm } from "@shell";
import { useEffect } from "preact/hooks";
import { useDesk } from "../../table";
import type { Command } from "../../types.gen";

/** A form that adds something. It empties once that is on its way, so it cannot be added twice. */
export function useAddForm<Value>(name: string, initial: Value) {
  const form = useForm(name, initial);
  useEffect(() => {
    if (form.problem) toast(form.problem, "bad");
  }, [form.problem]);
  return form;
}

/**
 * Edits to a record, kept on this device. `edits` holds only the fields that differ from `saved`,
 * so that a save leaves alone whatever was changed from elsewhere.
 */
export function useEdits<Fields extends object>(
  name: string,
  saved: Fields,
  { isNew = false } = {},
) {
  const { table } = useDesk();
  const form = useAddForm<Partial<Fields>>(name, {});
  const draft = form.value;
  const edits = changed(draft, saved);
  // A save that was queued can arrive when nothing waits for its answer, as after a reload.
  const caughtUp = Object.keys(edits).length < Object.keys(draft).length;
  useEffect(() => {
    if (caughtUp) form.set((now) => changed(now, saved));
  }, [caughtUp]);

  /** Sends the command that saves them. `sent` is the edits as the table will keep them. */
  const send = async (command: Command, sent = edits) => {
    if (isNew) return form.send(command);
    // Edits stay on screen until the table has them, or the next ones would start from old text.
    form.set(sent);
    const done = await table.send(command);
    if (done) form.set((now) => changed(now, sent));
    return done;
  };
  return {
    shown: { ...saved, ...draft },
    edits,
    unsaved: Object.keys(edits).length > 0,
    set: (part: Partial<Fields>) => form.set((old) => changed<Fields>({ ...old, ...part }, saved)),
    discard: form.discard,
    send,
  };
}

/** Closes a dialog once its command is done, or once it is plain that the queue has it. */
export function useCloseAfter(onClose: () => void) {
  const { table } = useDesk();
  return async (answer: Promise<boolean>) => {
    if (await doneOrQueued(answer, table.online)) onClose();
  };
}
