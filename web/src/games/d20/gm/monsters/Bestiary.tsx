import { IconButton } from "@shell";
import { Pencil, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../art/Portrait";
import { useD20 } from "../../table";
import type { Blueprint } from "../../types.gen";
import { useCarried } from "./carried";
import { MonsterEditor } from "./MonsterEditor";

export type Kind = string | Blueprint;

type Props = { level?: number | null; size: number | null; onPick(kind: Kind): void };

export function Bestiary({ level, size, onPick }: Props) {
  const { saved = [], bestiary = [] } = useD20().view.gm ?? {};
  const { carried, forget } = useCarried();
  const [editing, edit] = useState("");
  const edited = saved.find(({ id }) => id === editing);
  const entry = (
    monster: Pick<Blueprint, "name" | "level" | "size"> & { picture?: string },
    about: string,
    kind: Kind,
  ) => (
    <button type="button" onClick={() => onPick(kind)}>
      <Portrait name={monster.name} picture={monster.picture} ego={(size ?? monster.size) > 1} />
      <span>
        <b class="display">{monster.name}</b>
        <small>
          Level {level ?? monster.level}
          {(size ?? monster.size) > 1 && `, fights like ${size ?? monster.size}`}. {about}
        </small>
      </span>
    </button>
  );
  return (
    <>
      <ul class="d20-bestiary plain-list">
        {saved.map((monster) => (
          <li key={monster.id}>
            {entry(monster, `Yours. ${monster.notes}`, monster.id)}
            <IconButton
              icon={Pencil}
              label={`Change ${monster.name}`}
              onClick={() => edit(monster.id)}
            />
          </li>
        ))}
        {carried.map((monster) => (
          <li key={`carried ${monster.name}`}>
            {entry(monster, `Yours, from another table. ${monster.notes}`, monster)}
            <IconButton
              icon={X}
              label={`Leave ${monster.name} off this list`}
              onClick={() => forget(monster.name)}
            />
          </li>
        ))}
        {bestiary.map((monster) => (
          <li key={monster.id}>{entry(monster, monster.about, monster.id)}</li>
        ))}
      </ul>
      {edited && <MonsterEditor monster={edited} close={() => edit("")} />}
    </>
  );
}
