import {
  Button,
  Dialog,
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
import { LINE, NAME, PROSE, useGm } from "../../table";
import type { SceneCardView } from "../../types.gen";
import { useClosing } from "../forms/edits";
import { Several } from "../forms/fields";
import { goalOptions, personOptions } from "../forms/options";
import { useCardDraft } from "./draft";
import { EndingEditor } from "./EndingEditor";
import { PlannedChanges } from "./PlannedChanges";
import { STROKES } from "./words";

type Words = "title" | "shot" | "want" | "problem" | "obstacle" | "dynamic" | "tensioner" | "notes";
type Lists = "protagonists" | "cast" | "goals" | "flaws";

function Part(props: { number: number; name: string; children: ComponentChildren }) {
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

export function CardEditor({ card, onClose }: { card?: SceneCardView; onClose: () => void }) {
  const { desk, gm } = useGm();
  const draft = useCardDraft(card);
  const { text, set, problem } = draft;
  const discard = () => {
    draft.discard();
    onClose();
  };
  const closeAfter = useClosing(onClose);
  const save = () => (problem ? toast(problem, "bad") : closeAfter(draft.save()));

  const words = (part: Words, label: string, maxLength = LINE) => (
    <TextField
      label={label}
      multiline={maxLength === PROSE}
      autofocus={part === "title" && !card}
      maxLength={maxLength}
      value={text[part]}
      onValue={(value) => set({ [part]: value })}
    />
  );
  const several = (part: Lists, label: string, options: { value: string; label: string }[]) => (
    <Several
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
          {words("title", "Title", NAME)}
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
            the establishing shot, then the closing question with the outcome that you pick.
          </small>
        </div>
        <Part number={1} name="Establishing shot">
          {words("shot", "Where are we, and what is going on?", PROSE)}
        </Part>
        <Part number={2} name="Protagonist">
          {several("protagonists", "Whose scene is it?", people)}
          {words("want", "What do they want?")}
          {several("goals", "Goals that it touches", goalOptions(desk.map.people))}
          {several("cast", "Who else is in it?", people)}
        </Part>
        <Part number={3} name="Problem">
          {words("problem", "What is wrong?")}
          {several("flaws", "Flaws that it involves (each pays a bennie)", flaws)}
        </Part>
        <Part number={4} name="Obstacle">
          {words("obstacle", "What stops an easy answer?")}
          <TextField
            label="NPCs to have ready, one on each line"
            placeholder="2x Guard +2, spear, mail"
            multiline
            rows={2}
            value={text.npcs.join("\n")}
            onValue={(lines) => set({ npcs: lines.split("\n") })}
          />
          {text.npcs.map((line, index) => line.trim() && <NpcReading key={index} line={line} />)}
        </Part>
        <Part number={5} name="Map dynamic">
          {words("dynamic", "How does it change the map, whatever the outcome?")}
          <PlannedChanges
            label="The card's changes to the map"
            value={text.changes}
            onChange={(changes) => set({ changes })}
            link={draft.links.card}
            onLink={(link) => draft.setLink("card", link)}
          />
        </Part>
        <Part number={6} name="Tensioner">
          {words(
            "tensioner",
            "Which question ends the scene? (The table reads it with the outcome.)",
          )}
          <EndingEditor card={card} draft={draft} />
        </Part>
        {words("notes", "Notes to yourself", PROSE)}
        <div class="grid desk-thirds">
          <Stepper
            label="Play session"
            min={1}
            max={30}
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
