import { Button, Chip, Dialog, PictureField, SeenBy, TextField } from "@shell";
import { Mountain } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { SetSceneCommandBounds as bounds } from "../../constants.gen";
import { DraftStatus, useTextDraft } from "../../parts/drafts";
import { useD20 } from "../../table";
import { isSet } from "./headline";

/** The GM's button for the place that every screen shows. */
export function SetScene(look: ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Mountain} {...look} onClick={() => setOpen(true)}>
        Set the scene
      </Button>
      {open && <SceneForm close={() => setOpen(false)} />}
    </>
  );
}

function SceneForm({ close }: { close(): void }) {
  const table = useD20();
  const { scene, notes, gm } = table.view;
  const draft = useTextDraft("scene", scene);
  const { title, text, picture } = draft.values;
  const unplayed = (gm?.encounters ?? []).filter((each) => !each.played);
  const prepared = [
    ...unplayed.map((each) => ({ ...each, title: each.name })),
    ...notes.filter((note) => !note.secret && note.picture),
  ].filter((each) => each.text || each.picture);

  async function send() {
    if (!draft.edited || (await draft.send({ type: "set_scene", title, text, picture }))) close();
  }
  const footer = (
    <>
      <SeenBy who="everyone" />
      {isSet(draft.values) && (
        <Button kind="quiet" onClick={() => draft.edit({ title: "", text: "", picture: "" })}>
          Start afresh
        </Button>
      )}
      <Button kind="primary" onClick={send}>
        {isSet(draft.values) || !isSet(scene) ? "Set it" : "Clear the scene"}
      </Button>
    </>
  );
  return (
    <Dialog title="Set the scene" onClose={close} footer={footer}>
      {/* They would overwrite what has been typed, so they go once there is any. */}
      {prepared.length > 0 && !(draft.edited && isSet(draft.values)) && (
        <fieldset class="row tight" aria-label="Start from what is prepared">
          {prepared.map(({ id, title, text, picture }) => (
            <Chip key={id} icon={Mountain} onClick={() => draft.edit({ title, text, picture })}>
              {title}
            </Chip>
          ))}
        </fieldset>
      )}
      <TextField
        label="Where"
        value={title}
        onValue={(title) => draft.edit({ title })}
        {...bounds.title}
      />
      <PictureField
        label="Picture"
        value={picture}
        onChange={(picture) => draft.edit({ picture })}
      />
      <TextField
        label="What the heroes see"
        placeholder="Optional"
        value={text}
        onValue={(text) => draft.edit({ text })}
        {...bounds.text}
        multiline
        rows={4}
      />
      <DraftStatus of={draft} />
    </Dialog>
  );
}
