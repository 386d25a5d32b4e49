/** The quick path: a finished sheet, typed in at one sitting. */

import {
  Button,
  Dialog,
  Notice,
  Select,
  Stepper,
  TextField,
  Toggle,
  usePreview,
  useStored,
} from "@shell";
import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  AcquaintanceBounds,
  ATTITUDES,
  ListSkillsCommandBounds,
  MAX_RANK,
  SheetBounds,
  STARTING_RANK,
  STARTING_RANKS,
  STARTING_RELATIONSHIPS,
  STARTING_SKILLS,
  TIES,
  TypeSheetCommandBounds,
} from "../constants.gen";
import { UnknownItems } from "../parts/UnknownItems";
import { labelled, TIE_NAMES } from "../parts/words";
import { useMinimus } from "../table";
import type { Acquaintance, ItemKind, Sheet } from "../types.gen";
import { nextAttitude } from "./Story";

const BLANK_SKILL = { name: "", rank: STARTING_RANK.min as number };
const blankPerson = (index: number): Acquaintance => ({
  name: "",
  tie: "association",
  attitude: nextAttitude(index),
  can_do: "",
});
const BLANK = {
  name: "",
  role: "",
  events: "",
  abilities: "",
  flaw: "",
  goals: "",
  secret: "",
  equipment: "",
  experienced: false,
  skills: Array.from({ length: STARTING_SKILLS }, () => BLANK_SKILL),
  people: Array.from({ length: STARTING_RELATIONSHIPS }, (_, index) => blankPerson(index)),
};
const ATTITUDE_NAMES = { likes: "Likes you", dislikes: "Dislikes you" };
type Draft = typeof BLANK;

const splitOn = (text: string, between: RegExp) =>
  text
    .split(between)
    .map((part) => part.trim())
    .filter(Boolean);
const withChange = <Row,>(rows: Row[], at: number, change: Partial<Row>) =>
  rows.with(at, { ...rows[at], ...change });

function sheetOf({ name, role, flaw, secret, ...draft }: Draft): Sheet {
  return {
    name,
    role,
    flaw,
    secret,
    events: splitOn(draft.events, /\n/),
    goals: splitOn(draft.goals, /\n/),
    abilities: splitOn(draft.abilities, /[,!]/),
    skills: Object.fromEntries(
      draft.skills.filter((each) => each.name.trim()).map((each) => [each.name, each.rank]),
    ),
    relationships: draft.people.filter((each) => each.name.trim()),
  };
}

export default function SheetForm({ onClose }: { onClose: () => void }) {
  const { table, view, gm } = useMinimus();
  const [draft, setDraft] = useStored("typed-sheet", BLANK);
  const [problem, setProblem] = useState<string | null>(null);
  const set = (change: Partial<Draft>) => setDraft((old) => ({ ...old, ...change }));
  const field = (
    key: Exclude<keyof Draft, "experienced" | "skills" | "people">,
    label: string,
    more: object = {},
  ) => (
    <TextField
      label={label}
      value={draft[key]}
      onValue={(text) => set({ [key]: text })}
      {...more}
    />
  );
  const { skills, people, experienced } = draft;
  const ranks = skills.reduce((sum, { rank }) => sum + rank, 0);
  const [kinds, setKinds] = useStored<ItemKind[]>("typed-sheet-items", []);
  const gear = { type: "type_sheet", equipment: draft.equipment, kinds } as const;
  const reading = usePreview(
    table,
    draft.equipment.trim() ? { ...gear, sheet: { name: "?" } } : null,
  );
  const submit = async () => {
    // Skills are sent by name, so the server would never see the first of two alike.
    const names = skills.map(({ name }) => name).filter((name) => name.trim());
    const repeated = names.find((name, at) => names.indexOf(name) < at);
    if (repeated) return setProblem(`The skill “${repeated}” is there twice.`);
    const refusal = await table.attempt({ ...gear, sheet: sheetOf(draft), experienced });
    setProblem(refusal);
    if (refusal) return;
    setDraft(BLANK);
    setKinds([]);
    onClose();
  };
  return (
    <Dialog
      wide
      title={gm ? "A ready-made character" : "Type in your sheet"}
      onClose={onClose}
      footer={
        <>
          {problem && <Notice tone="bad">{problem}</Notice>}
          <small>
            Everyone will see this sheet. Only its player and the GM will see the secret.
          </small>
          <Button kind="primary" disabled={!draft.name.trim()} onClick={submit}>
            Save the sheet
          </Button>
        </>
      }
    >
      <div class="stack">
        <div class="grid mm-pair">
          {field("name", "Name", SheetBounds.name)}
          {field("role", "Role", SheetBounds.role)}
        </div>
        {field("flaw", "Flaw", {
          ...SheetBounds.flaw,
          placeholder: gm ? undefined : "Leave it empty for the GM to choose",
          hint: "That is enough to save. A sheet with no skills is finished later, step by step.",
        })}
        <h3>
          Skills: {ranks}
          {!experienced && ` of ${STARTING_RANKS}`} ranks
        </h3>
        <div class="grid tight">
          {skills.map(({ name, rank }, at) => (
            <div key={at} class="mm-inline">
              <TextField
                label={`Skill ${at + 1}`}
                hideLabel
                placeholder={`Skill ${at + 1}`}
                {...ListSkillsCommandBounds.skills.each}
                suggestions={view.lists.skills}
                value={name}
                onValue={(text) => set({ skills: withChange(skills, at, { name: text }) })}
              />
              <Stepper
                label={`Rank ${at + 1}`}
                hideLabel
                min={STARTING_RANK.min}
                max={experienced ? MAX_RANK : STARTING_RANK.max}
                value={rank}
                onChange={(to) => set({ skills: withChange(skills, at, { rank: to }) })}
              />
            </div>
          ))}
          {experienced && (
            <Button
              icon={Plus}
              kind="quiet"
              onClick={() => set({ skills: [...skills, BLANK_SKILL] })}
            >
              Another skill
            </Button>
          )}
        </div>
        <Toggle
          label="An experienced character"
          hint="Lifts the limits on a new one."
          checked={experienced}
          onChange={(on) => set({ experienced: on })}
        />
        {field("abilities", "Special abilities", {
          placeholder: "Nimble! Healing!",
          hint: "One and no flaw, or two and a flaw.",
        })}
        {field("equipment", "Equipment", {
          placeholder: "sword, leather armor, lantern",
          ...TypeSheetCommandBounds.equipment,
          hint: reading.data?.meaning,
          error: reading.error,
        })}
        <UnknownItems questions={reading.data?.questions} kinds={kinds} onKinds={setKinds} />
        <h3>The story (all of this can wait)</h3>
        {field("goals", "Two goals, one on each line", { multiline: true, rows: 2 })}
        {people.map((each, at) => {
          const edit = (change: Partial<Acquaintance>) =>
            set({ people: withChange(people, at, change) });
          return (
            <div key={at} class="grid mm-pair">
              <TextField
                label={`Person ${at + 1}`}
                {...AcquaintanceBounds.name}
                value={each.name}
                onValue={(name) => edit({ name })}
              />
              <Select
                label="Tie"
                options={labelled(TIES, TIE_NAMES)}
                value={each.tie}
                onChange={(tie) => edit({ tie })}
              />
              <Select
                label="Attitude"
                options={labelled(ATTITUDES, ATTITUDE_NAMES)}
                value={each.attitude}
                onChange={(attitude) => edit({ attitude })}
              />
              <TextField
                label="Can do for you"
                {...AcquaintanceBounds.can_do}
                value={each.can_do ?? ""}
                onValue={(can_do) => edit({ can_do })}
              />
            </div>
          );
        })}
        {field("events", "Life events, one on each line", { multiline: true, rows: 5 })}
        {field("secret", "Secret", SheetBounds.secret)}
      </div>
    </Dialog>
  );
}
