/** The GM sets any value on a sheet. Each change is logged. */

import { Button, Chip, Choices, Dialog, SeenBy, Stepper, Toggle } from "@shell";
import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  CONDITIONS,
  CorrectCommandBounds,
  MAX_BOOSTS,
  MAX_GOAL_BENNIES,
  MAX_RANK,
  WOUND_LEVELS,
} from "../constants.gen";
import { offerFor } from "../parts/offers";
import { labelled } from "../parts/words";
import { useMinimus } from "../table";
import type { ActorView, CorrectCommand, CorrectTextCommand } from "../types.gen";
import { Edit, Part } from "./Part";

type Wording = CorrectTextCommand["what"];

const CONDITION_NAMES: Record<ActorView["condition"], string> = {
  able: "Able",
  out: "Out",
  "may-be-dead": "May be dead",
  dead: "Dead",
};

export type CorrectionsProps = { actor: ActorView; onClose: () => void };

export default function Corrections({ actor: who, onClose }: CorrectionsProps) {
  const { table, seenBy } = useMinimus();
  const [removing, setRemoving] = useState(false);
  const { id: actor, story } = who;
  const correct =
    (what: CorrectCommand["what"], of = "") =>
    (to: number | boolean) =>
      table.send({ type: "correct", actor, what, of, to: Number(to) });
  const reword = (what: Wording, value: string, of = value) => {
    const article = /^[ae]/.test(what) ? "an" : "a";
    const removable = !!value && what !== "name";
    const words = removable ? "Its words (empty removes it)" : "Its words";
    return offerFor(
      table,
      { type: "correct_text", actor, what, of },
      {
        label: value ? `Correct the ${what}` : `Add ${article} ${what}`,
        blanks: { to: { label: words, value, optional: removable } },
      },
    );
  };
  const remove = async () => {
    if (await table.send({ type: "remove_actor", actor })) onClose();
  };
  const line = (what: Wording, value: string, of = value) => (
    <div key={what + of} class="mm-line">
      <span class="grow">
        {what !== "event" && <b>The {what}: </b>}
        {value || "none"}
      </span>
      <Edit offer={reword(what, value, of)} />
    </div>
  );
  const levels = who.wounds.map(({ level }) => level);
  const setWounds = (to: number[]) => table.send({ type: "set_wounds", actor, levels: to });
  return (
    <Dialog
      wide
      title={`Correct ${who.name}`}
      onClose={onClose}
      footer={<SeenBy who={seenBy(who)} />}
    >
      <div class="mm-sheet">
        <p class="muted">Each change takes effect at once, and the log says that you made it.</p>
        <div class="mm-sheet-columns mm-ranks">
          <Part title="Standing">
            {line("name", who.name)}
            {story && line("role", story.role)}
            {story && line("flaw", story.flaw)}
            <Stepper
              label="Bennies"
              {...CorrectCommandBounds.to}
              value={who.bennies}
              onChange={correct("bennies")}
            />
            {!story && (
              <Stepper
                label="All-round skill"
                {...CorrectCommandBounds.to}
                max={MAX_RANK}
                value={who.rank_otherwise}
                onChange={correct("bonus")}
              />
            )}
            <Choices
              label="Condition"
              options={labelled(CONDITIONS, CONDITION_NAMES)}
              value={who.condition}
              onChange={(condition) => table.send({ type: "set_condition", actor, condition })}
            />
          </Part>
          <Part title="Wounds">
            <div class="row tight">
              {who.wounds.map(({ id, level }, at) => (
                <Chip key={id} tone="bad" onRemove={() => setWounds(levels.toSpliced(at, 1))}>
                  {`Level ${level} wound`}
                </Chip>
              ))}
              {WOUND_LEVELS.map((level) => (
                <Button
                  key={level}
                  size="small"
                  icon={Plus}
                  onClick={() => setWounds([...levels, level])}
                >
                  Level {level}
                </Button>
              ))}
            </div>
          </Part>
          <Part title="Skills" action={reword("skill", "")}>
            {who.skills.map(({ name, rank, boosts }) => (
              <div key={name}>
                <div class="mm-line">
                  <Stepper
                    class="grow"
                    label={name}
                    {...CorrectCommandBounds.to}
                    max={MAX_RANK}
                    value={rank}
                    onChange={correct("rank", name)}
                  />
                  <Edit offer={reword("skill", name)} />
                </div>
                {boosts > 0 && (
                  <Stepper
                    label={`Boosts of ${name}`}
                    {...CorrectCommandBounds.to}
                    max={MAX_BOOSTS}
                    value={boosts}
                    onChange={correct("boosts", name)}
                  />
                )}
              </div>
            ))}
          </Part>
          <Part title="Special abilities" action={reword("ability", "")}>
            {who.abilities.map(({ name, uses, at_will }) => (
              <div key={name}>
                <div class="mm-line">
                  <Stepper
                    class="grow"
                    label={`Uses of ${name}`}
                    {...CorrectCommandBounds.to}
                    value={uses}
                    onChange={correct("uses", name)}
                  />
                  <Edit offer={reword("ability", name)} />
                </div>
                <Toggle
                  label={`${name} is at will`}
                  checked={at_will}
                  onChange={correct("at_will", name)}
                />
              </div>
            ))}
          </Part>
          {who.items.some(({ details }) => details.length) && (
            <Part title="Details used in this scene">
              {who.items
                .flatMap(({ details }) => details)
                .map(({ id, text, used }) => (
                  <Toggle key={id} label={text} checked={used} onChange={correct("used", id)} />
                ))}
            </Part>
          )}
          {who.goals.length > 0 && (
            <Part title="Goal bennies">
              {who.goals.map(({ id, text, bennies }) => (
                <div key={id} class="mm-line">
                  <Stepper
                    class="grow"
                    label={text}
                    {...CorrectCommandBounds.to}
                    max={MAX_GOAL_BENNIES}
                    value={bennies}
                    onChange={correct("goal_bennies", id)}
                  />
                  <Edit offer={reword("goal", text, id)} />
                </div>
              ))}
            </Part>
          )}
          {story && (
            <Part title="Life events" action={reword("event", "")}>
              {story.events.map((event) => line("event", event))}
            </Part>
          )}
        </div>
        {removing ? (
          <Button kind="danger" onClick={remove}>
            Yes, remove {who.name} for good
          </Button>
        ) : (
          <Button kind="quiet" icon={Trash2} onClick={() => setRemoving(true)}>
            Remove from the table
          </Button>
        )}
      </div>
    </Dialog>
  );
}
