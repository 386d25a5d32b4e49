import { Button, IconButton } from "@shell";
import { Minus, Pencil, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useD20 } from "../../table";
import type { GmMonsterView } from "../../types.gen";
import { MonsterEditor } from "./MonsterEditor";

/** In the scene, a card is one monster. In a prepared `encounter` it is a group. */
export function MonsterTools({
  monster,
  encounter,
}: {
  monster: GmMonsterView;
  encounter?: string;
}) {
  const table = useD20();
  const [editing, edit] = useState(false);
  const { id, label, hidden, out_of_reach, arrives, in_sight, hp } = monster;
  const live = !encounter;
  const standing = live && hp > 0;
  const quickEdit = (words: string, changes: object) => (
    <Button
      size="small"
      kind="quiet"
      aria-label={`${words}: ${label}`}
      onClick={() => table.send({ type: "edit_monster", monster: id, ...changes })}
    >
      {words}
    </Button>
  );
  const copy = { kind: id, encounter, hidden, out_of_reach, arrives };
  return (
    <>
      <IconButton
        class="d20-pencil"
        size="small"
        icon={Pencil}
        label={`Change ${label}`}
        onClick={() => edit(true)}
      />
      <div class="d20-tools">
        {standing &&
          !in_sight &&
          quickEdit(arrives ? "Bring on" : "Reveal", { hidden: false, arrives: 0 })}
        {standing && in_sight && out_of_reach && quickEdit("Close in", { out_of_reach: false })}
        {!(live && table.view.fight) && (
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
              data-repeatable
              label={`One more ${monster.name}`}
              onClick={() => table.send({ type: "add_known_monsters", ...copy })}
            />
          </>
        )}
      </div>
      {editing && <MonsterEditor monster={monster} live={live} close={() => edit(false)} />}
    </>
  );
}
