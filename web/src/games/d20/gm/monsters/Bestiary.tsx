import { Choices, Dialog, IconButton, Stepper } from "@shell";
import { Pencil, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Looks, Portrait } from "../../art/Portrait";
import { AddMonstersCommandBounds } from "../../constants.gen";
import { useD20 } from "../../table";
import type { Blueprint } from "../../types.gen";
import { useCarried } from "./carried";
import { MonsterEditor } from "./MonsterEditor";

/** Levels either side of the party's. */
const NEAR = 1;

type Props = { onPick(words: string, carried?: Blueprint): void; onClose(): void };

/** The GM's own names are quoted, since they may hold what a line would take for a trait. */
const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** Picking a kind gives the words for it, to go into the line. */
export function Bestiary({ onPick, onClose }: Props) {
  const { gm, level } = useD20().view;
  const { saved = [], bestiary = [] } = gm ?? {};
  const { carried, forget } = useCarried();
  const [count, setCount] = useState(1);
  const [all, showAll] = useState(false);
  const [editing, edit] = useState("");
  const edited = saved.find(({ id }) => id === editing);
  const entry = (
    monster: Looks & { level: number },
    about: string,
    name: string,
    from?: Blueprint,
  ) => (
    <button type="button" onClick={() => onPick(count > 1 ? `${count} ${name}` : name, from)}>
      <Portrait of={monster} />
      <span>
        <b class="display">{monster.name}</b>
        <small>
          Level {monster.level}
          {(monster.size ?? 1) > 1 && `, fights like ${monster.size}`}. {about}
        </small>
      </span>
    </button>
  );
  const ranges = [
    { value: false, label: `Near level ${level}` },
    { value: true, label: `All ${bestiary.length}` },
  ];
  return (
    <Dialog title="Bestiary" onClose={onClose} wide>
      <div class="d20-beside spread">
        <Stepper
          label="How many"
          value={count}
          {...AddMonstersCommandBounds.count}
          onChange={setCount}
        />
        <Choices label="Kinds" hideLabel options={ranges} value={all} onChange={showAll} />
      </div>
      <ul class="d20-bestiary plain-list">
        {saved.map((monster) => (
          <li key={monster.id}>
            {entry(monster, `Yours. ${monster.notes}`, quoted(monster.name))}
            <IconButton
              icon={Pencil}
              label={`Change ${monster.name}`}
              onClick={() => edit(monster.id)}
            />
          </li>
        ))}
        {carried.map((monster) => (
          <li key={`carried ${monster.name}`}>
            {entry(
              { ...monster, family: monster.family ?? "beast" },
              `Yours, from another table. ${monster.notes}`,
              quoted(monster.name),
              monster,
            )}
            <IconButton
              icon={X}
              label={`Leave ${monster.name} off this list`}
              onClick={() => forget(monster.name)}
            />
          </li>
        ))}
        {bestiary
          .filter((kind) => all || Math.abs(kind.level - level) <= NEAR)
          .map((monster) => (
            <li key={monster.id}>{entry(monster, monster.about, monster.name)}</li>
          ))}
      </ul>
      {edited && <MonsterEditor monster={edited} close={() => edit("")} />}
    </Dialog>
  );
}
