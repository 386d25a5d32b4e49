import {
  AdventureTools,
  Button,
  Chip,
  Delete,
  Empty,
  Notice,
  OfferButton,
  PictureField,
  Select,
  Spinner,
  TextField,
  Toggle,
  Unsaved,
  usePreview,
  useStored,
} from "@shell";
import { BookOpen, Check, Plus, Skull, Swords } from "lucide-preact";
import type { ComponentProps } from "preact";
import { BACKDROPS, EditEncounterCommandBounds } from "../../constants.gen";
import { DraftStatus, useTextDraft } from "../../parts/drafts";
import { MonsterCard } from "../../parts/MonsterCard";
import { optionsOf, useD20 } from "../../table";
import type { EncounterView, GmMonsterView, GmView } from "../../types.gen";
import { useMonsterDraft } from "../monsters/draft";
import { MonsterTools } from "../monsters/MonsterTools";
import { NameIdea } from "../NameIdea";
import { Workbench } from "./Workbench";

export function Prepare({ gm }: { gm: GmView }) {
  const table = useD20();
  const [picked, pick] = useStored("encounter", "");
  const { scenes } = gm.story;
  const atHand = gm.encounters.find((each) => !each.played) ?? gm.encounters[0];
  const open =
    (picked === "newest" ? scenes.at(-1) : scenes.find(({ id }) => id === picked)) ??
    scenes.find(({ id }) => id === atHand?.id) ??
    scenes[0];
  // The view holds only this session's scenes.
  const held = gm.encounters.find(({ id }) => id === open?.id);
  const asked = usePreview(
    table,
    open && !held ? ({ type: "open_scene", scene: open.id } as const) : null,
  );
  const encounter = held ?? asked.data?.encounter;
  async function add() {
    const name = `Encounter ${scenes.filter(({ session }) => !session).length + 1}`;
    if (await table.send({ type: "prepare_encounter", name })) pick("newest");
  }
  if (!open)
    return (
      <Empty icon={Skull} title="No encounters yet">
        <p>Build fights ahead, and see how hard each is. Players see none of it until it starts.</p>
        <Button kind="primary" icon={Plus} onClick={add}>
          New encounter
        </Button>
        <AdventureTools />
      </Empty>
    );
  const firsts = scenes.filter((each) => each === scenes.find((it) => it.session === each.session));
  const sessions = firsts.map(({ id, session }) => ({
    value: id,
    label: session ? `Session ${session}` : "Any time",
  }));
  const listed = scenes.filter(({ session }) => session === open.session);
  return (
    <div class="stack">
      {sessions.length > 1 && (
        <Select
          label="Scenes of"
          hideLabel
          options={sessions}
          value={listed[0].id}
          onChange={pick}
        />
      )}
      <fieldset class="row tight" aria-label="Encounters">
        {listed.map(({ id, name, played, fight }) => (
          <Chip
            key={id}
            selected={id === open.id}
            icon={played ? Check : fight ? Skull : BookOpen}
            onClick={() => pick(id)}
          >
            {name}
            {played && <span class="sr-only"> (played)</span>}
          </Chip>
        ))}
        <Button size="small" icon={Plus} onClick={add} disabled={!table.can("prepare_encounter")}>
          New encounter
        </Button>
      </fieldset>
      {encounter?.id === open.id ? (
        <Encounter key={open.id} encounter={encounter} />
      ) : (
        <p class="muted">{asked.error ?? <Spinner />}</p>
      )}
      <AdventureTools />
    </div>
  );
}

/** Monsters that differ in nothing but their id share a card. */
function grouped(monsters: GmMonsterView[]): GmMonsterView[][] {
  const groups = new Map<string, GmMonsterView[]>();
  for (const monster of monsters) {
    const key = JSON.stringify({ ...monster, id: "" });
    groups.set(key, [...(groups.get(key) ?? []), monster]);
  }
  return [...groups.values()];
}

type FieldProps = { encounter: EncounterView; field: "name" | "text" | "notes" } & Omit<
  ComponentProps<typeof TextField>,
  "value" | "onValue"
>;

/** A box that is saved when it is left. */
function AutosavedField({ encounter, field, ...box }: FieldProps) {
  const draft = useTextDraft(`encounter:${field}:${encounter.id}`, { text: encounter[field] });
  const { text } = draft.values;
  function save() {
    if (field === "name" && !text.trim()) draft.discard();
    else if (draft.edited)
      draft.send({ type: "edit_encounter", encounter: encounter.id, [field]: text });
  }
  const rename = (name: string) =>
    draft.send({ type: "edit_encounter", encounter: encounter.id, name });
  return (
    <>
      <div class="d20-beside">
        <TextField {...box} value={text} onValue={(text) => draft.edit({ text })} onBlur={save} />
        {field === "name" && !encounter.session && <NameIdea kind="place" onName={rename} />}
      </div>
      {draft.problem ? (
        <DraftStatus of={draft} />
      ) : (
        <div class="d20-mark">{draft.unsaved && <Unsaved />}</div>
      )}
    </>
  );
}

function Encounter({ encounter }: { encounter: EncounterView }) {
  const table = useD20();
  const { id, monsters } = encounter;
  const { line: unadded } = useMonsterDraft(id).value;
  return (
    <div class="d20-prepare">
      <div class="stack">
        <section class="d20-felt" aria-label="Its monsters">
          {!monsters.length && <p class="d20-camp">Invent its monsters below.</p>}
          <ul class="d20-monsters plain-list">
            {grouped(monsters).map((group) => (
              <MonsterCard key={group[0].id} monster={group[0]} count={group.length}>
                <MonsterTools monster={group[group.length - 1]} encounter={id} />
              </MonsterCard>
            ))}
          </ul>
        </section>
        {encounter.party > 0 && monsters.length > 0 && (
          <small class="muted">
            Written for a party of {encounter.party}, and fitted to yours when it starts.
          </small>
        )}
        <Workbench encounter={encounter} />
      </div>
      <section class="card stack" aria-label="Its scene">
        <AutosavedField
          encounter={encounter}
          field="name"
          label="Encounter's name"
          {...EditEncounterCommandBounds.name}
        />
        <PictureField
          label="Picture"
          value={encounter.picture}
          onChange={(picture) => table.send({ type: "edit_encounter", encounter: id, picture })}
        />
        {!encounter.picture && (
          <div class="d20-beside">
            <Select
              label="Or a drawn backdrop"
              options={optionsOf(BACKDROPS)}
              value={encounter.backdrop}
              onChange={(backdrop) =>
                table.send({ type: "edit_encounter", encounter: id, backdrop })
              }
            />
            <Toggle
              label="Night"
              checked={encounter.night}
              onChange={(night) => table.send({ type: "edit_encounter", encounter: id, night })}
            />
          </div>
        )}
        <AutosavedField
          encounter={encounter}
          field="text"
          label="What the heroes see"
          hint="Players get the name, the picture and this when the fight starts."
          {...EditEncounterCommandBounds.text}
          multiline
          rows={3}
        />
        <AutosavedField
          encounter={encounter}
          field="notes"
          label="Your notes"
          hint="Only you see these."
          {...EditEncounterCommandBounds.notes}
          multiline
          rows={6}
        />
        {unadded.trim() && <Notice tone="warn">“{unadded}” is not in it until you add it.</Notice>}
        {monsters.length > 0 && (
          <OfferButton
            offer={table.offer("start_fight")}
            fields={{ encounter: id }}
            kind="primary"
            icon={Swords}
          />
        )}
        <Delete
          label="Delete"
          question={`Delete ${encounter.name}? Undo brings it back.`}
          run={() => table.send({ type: "remove_encounter", encounter: id })}
        />
      </section>
    </div>
  );
}
