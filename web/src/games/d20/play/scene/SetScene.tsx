import { Button, Chip, Dialog, PictureField, SeenBy, Select, TextField, Toggle } from "@shell";
import { Mountain, Sparkles } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { BACKDROPS, SetSceneCommandBounds as bounds } from "../../constants.gen";
import { NameIdea } from "../../gm/NameIdea";
import { DraftStatus, useTextDraft } from "../../parts/drafts";
import { Banner } from "../../story/backdrops/Banner";
import { isSet } from "../../story/telling";
import { optionsOf, useD20 } from "../../table";
import type { Scene } from "../../types.gen";

const BLANK: Scene = { title: "", text: "", picture: "", backdrop: "none", night: false };

/** The GM's button for the place that every screen shows. A `fresh` one starts from nothing. */
export function SetScene({ fresh, ...look }: ComponentProps<typeof Button> & { fresh?: boolean }) {
  const label = fresh ? "Invent a scene" : "Set the scene";
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={fresh ? Sparkles : Mountain} {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <SceneForm label={label} fresh={fresh} close={() => setOpen(false)} />}
    </>
  );
}

function SceneForm({ label, fresh, close }: { label: string; fresh?: boolean; close(): void }) {
  const table = useD20();
  const { scene, notes, gm } = table.view;
  const draft = useTextDraft(fresh ? "new-scene" : "scene", fresh ? BLANK : scene);
  const { title, text, picture, backdrop, night } = draft.values;
  const unplayed = (gm?.encounters ?? []).filter((each) => !each.played && !each.session);
  const prepared = [
    ...unplayed.map((each) => ({ ...each, title: each.name })),
    ...notes.filter((note) => !note.secret && note.picture).map((note) => ({ ...BLANK, ...note })),
  ].filter((each) => each.text || each.picture);

  async function send() {
    if (!draft.edited || (await draft.send({ type: "set_scene", ...draft.values }))) close();
  }
  const footer = (
    <>
      <SeenBy who="everyone" />
      {isSet(draft.values) && (
        <Button kind="quiet" onClick={() => draft.edit(BLANK)}>
          Start afresh
        </Button>
      )}
      <Button kind="primary" onClick={send}>
        {isSet(draft.values) || !isSet(scene) || fresh ? "Set it" : "Clear the scene"}
      </Button>
    </>
  );
  return (
    <Dialog title={label} onClose={close} footer={footer}>
      {/* They would overwrite what has been typed, so they go once there is any. */}
      {prepared.length > 0 && !(draft.edited && isSet(draft.values)) && (
        <fieldset class="row tight" aria-label="Start from what is prepared">
          {prepared.map(({ id, title, text, picture, backdrop, night }) => (
            <Chip
              key={id}
              icon={Mountain}
              onClick={() => draft.edit({ title, text, picture, backdrop, night })}
            >
              {title}
            </Chip>
          ))}
        </fieldset>
      )}
      <div class="d20-beside">
        <TextField
          label="Where"
          value={title}
          onValue={(title) => draft.edit({ title })}
          {...bounds.title}
        />
        <NameIdea kind="place" onName={(title) => draft.edit({ title })} />
      </div>
      {!picture && (
        <div class="stack tight">
          <div class="d20-beside">
            <Select
              label="Backdrop"
              options={optionsOf(BACKDROPS)}
              value={backdrop}
              onChange={(backdrop) => draft.edit({ backdrop })}
            />
            <Toggle label="Night" checked={night} onChange={(night) => draft.edit({ night })} />
          </div>
          <Banner of={draft.values} />
        </div>
      )}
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
