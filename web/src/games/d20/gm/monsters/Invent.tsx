import {
  Button,
  Chip,
  Dialog,
  Notice,
  RuleLink,
  SeenBy,
  Select,
  Stepper,
  TextField,
  useForm,
} from "@shell";
import { BookOpen, Plus, Skull } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { AddMonstersCommandBounds as bounds, CONDITIONS, STAGE } from "../../constants.gen";
import { optionsOf, useD20 } from "../../table";
import type { AddMonstersCommand } from "../../types.gen";
import { Bestiary, type Kind } from "./Bestiary";

type Draft = Omit<AddMonstersCommand, "type">;
const BLANK: Draft = { name: "" };
/** The smallest ego. A monster of the least size is an ordinary one. */
const EGO_SIZE = bounds.size.min + 1;

export const useMonsterDraft = (encounter: string) => useForm(`invent:${encounter}`, BLANK);

/** Opens the form for the present scene, ready for typing. */
export function AddMonsters(look: ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon={Skull} {...look} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Add monsters" onClose={close} wide>
          <Invent encounter={STAGE} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

/** A name, a level and a count are enough. The chips add the rest. */
export function Invent({ encounter, onDone }: { encounter: string; onDone?(): void }) {
  const table = useD20();
  const { level, gm } = table.view;
  const form = useMonsterDraft(encounter);
  const draft = form.value;
  const [browsing, browse] = useState(false);
  const set = (changes: Partial<Draft>) => form.set((old) => ({ ...old, ...changes }));
  const { count = 1, size = 1, arrives = 0, hidden, out_of_reach, inflicts } = draft;
  const placing = { encounter, count, arrives, hidden, out_of_reach };
  // What the form says overrides a bestiary's kind. The rest stays the kind's own.
  const chosen = {
    level: draft.level,
    size: size > 1 ? size : null,
    special: draft.special,
    inflicts,
  };
  const unseen = encounter !== STAGE || hidden || arrives > 0;
  const seenBy = <SeenBy who={unseen ? "you" : "everyone"} />;

  const name = draft.name.trim() || "Monster";
  async function add(meant: Draft) {
    if (await form.send({ type: "add_monsters", ...draft, ...placing, ...meant })) onDone?.();
  }
  function onSubmit(event: Event) {
    event.preventDefault();
    add({ name });
  }
  async function addKnown(kind: Kind) {
    const added = await form.send({ type: "add_known_monsters", ...placing, ...chosen, kind });
    browse(false);
    if (added) onDone?.();
  }
  const toggle = (label: string, on: unknown, ifOn: Partial<Draft>, ifOff: Partial<Draft>) => (
    <Chip selected={!!on} onClick={() => set(on ? ifOff : ifOn)}>
      {label}
    </Chip>
  );
  const soonestRound = (encounter === STAGE && gm?.next_events) || 1;
  return (
    <>
      <form class="stack" onSubmit={onSubmit}>
        <div class="d20-invent">
          <TextField
            label="New monster"
            placeholder="Its name"
            autofocus={!!onDone}
            value={draft.name}
            onValue={(name) => set({ name })}
            {...bounds.name}
          />
          <Stepper
            label="Level"
            value={draft.level ?? level}
            {...bounds.level}
            onChange={(level) => set({ level })}
          />
          <Stepper
            label="Count"
            value={count}
            {...bounds.count}
            onChange={(count) => set({ count })}
          />
        </div>
        <div class="row tight">
          {toggle("Ego", size > 1, { size: EGO_SIZE }, { size: 1 })}
          {toggle(
            "Special attack",
            inflicts,
            { inflicts: "hindered" },
            { inflicts: undefined, special: "" },
          )}
          {toggle("Hidden", hidden, { hidden: true }, { hidden: false })}
          {toggle("Out of reach", out_of_reach, { out_of_reach: true }, { out_of_reach: false })}
          {toggle("Arrives later", arrives, { arrives: soonestRound }, { arrives: 0 })}
          <RuleLink rule="ego">What is an ego?</RuleLink>
        </div>
        <div class="d20-fields">
          {size > 1 && (
            <Stepper
              label="Counts as"
              value={size}
              min={EGO_SIZE}
              max={bounds.size.max}
              onChange={(size) => set({ size })}
            />
          )}
          {inflicts && (
            <>
              <TextField
                label="Its special attack"
                placeholder="Optional"
                value={draft.special ?? ""}
                onValue={(special) => set({ special })}
                {...bounds.special}
              />
              <Select
                label="Leaves a hero"
                options={optionsOf(CONDITIONS)}
                value={inflicts}
                onChange={(inflicts) => set({ inflicts })}
              />
            </>
          )}
          {arrives > 0 && (
            <Stepper
              label="After round"
              value={arrives}
              min={1}
              max={bounds.arrives.max}
              onChange={(arrives) => set({ arrives })}
            />
          )}
        </div>
        {form.problem && <Notice tone="bad">{form.problem}</Notice>}
        <div class="row spread">
          <Button icon={BookOpen} onClick={() => browse(true)}>
            Bestiary
          </Button>
          <div class="row d20-add">
            {seenBy}
            <Button type="submit" kind="primary" icon={Plus}>
              Add
            </Button>
          </div>
        </div>
      </form>
      {browsing && (
        <Dialog title="Bestiary" onClose={() => browse(false)} wide>
          <Stepper
            label="How many"
            value={count}
            {...bounds.count}
            onChange={(count) => set({ count })}
          />
          {seenBy}
          <Bestiary level={chosen.level} size={chosen.size} onPick={addKnown} />
        </Dialog>
      )}
    </>
  );
}
