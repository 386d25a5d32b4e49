/** The rest of a card, in folds that each say what they hold. */

import {
  counted,
  listed,
  PictureField,
  SeenBy,
  Select,
  Stepper,
  TextField,
  Toggle,
  usePreview,
} from "@shell";
import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { SceneCardTextBounds } from "../../../constants.gen";
import { useGm } from "../../../table";
import type { SceneCardView } from "../../../types.gen";
import { MultiSelect } from "../../forms/fields";
import { goalOptions, personOptions } from "../../forms/options";
import { type CardDraft, isWritten } from "../draft";
import { PlannedChanges } from "../PlannedChanges";
import { STROKES } from "../words";
import { EndingEditor } from "./EndingEditor";

type TextPart =
  "title" | "shot" | "want" | "problem" | "obstacle" | "dynamic" | "tensioner" | "notes";
type ListPart = "protagonists" | "cast" | "unseen" | "goals" | "flaws";
type FieldProps = Omit<ComponentProps<typeof TextField>, "value" | "onValue" | "part">;

export function PartField({
  draft,
  part,
  ...rest
}: FieldProps & { draft: CardDraft; part: TextPart }) {
  return (
    <TextField
      {...rest}
      {...SceneCardTextBounds[part]}
      value={draft.text[part]}
      onValue={(value) => draft.set({ [part]: value })}
    />
  );
}

type FoldProps = { name: string; holds: unknown[]; open?: boolean; children: ComponentChildren };

/** `open` is how it starts. */
function Fold({ name, holds, open, children }: FoldProps) {
  const [isOpen, setOpen] = useState(!!open);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{name}</b> {!isOpen && <small>{holds.filter(Boolean).join(" · ")}</small>}
      </summary>
      <div class="stack tight">{children}</div>
    </details>
  );
}

function NpcReading({ line }: { line: string }) {
  const { table } = useGm();
  const { data, error } = usePreview(table, { type: "add_npc", line, person: "" } as const);
  if (!table.online) return null;
  return <small class={error && "field-error"}>{error ?? data?.meaning}</small>;
}

export function CardParts({ card, draft }: { card?: SceneCardView; draft: CardDraft }) {
  const { desk, gm } = useGm();
  const { text, set, links } = draft;
  const listField = (part: ListPart, label: string, options: typeof people) => (
    <MultiSelect
      label={label}
      options={options}
      value={text[part]}
      onChange={(value) => set({ [part]: value })}
    />
  );
  const people = personOptions(desk.map.people);
  const inIt = [...new Set([...text.protagonists, ...text.cast])].flatMap(
    (id) => desk.map.people.find((each) => each.id === id) ?? [],
  );
  const known = inIt.filter(({ character, hidden }) => !character && !hidden);
  const flaws = gm.characters
    .filter(({ flaw }) => flaw)
    .map(({ id, name, flaw }) => ({ value: id, label: `${name}: ${flaw}` }));
  const some = (count: number, what: string) => count > 0 && counted(count, what);
  return (
    <div class="desk-folds">
      <Fold
        name="Who is in it"
        holds={[listed(inIt.map(({ name }) => name)), ...text.npcs, text.want]}
      >
        {listField("protagonists", "Whose scene is it?", people)}
        <PartField draft={draft} part="want" label="What do they want?" />
        {listField("cast", "Who else is in it?", people)}
        <small>
          They come on, ready to roll, when you play the card. Hidden people wait unseen, as does
          everyone in a cut scene.
        </small>
        {!text.cut && listField("unseen", "Who else waits unseen?", personOptions(known))}
        <TextField
          label="NPCs to have ready, one on each line"
          placeholder="2x Guard +2, spear, mail"
          multiline
          rows={2}
          value={text.npcs.join("\n")}
          onValue={(lines) => set({ npcs: lines.split("\n") })}
        />
        {text.npcs.map((line, index) => line.trim() && <NpcReading key={index} line={line} />)}
      </Fold>
      <Fold
        name="Problem"
        holds={[
          some(text.flaws.length, "flaw"),
          some(text.goals.length, "goal"),
          text.problem,
          text.obstacle,
        ]}
      >
        <PartField draft={draft} part="problem" label="What is wrong?" />
        <PartField draft={draft} part="obstacle" label="What stops an easy answer?" />
        {listField("flaws", "Flaws that you can spring (each pays a bennie)", flaws)}
        {listField("goals", "Goals that it touches", goalOptions(desk.map.people))}
      </Fold>
      <Fold
        name="The map"
        holds={[some(text.changes.length, "change"), text.dynamic]}
        open={!!links.card}
      >
        <PartField
          draft={draft}
          part="dynamic"
          label="How does it change the map, whatever the outcome?"
        />
        <PlannedChanges
          label="The card's changes to the map"
          {...SceneCardTextBounds.changes}
          value={text.changes}
          onChange={(changes) => set({ changes })}
          link={links.card}
          onLink={(link) => draft.setLink("card", link)}
        />
      </Fold>
      <Fold
        name="Outcomes"
        holds={[some(text.endings.filter(isWritten).length, "outcome"), text.tensioner]}
        open={text.endings.some((_, index) => links[index])}
      >
        <PartField
          draft={draft}
          part="tensioner"
          label="Which question ends the scene?"
          hint="The table reads it, with the one outcome that you pick."
        />
        <EndingEditor card={card} draft={draft} />
      </Fold>
      <Fold name="Picture" holds={[text.picture && "Shown to everyone"]}>
        <PictureField
          key={card?.id}
          label="A picture of it"
          value={text.picture}
          onChange={(picture) => set({ picture })}
        />
        <SeenBy who="everyone" />
      </Fold>
      <Fold
        name="Place in the plot"
        holds={[
          gm.acts.find(({ id }) => id === text.act)?.title,
          `Play session ${text.session}`,
          STROKES[text.stroke - 1],
          text.cut && "Cut scene",
          text.cliffhanger && "Cliffhanger",
        ]}
      >
        <Filing draft={draft} />
      </Fold>
    </div>
  );
}

function Filing({ draft: { text, set } }: { draft: CardDraft }) {
  const { gm } = useGm();
  return (
    <>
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
      <div class="row loose">
        <Toggle label="Cut scene" checked={text.cut} onChange={(cut) => set({ cut })} />
        <Toggle
          label="Cliffhanger"
          checked={text.cliffhanger}
          onChange={(cliffhanger) => set({ cliffhanger })}
        />
      </div>
    </>
  );
}
