import { Button, Chip, Dialog, IconButton, Select, Stepper, TextField, useStored } from "@shell";
import { BookOpen, Pencil, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Portrait";
import { CONDITIONS, options, useD20 } from "../table";
import type { AddMonstersCommand, Blueprint } from "../types.gen";
import { useCarried } from "./carried";
import { MonsterEditor } from "./MonsterEditor";

type Draft = Omit<AddMonstersCommand, "type">;
type Kind = string | Blueprint;
const BLANK: Draft = { name: "" };

/** A name, a level and a count are enough. The chips add the rest. */
export function Invent({ encounter }: { encounter: string }) {
  const table = useD20();
  const { level, fight } = table.view;
  const [draft, setDraft] = useStored(`invent:${encounter}`, BLANK);
  const [browsing, browse] = useState(false);
  const set = (news: Partial<Draft>) => setDraft((old) => ({ ...old, ...news }));
  const { count = 1, size = 1, arrives = 0, hidden, out_of_reach, inflicts } = draft;
  const placing = { encounter, count, arrives, hidden, out_of_reach };

  async function add(event: Event) {
    event.preventDefault();
    const name = draft.name.trim() || "Monster";
    if (await table.send({ type: "add_monsters", ...draft, ...placing, name })) setDraft(BLANK);
  }
  async function addKnown(kind: Kind) {
    const command = { type: "add_known_monsters", ...placing, kind, level: draft.level } as const;
    if (!(await table.send(command))) return;
    setDraft({ name: draft.name });
    browse(false);
  }
  const extra = (label: string, on: unknown, ifOn: Partial<Draft>, ifOff: Partial<Draft>) => (
    <Chip selected={!!on} onClick={() => set(on ? ifOff : ifOn)}>
      {label}
    </Chip>
  );
  const round = (encounter === "stage" && fight?.round) || 1;
  return (
    <>
      <form class="stack tight" onSubmit={add}>
        <div class="d20-invent">
          <TextField
            label="New monster"
            placeholder="Its name"
            value={draft.name}
            onValue={(name) => set({ name })}
            maxLength={80}
          />
          <Stepper
            label="Level"
            value={draft.level ?? level}
            min={0}
            max={10}
            onChange={(level) => set({ level })}
          />
          <Stepper
            label="Count"
            value={count}
            min={1}
            max={60}
            onChange={(count) => set({ count })}
          />
          <Button type="submit" kind="primary" icon={Plus}>
            Add
          </Button>
        </div>
        <div class="row tight">
          {extra("Ego", size > 1, { size: 2 }, { size: 1 })}
          {extra(
            "Special attack",
            inflicts,
            { inflicts: "hindered" },
            { inflicts: undefined, special: "" },
          )}
          {extra("Hidden", hidden, { hidden: true }, { hidden: false })}
          {extra("Out of reach", out_of_reach, { out_of_reach: true }, { out_of_reach: false })}
          {extra("Arrives later", arrives, { arrives: round }, { arrives: 0 })}
          <Button size="small" kind="quiet" icon={BookOpen} onClick={() => browse(true)}>
            Bestiary
          </Button>
        </div>
        <div class="d20-fields">
          {size > 1 && (
            <Stepper
              label="Counts as"
              value={size}
              min={2}
              max={20}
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
                maxLength={80}
              />
              <Select
                label="Leaves a hero"
                options={options(CONDITIONS)}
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
              max={999}
              onChange={(arrives) => set({ arrives })}
            />
          )}
        </div>
      </form>
      {browsing && (
        <Dialog title="Bestiary" onClose={() => browse(false)} wide>
          <Stepper
            label="How many"
            value={count}
            min={1}
            max={60}
            onChange={(count) => set({ count })}
          />
          <Bestiary level={draft.level} onPick={addKnown} />
        </Dialog>
      )}
    </>
  );
}

function Bestiary({ level, onPick }: { level?: number | null; onPick(kind: Kind): void }) {
  const { saved = [], bestiary = [] } = useD20().view.gm ?? {};
  const { carried, forget } = useCarried();
  const [editing, edit] = useState("");
  const edited = saved.find(({ id }) => id === editing);
  const entry = (it: Pick<Blueprint, "name" | "level" | "size">, about: string, kind: Kind) => (
    <button type="button" onClick={() => onPick(kind)}>
      <Portrait name={it.name} ego={it.size > 1} />
      <span>
        <b class="display">{it.name}</b>
        <small>
          Level {level ?? it.level}
          {it.size > 1 && `, ego ×${it.size}`}. {about}
        </small>
      </span>
    </button>
  );
  return (
    <>
      <ul class="d20-bestiary plain-list">
        {saved.map((it) => (
          <li key={it.id}>
            {entry(it, `Yours. ${it.notes}`, it.id)}
            <IconButton icon={Pencil} label={`Change ${it.name}`} onClick={() => edit(it.id)} />
          </li>
        ))}
        {carried.map((it) => (
          <li key={`carried ${it.name}`}>
            {entry(it, `Yours, from another table. ${it.notes}`, it)}
            <IconButton
              icon={X}
              label={`Leave ${it.name} off this list`}
              onClick={() => forget(it.name)}
            />
          </li>
        ))}
        {bestiary.map((it) => (
          <li key={it.id}>{entry(it, it.about, it.id)}</li>
        ))}
      </ul>
      {edited && <MonsterEditor monster={edited} close={() => edit("")} />}
    </>
  );
}
