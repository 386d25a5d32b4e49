import {
  Button,
  Dialog,
  PictureField,
  Select,
  Stepper,
  TextField,
  Toggle,
  toast,
  Unsaved,
  usePreview,
} from "@shell";
import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { SceneCardTextBounds } from "../../constants.gen";
import { useGm } from "../../table";
import type { SceneCardView } from "../../types.gen";
import { useCloseAfter } from "../forms/edits";
import { MultiSelect } from "../forms/fields";
import { goalOptions, personOptions } from "../forms/options";
import { useCardDraft } from "./draft";
import { EndingEditor } from "./EndingEditor";
import { PlannedChanges } from "./PlannedChanges";
import { STROKES } from "./words";

type TextPart =
  "title" | "shot" | "want" | "problem" | "obstacle" | "dynamic" | "tensioner" | "notes";
type ListPart = "protagonists" | "cast" | "goals" | "flaws";

function NumberedPart(props: { number: number; name: string; children: ComponentChildren }) {
  return (
    <section class="stack tight desk-part">
      <h3>
        <span class="desk-card-number">{props.number}</span> {props.name}
      </h3>
      {props.children}
    </section>
  );
}

function NpcReading({ line }: { line: string }) {
  const { table } = useGm();
  const { data, error } = usePreview(table, { type: "add_npc", line } as const);
  if (!table.online) return null;
  return <small class={error && "field-error"}>{error ?? data?.meaning}</small>;
}

export type CardEditorProps = { card?: SceneCardView; onClose: () => void };

export default function CardEditor({ card, onClose }: CardEditorProps) {
  const { desk, gm } = useGm();
  const draft = useCardDraft(card);
  const { text, set, problem } = draft;
  const discard = () => {
    draft.discard();
    onClose();
  };
  const closeAfter = useCloseAfter(onClose);
  const save = () => (problem ? toast(problem, "bad") : closeAfter(draft.save()));

  const textField = (part: TextPart, label: string, { multiline = false } = {}) => (
    <TextField
      label={label}
      multiline={multiline}
      autofocus={part === "title" && !card}
      {...SceneCardTextBounds[part]}
      value={text[part]}
      onValue={(value) => set({ [part]: value })}
    />
  );
  const listField = (
    part: ListPart,
    label: string,
    options: { value: string; label: string }[],
  ) => (
    <MultiSelect
      label={label}
      options={options}
      value={text[part]}
      onChange={(value) => set({ [part]: value })}
    />
  );
  const people = personOptions(desk.map.people);
  const flaws = gm.characters
    .filter(({ flaw }) => flaw)
    .map(({ id, name, flaw }) => ({ value: id, label: `${name}: ${flaw}` }));

  return (
    <Dialog
      wide
      title={card ? "Rewrite the card" : "A new scene card"}
      onClose={onClose}
      footer={
        <>
          {draft.unsaved && (
            <>
              <Unsaved />
              <Button kind="quiet" onClick={discard}>
                Discard changes
              </Button>
            </>
          )}
          <Button kind="primary" title="Ctrl+Enter" disabled={!text.title.trim()} onClick={save}>
            Save the card
          </Button>
        </>
      }
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Save is forty presses of Tab away. */}
      <div
        class="stack loose"
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && text.title.trim() && save()
        }
      >
        <div class="stack tight">
          {textField("title", "Title")}
          <div class="row loose">
            <Toggle label="Cut scene" checked={text.cut} onChange={(cut) => set({ cut })} />
            <Toggle
              label="Cliffhanger"
              checked={text.cliffhanger}
              onChange={(cliffhanger) => set({ cliffhanger })}
            />
          </div>
          <small>
            <Eye aria-hidden="true" /> Only the title is needed. The players will see the title and
            the establishing shot with its picture, then the closing question with the outcome that
            you pick.
          </small>
        </div>
        <NumberedPart number={1} name="Establishing shot">
          {textField("shot", "Where are we, and what is going on?", { multiline: true })}
          <PictureField
            key={card?.id}
            label="A picture of it"
            value={text.picture}
            onChange={(picture) => set({ picture })}
          />
        </NumberedPart>
        <NumberedPart number={2} name="Protagonist">
          {listField("protagonists", "Whose scene is it?", people)}
          {textField("want", "What do they want?")}
          {listField("goals", "Goals that it touches", goalOptions(desk.map.people))}
          {listField("cast", "Who else is in it?", people)}
        </NumberedPart>
        <NumberedPart number={3} name="Problem">
          {textField("problem", "What is wrong?")}
          {listField("flaws", "Flaws that it involves (each pays a bennie)", flaws)}
        </NumberedPart>
        <NumberedPart number={4} name="Obstacle">
          {textField("obstacle", "What stops an easy answer?")}
          <TextField
            label="NPCs to have ready, one on each line"
            placeholder="2x Guard +2, spear, mail"
            multiline
            rows={2}
            value={text.npcs.join("\n")}
            onValue={(lines) => set({ npcs: lines.split("\n") })}
          />
          {text.npcs.map((line, index) => line.trim() && <NpcReading key={index} line={line} />)}
        </NumberedPart>
        <NumberedPart number={5} name="Map dynamic">
          {textField("dynamic", "How does it change the map, whatever the outcome?")}
          <PlannedChanges
            label="The card's changes to the map"
            {...SceneCardTextBounds.changes}
            value={text.changes}
            onChange={(changes) => set({ changes })}
            link={draft.links.card}
            onLink={(link) => draft.setLink("card", link)}
          />
        </NumberedPart>
        <NumberedPart number={6} name="Tensioner">
          {textField(
            "tensioner",
            "Which question ends the scene? (The table reads it with the outcome.)",
          )}
          <EndingEditor card={card} draft={draft} />
        </NumberedPart>
        {textField("notes", "Notes to yourself", { multiline: true })}
        <div class="grid desk-thirds">
          <Stepper
            label="Play session"
            {...SceneCardTextBounds.session}
            value={text.session}
            onChange={(session) => set({ session })}
          />
          <Select
            label="Place on the W"
            value={text.stroke}
            onChange={(stroke) => set({ stroke })}
            options={["Not placed", ...STROKES].map((label, value) => ({ value, label }))}
          />
          {gm.acts.length > 0 && (
            <Select
              label="Act"
              value={text.act}
              onChange={(act) => set({ act })}
              options={[
                { value: "", label: "No act" },
                ...gm.acts.map(({ id, title }) => ({ value: id, label: title })),
              ]}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}
