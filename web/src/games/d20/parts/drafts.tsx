import { Button, changed, Notice, Unsaved, useForm } from "@shell";

/** A form whose edits are laid over what is saved, so that it overwrites nothing else. */
export function useTextDraft<Values extends object>(key: string, saved: Values) {
  const form = useForm<Partial<Values>>(key, {});
  const changes = changed(form.value, saved);
  return {
    ...form,
    values: { ...saved, ...form.value },
    changes,
    edited: Object.keys(changes).length > 0,
    edit: (edits: Partial<Values>) => form.set((old) => changed({ ...old, ...edits }, saved)),
  };
}

type Status = { unsaved: boolean; problem: string | null; discard(): void };

export function DraftStatus({ of }: { of: Status }) {
  return (
    <>
      {of.problem && <Notice tone="bad">{of.problem}</Notice>}
      {of.unsaved && (
        <div class="row tight">
          <Unsaved />
          <Button size="small" kind="quiet" onClick={of.discard}>
            Discard
          </Button>
        </div>
      )}
    </>
  );
}
