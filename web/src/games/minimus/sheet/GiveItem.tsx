import { Button, Dialog, SeenBy, TextField, Unsaved, useForm, usePreview } from "@shell";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GiveItemCommandBounds } from "../constants.gen";
import { UnknownItems } from "../parts/UnknownItems";
import { useMinimus } from "../table";
import type { ItemKind } from "../types.gen";

const BLANK = { name: "", kinds: [] as ItemKind[] };

type Props = { actor: string; seenBy: string };

export function GiveItem({ children, ...props }: Props & { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && <GiveDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function GiveDialog({ actor, seenBy, onClose }: Props & { onClose: () => void }) {
  const { table, view } = useMinimus();
  const form = useForm(`give-item:${actor}`, BLANK);
  const { name, kinds } = form.value;
  const command = { type: "give_item", actor, name, kinds } as const;
  const { data, error } = usePreview(table, name.trim() ? command : null);
  const give = async (event: Event) => {
    event.preventDefault();
    if (await form.send(command)) onClose();
  };
  return (
    <Dialog title="Give equipment" onClose={onClose}>
      <form class="stack" onSubmit={give}>
        <TextField
          label="Item"
          autofocus
          {...GiveItemCommandBounds.name}
          suggestions={view.lists.equipment}
          value={name}
          onValue={(typed) => form.set({ name: typed, kinds })}
          error={error ?? form.problem}
          hint={data?.meaning ?? "One or several: bow and arrows, mail, claws weapon 4"}
        />
        <UnknownItems
          questions={data?.questions}
          kinds={kinds}
          onKinds={(answers) => form.set({ name, kinds: answers })}
        />
        <div class="row">
          <Button type="submit" kind="primary" disabled={!name.trim()}>
            Give equipment
          </Button>
          <SeenBy who={seenBy} />
          {form.unsaved && <Unsaved />}
        </div>
      </form>
    </Dialog>
  );
}
