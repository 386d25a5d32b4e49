import { Chip, Panel } from "@shell";
import { Zap } from "lucide-preact";
import { STAGE } from "../../constants.gen";
import { Private } from "../../parts/Private";
import { useD20 } from "../../table";
import type { Effect, EncounterView, GmMonsterView } from "../../types.gen";
import { Invent } from "../monsters/Invent";
import { Difficulty } from "./Difficulty";
import { Hazard } from "./Hazard";

function describeEffect({ name, round, repeats, dice, die, inflicts, target }: Effect): string {
  const harm = [dice && `${dice}d${die}`, inflicts !== "none" && inflicts].filter(Boolean);
  const save = harm.length ? ` (save ${target}: ${harm.join(", ")})` : "";
  return `${repeats ? "From" : "After"} round ${round}: ${name}${save}`;
}

function describeSpecial({ special, special_attack, inflicts }: GmMonsterView): string {
  const condition = inflicts === "none" ? "" : `, ${inflicts}`;
  return `${special || "Special attack"} ${special_attack}${condition}. `;
}

/** The GM's side of an encounter, whether it is being prepared or fought. */
export function Workbench({ encounter }: { encounter: EncounterView }) {
  const table = useD20();
  const { id, monsters, effects } = encounter;
  // A scene's script has the same notes.
  const notes = encounter.notes === table.view.gm?.story.script?.notes ? "" : encounter.notes;
  const kinds = new Map(monsters.filter((each) => each.hp).map((each) => [each.name, each]));
  const live = id === STAGE;
  if (live && !kinds.size && !effects.length && !notes) return null;
  return (
    <Panel class="d20-workbench" aria-label="For the GM">
      {kinds.size > 0 && (!live || table.view.fight) && <Difficulty encounter={encounter} />}
      {live ? notes && <Private text={notes} /> : <Invent encounter={id} />}
      <div class="row tight">
        {effects.map((effect) => (
          <Chip
            key={effect.id}
            icon={Zap}
            onRemove={() => table.send({ type: "remove_effect", effect: effect.id })}
          >
            {describeEffect(effect)}
          </Chip>
        ))}
        {!live && (
          <Hazard encounter={id} kind="quiet" size="small">
            Queue a room effect
          </Hazard>
        )}
      </div>
      {[...kinds.values()].map((each) => (
        <small key={each.name} class="muted">
          <b>{each.name}</b>: attack {each.attack} for {each.dice}d{each.die}
          {each.size > 1 && `, ${each.size} times`}. {each.has_special && describeSpecial(each)}
          {each.notes}
        </small>
      ))}
    </Panel>
  );
}
