import { Button, Dialog, IconButton, Select, TextField, Toggle, toast } from "@shell";
import { Bookmark, Eye, EyeOff, Feather, Minus, Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { CONDITIONS, options, useD20 } from "../table";
import type { GmMonsterView } from "../types.gen";
import { ConditionChips, useEdits } from "./editing";

type Props = { monster: GmMonsterView; live?: boolean; encounter?: string };

/** In the scene, a card is one monster. In a prepared encounter it is a group, to grow or shrink. */
export function GmTools({ monster, live, encounter }: Props) {
  const table = useD20();
  const [editing, edit] = useState(false);
  const { id, label, hidden, out_of_reach, arrives } = monster;
  const unseen = hidden || arrives > 0;
  const change = (news: object) => table.send({ type: "edit_monster", monster: id, ...news });
  const copy = { kind: id, encounter, hidden, out_of_reach, arrives };
  return (
    <div class="d20-tools">
      <IconButton size="small" icon={Pencil} label={`Change ${label}`} onClick={() => edit(true)} />
      {live && monster.hp > 0 && (
        <>
          <IconButton
            size="small"
            icon={unseen ? Eye : EyeOff}
            label={`${unseen ? "Reveal" : "Hide"} ${label}`}
            onClick={() => change({ hidden: !unseen, arrives: 0 })}
          />
          <IconButton
            size="small"
            icon={Feather}
            label={`Put ${label} ${out_of_reach ? "in" : "out of"} reach`}
            onClick={() => change({ out_of_reach: !out_of_reach })}
          />
        </>
      )}
      {!table.view.fight || !live ? (
        <>
          <IconButton
            size="small"
            icon={Minus}
            label={live ? `Remove ${label}` : `One ${label} fewer`}
            onClick={() => table.send({ type: "remove_monster", monster: id })}
          />
          <IconButton
            size="small"
            icon={Plus}
            label={`One more ${monster.name}`}
            onClick={() => table.send({ type: "add_known_monsters", ...copy })}
          />
        </>
      ) : null}
      {editing && <MonsterEditor monster={monster} live={live} close={() => edit(false)} />}
    </div>
  );
}

export function MonsterEditor({ monster, live, close }: Props & { close(): void }) {
  const table = useD20();
  const { values, set, changes, clear, number } = useEdits(monster.id, monster);
  const [alike, setAlike] = useState(!live);
  const leave = () => {
    clear();
    close();
  };
  const which = { monster: monster.id };
  const save = () => table.send({ type: "edit_monster", ...which, alike, ...changes });
  async function keep() {
    if (Object.keys(changes).length && !(await save())) return;
    if (await table.send({ type: "save_monster", ...which })) toast("Saved in your bestiary.");
    leave();
  }
  const footer = (
    <>
      <Button
        kind="quiet"
        icon={Trash2}
        onClick={() => table.send({ type: "remove_monster", ...which }).then(leave)}
      >
        Remove
      </Button>
      <Button icon={Bookmark} onClick={keep}>
        Keep in my bestiary
      </Button>
      <Button
        kind="primary"
        disabled={!values.name.trim()}
        onClick={async () => (await save()) && leave()}
      >
        Save
      </Button>
    </>
  );
  const flag = (field: "hidden" | "out_of_reach" | "challenged", label: string) => (
    <Toggle label={label} checked={values[field]} onChange={(on) => set({ [field]: on })} />
  );
  const text = (field: "name" | "special" | "notes", label: string, most: number) => (
    <TextField
      label={label}
      value={values[field]}
      onValue={(value) => set({ [field]: value })}
      maxLength={most}
    />
  );
  return (
    <Dialog title={`Change ${monster.label}`} onClose={leave} footer={footer} wide>
      <div class="d20-fields">
        {text("name", "Name", 80)}
        {number("hp", "Hit points", 0, 99999)}
        {number("max_hp", "Full hit points", 1, 99999)}
        {number("level", "Level", 0, 10)}
        {number("size", "Counts as (ego)", 1, 20)}
        {number("armor_class", "Armor class", 0, 99)}
        {number("save", "Saving throw", 0, 99)}
        {number("attack", "Attack", 0, 99)}
        {number("dice", "Damage dice", 0, 50)}
        {number("die", "Their sides", 2, 100)}
        {text("special", "Special attack", 80)}
        {number("special_attack", "Its target", 0, 99)}
        <Select
          label="Its condition"
          options={options(["none", ...CONDITIONS] as const)}
          value={values.inflicts}
          onChange={(inflicts) => set({ inflicts })}
        />
        {number("arrives", "Arrives after round", 0, 999)}
      </div>
      <small class="muted">A new level or size also moves the numbers that you leave alone.</small>
      <ConditionChips value={values.conditions} onChange={(conditions) => set({ conditions })} />
      {text("notes", "Notes, for you only", 400)}
      <div class="row">
        {flag("hidden", "Hidden")}
        {flag("out_of_reach", "Out of reach")}
        {live && flag("challenged", "Challenged")}
        <Toggle label={`Change every ${monster.name}`} checked={alike} onChange={setAlike} />
      </div>
    </Dialog>
  );
}
