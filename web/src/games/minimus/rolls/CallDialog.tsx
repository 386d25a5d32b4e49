/** The GM asks for a roll, with no typing for the skills that the party has. */

import { Button, Chip, Choices, Dialog, Stepper, TextField, toggled } from "@shell";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { CallRollCommandBounds, USUAL_TARGET } from "../constants.gen";
import { useMinimus } from "../table";
import { Targets } from "./Targets";

export default function CallDialog({ onClose }: { onClose: () => void }) {
  const { table, view, party } = useMinimus();
  const [skill, setSkill] = useState("");
  const [target, setTarget] = useState<number>(USUAL_TARGET);
  const [picked, pick] = useState<string[]>([]);
  const able = party.filter(({ condition }) => condition === "able");
  const named = able.filter(({ id }) => picked.includes(id));
  const theirSkills = (named.length ? named : able).flatMap(({ skills }) =>
    skills.map(({ name }) => name),
  );
  const call = async () => {
    const characters = named.map(({ id }) => id);
    if (await table.send({ type: "call_roll", skill, target, characters })) onClose();
  };
  return (
    <Dialog
      title="Call for a roll"
      onClose={onClose}
      footer={
        <Button kind="primary" icon={Dices} disabled={table.busy} onClick={call}>
          Call for {skill.trim() || "a roll"} against {target}
        </Button>
      }
    >
      <div class="stack mm-planning">
        <fieldset class="field">
          <legend class="field-label">From whom</legend>
          <div class="row tight">
            <Chip selected={!named.length} onClick={() => pick([])}>
              {view.scene?.away.length ? "Everyone in the scene" : "Everyone"}
            </Chip>
            {able.map(({ id, name }) => (
              <Chip
                key={id}
                selected={picked.includes(id)}
                onClick={() => pick(toggled(picked, id))}
              >
                {name}
              </Chip>
            ))}
          </div>
        </fieldset>
        <Targets value={target} onChange={setTarget} />
        <Choices
          label="Skill"
          options={[
            { value: "", label: "Their choice" },
            ...[...new Set(theirSkills)].sort().map((name) => ({ value: name, label: name })),
          ]}
          value={skill}
          onChange={setSkill}
        />
        <div class="grid mm-pair">
          <TextField
            label="Any skill"
            {...CallRollCommandBounds.skill}
            suggestions={view.lists.skills}
            value={skill}
            onValue={setSkill}
          />
          <Stepper
            label="Any target"
            {...CallRollCommandBounds.target}
            value={target}
            onChange={setTarget}
          />
        </div>
      </div>
    </Dialog>
  );
}
