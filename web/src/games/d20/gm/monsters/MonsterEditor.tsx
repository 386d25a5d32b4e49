import { Button, Dialog, PictureField, SeenBy, Select, TextField, Toggle, toast } from "@shell";
import { Bookmark, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../art/Portrait";
import { AFFLICTIONS, EditMonsterCommandBounds as bounds, FAMILIES } from "../../constants.gen";
import { ConditionChips, useEdits } from "../../parts/editing";
import { optionsOf, useD20 } from "../../table";
import type { GmMonsterView } from "../../types.gen";
import { NameIdea } from "../NameIdea";

type Props = { monster: GmMonsterView; live?: boolean; close(): void };

export function MonsterEditor({ monster, live, close }: Props) {
  const table = useD20();
  const { values, set, changes, stepper } = useEdits({ ...monster, ...monster.unhindered });
  const [alike, setAlike] = useState(!live);
  const which = { monster: monster.id };
  const edited = Object.keys(changes).length > 0;
  const save = async () =>
    !edited || table.send({ type: "edit_monster", ...which, alike, ...changes });
  const remove = () => table.send({ type: "remove_monster", ...which, alike });
  async function keepInBestiary() {
    if (!(await save()) || !(await table.send({ type: "save_monster", ...which }))) return;
    toast("Saved in your bestiary.");
    close();
  }
  const several = alike && monster.namesakes > 1;
  // Players are told of a change if it leaves this monster, or one that it also reaches, in sight.
  const namesakeInSight = table.view.monsters.some(({ name }) => name === monster.name);
  const reachesOneInSight = several && namesakeInSight && !changes.hidden;
  const shown = live && !values.arrives && (!values.hidden || reachesOneInSight);
  const footer = (
    <>
      <SeenBy who={shown ? "everyone" : "you"} />
      <Button kind="quiet" icon={Trash2} onClick={async () => (await remove()) && close()}>
        {several ? `Remove all ${monster.namesakes}` : "Remove"}
      </Button>
      <Button icon={Bookmark} onClick={keepInBestiary}>
        Keep in my bestiary
      </Button>
      <Button
        kind="primary"
        disabled={!values.name.trim()}
        onClick={async () => (await save()) && close()}
      >
        Save
      </Button>
    </>
  );
  const flag = (field: "hidden" | "out_of_reach" | "challenged", label: string) => (
    <Toggle label={label} checked={values[field]} onChange={(on) => set({ [field]: on })} />
  );
  const text = (field: "name" | "special" | "notes", label: string) => (
    <TextField
      label={label}
      value={values[field]}
      onValue={(value) => set({ [field]: value })}
      {...bounds[field]}
    />
  );
  return (
    <Dialog title={`Change ${monster.label}`} onClose={close} footer={footer} wide>
      <div class="row">
        {flag("hidden", "Hidden")}
        {flag("out_of_reach", "Out of reach")}
        {live && flag("challenged", "Challenged")}
        {monster.namesakes > 1 && (
          <Toggle label={`Change every ${monster.name}`} checked={alike} onChange={setAlike} />
        )}
      </div>
      {!values.picture && (
        <div class="d20-beside">
          <Portrait of={values} />
          <Select
            label="Looks like"
            options={optionsOf([...FAMILIES].sort())}
            value={values.family}
            onChange={(family) => set({ family })}
          />
        </div>
      )}
      <PictureField
        key={monster.id}
        label="Portrait, shared by its kind"
        portrait
        value={values.picture}
        onChange={(picture) => set({ picture })}
      />
      <div class="d20-beside">
        {text("name", "Name")}
        <NameIdea kind="person" onName={(name) => set({ name })} />
      </div>
      <div class="d20-fields">
        {stepper("hp", "Hit points", bounds.hp)}
        {stepper("max_hp", "Full hit points", bounds.max_hp)}
        {stepper("level", "Level", bounds.level)}
        {stepper("size", "Counts as (ego)", bounds.size)}
        {stepper("armor_class", "Armor class", bounds.armor_class)}
        {stepper("save", "Save, against spells", bounds.save)}
        {stepper("attack", "Attack", bounds.attack)}
        {stepper("dice", "Damage dice", bounds.dice)}
        {stepper("die", "Sides on each die", bounds.die)}
        {text("special", "Special attack, secret until used")}
        {stepper("special_attack", "Number to resist it", bounds.special_attack)}
        <Select
          label="Its condition"
          options={optionsOf(AFFLICTIONS)}
          value={values.inflicts}
          onChange={(inflicts) => set({ inflicts })}
        />
        {stepper("arrives", "Arrives after round", bounds.arrives)}
      </div>
      <small class="muted">
        Numbers that you leave alone follow its level, its size and the house rules.
      </small>
      <ConditionChips value={values.conditions} onChange={(conditions) => set({ conditions })} />
      {text("notes", "Notes, for you only")}
    </Dialog>
  );
}
