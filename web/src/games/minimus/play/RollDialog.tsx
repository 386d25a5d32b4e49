/** Setting up a check, an opposed roll or an attack, with its exact odds. */

import {
  Button,
  Choices,
  Dialog,
  Modifiers,
  Notice,
  OddsMeter,
  percent,
  RuleLink,
  Select,
  Stepper,
  signed,
  TextField,
  Toggle,
  usePreview,
} from "@shell";
import { Dices, Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { Outcomes } from "../Outcomes";
import { DetailPicker, PayFrom, stillUsable } from "../pieces";
import { byName, NAME, useMinimus } from "../table";
import type {
  ActorView,
  AttackCommand,
  CheckCommand,
  OpposeCommand,
  RollPreview,
} from "../types.gen";

/** What a tap asked for. With `attack`, the id of its target. */
export type Intent = { actor: string; skill?: string; attack?: string; patient?: string };
type Plan = Intent & {
  target?: number;
  against?: string;
  their_skill?: string;
  weapon?: string;
  details: string[];
  goals: string[];
  situation: number;
  cancel_with?: string;
  secret?: boolean;
};
type Planning = { actor: ActorView; plan: Plan; set: (change: Partial<Plan>) => void };

function commandFor(
  actor: ActorView,
  plan: Plan,
): AttackCommand | OpposeCommand | CheckCommand | null {
  const { goals, situation, cancel_with, attack, against, weapon, target, patient, secret } = plan;
  const shared = {
    actor: actor.id,
    details: stillUsable(actor, plan.details),
    goals,
    situation,
    cancel_with,
  };
  const skill = plan.skill?.trim();
  if (attack)
    return { type: "attack", target: attack, weapon, skill: skill || undefined, ...shared };
  if (!skill) return null;
  if (against)
    return {
      type: "oppose",
      skill,
      against,
      their_skill: plan.their_skill?.trim() || undefined,
      ...shared,
    };
  return { type: "check", skill, target, patient, secret, ...shared };
}

export function RollDialog({ intent, onClose }: { intent: Intent; onClose: () => void }) {
  const { table, view, actor: find, nameOf, othersThan } = useMinimus();
  const called = view.calls.find(
    ({ character, skill }) => character === intent.actor && [intent.skill, ""].includes(skill),
  );
  const [plan, setPlan] = useState<Plan>({
    ...intent,
    target: called?.target ?? 12,
    details: [],
    goals: [],
    situation: 0,
  });
  const set = (change: Partial<Plan>) => setPlan((old) => ({ ...old, ...change }));
  const actor = find(plan.actor);
  const command = actor ? commandFor(actor, plan) : null;
  const { data: odds, error } = usePreview(table, command);
  if (!actor) return null;
  const send = async (fail?: boolean) => {
    if (!command) return;
    if (await table.send(command.type === "check" ? { ...command, fail } : command)) onClose();
  };
  const planning = { actor, plan, set };
  const waiting = !command || table.busy;
  const aim = plan.attack ? "To hit" : plan.against ? "To win" : `To reach ${plan.target}`;
  return (
    <Dialog
      title={
        plan.attack
          ? `${actor.name} attacks ${nameOf(plan.attack)}`
          : `${actor.name} rolls ${intent.skill ?? ""}`
      }
      onClose={onClose}
      footer={
        <div class="mm-roll-foot">
          {odds && <OddsMeter chance={odds.chance} label={aim} />}
          {command?.type === "check" && (
            <Button kind="quiet" disabled={waiting} onClick={() => send(true)}>
              Choose to fail
            </Button>
          )}
          <Button
            kind="primary"
            size="large"
            icon={Dices}
            autofocus={!!(intent.skill || intent.attack)}
            disabled={waiting}
            onClick={() => send()}
          >
            Roll{odds && ` ${signed(odds.bonus)}`}
          </Button>
        </div>
      }
    >
      <div class="stack mm-planning">
        {plan.attack ? <Aim {...planning} /> : <Task {...planning} fixed={!!intent.skill} />}
        <DetailPicker actor={actor} value={plan.details} onChange={(details) => set({ details })} />
        <Edges
          {...planning}
          skill={
            plan.skill || actor.items.find(({ id }) => id === (plan.weapon ?? actor.weapon))?.skill
          }
        />
        {error && table.online && !table.busy && <Notice tone="warn">{error}</Notice>}
        {odds && <Odds odds={odds} other={nameOf(plan.attack ?? plan.against)} />}
        <details class="mm-fold">
          <summary>More</summary>
          <div class="stack">
            {plan.attack && (
              <Select
                label="Target"
                options={byName(othersThan(actor))}
                value={plan.attack}
                onChange={(attack) => set({ attack })}
              />
            )}
            <Stepper
              label="Situation, as the GM rules"
              signed
              min={-20}
              max={20}
              value={plan.situation}
              onChange={(situation) => set({ situation })}
            />
            {plan.attack ? (
              <TextField
                label="Attack with another skill"
                maxLength={NAME}
                suggestions={actor.skills.map(({ name }) => name)}
                value={plan.skill ?? ""}
                onValue={(skill) => set({ skill })}
              />
            ) : (
              !plan.against && (
                <Stepper
                  label="Any target number"
                  min={-999}
                  max={999}
                  value={plan.target ?? 12}
                  onChange={(target) => set({ target })}
                />
              )
            )}
            {!actor.story && command?.type === "check" && (
              <Toggle
                label="In secret"
                checked={!!plan.secret || actor.hidden}
                onChange={(secret) => set({ secret })}
              />
            )}
            <RuleLink rule={plan.attack ? "combat" : "checks"}>How this roll works</RuleLink>
          </div>
        </details>
      </div>
    </Dialog>
  );
}

function Aim({ actor, plan, set }: Planning) {
  const weapons = actor.items.filter(({ weapon }) => weapon !== null);
  if (!weapons.length) return null;
  return (
    <Choices
      label="With"
      options={[...byName(weapons), { value: "fists", label: "Bare fists" }]}
      value={plan.weapon ?? actor.weapon}
      onChange={(weapon) => set({ weapon })}
    />
  );
}

function Task({ actor, plan, set, fixed }: Planning & { fixed: boolean }) {
  const { view, actor: find, othersThan } = useMinimus();
  const others = othersThan(actor);
  const rival = find(plan.against);
  const cut = [actor, ...others].filter(({ wounds }) => wounds.some(({ level }) => level === 1));
  const targets = view.lists.targets.map(({ number, name }) => ({
    value: number,
    label: `${number} ${name}`,
  }));
  const opposed = others.length && !actor.hidden ? [{ value: "someone", label: "Someone…" }] : [];
  return (
    <>
      {!fixed && (
        <>
          {actor.skills.length > 0 && (
            <Choices
              label="Skill"
              options={actor.skills.map(({ name, bonus }) => ({
                value: name,
                label: `${name} ${signed(bonus)}`,
              }))}
              value={plan.skill}
              onChange={(skill) => set({ skill })}
            />
          )}
          <TextField
            label="Any skill"
            maxLength={NAME}
            suggestions={view.lists.skills}
            value={plan.skill ?? ""}
            onValue={(skill) => set({ skill })}
          />
        </>
      )}
      <Choices<number | string>
        label="Against"
        options={[...targets, ...opposed]}
        value={rival ? "someone" : plan.target}
        onChange={(to) =>
          set(
            typeof to === "number" ? { target: to, against: undefined } : { against: others[0].id },
          )
        }
      />
      {rival && (
        <div class="grid mm-pair">
          <Select
            label="Who"
            options={byName(others)}
            value={rival.id}
            onChange={(against) => set({ against })}
          />
          <TextField
            label="Their skill"
            placeholder={plan.skill}
            maxLength={NAME}
            suggestions={rival.skills.map(({ name }) => name)}
            value={plan.their_skill ?? ""}
            onValue={(their_skill) => set({ their_skill })}
          />
        </div>
      )}
      {!rival && plan.skill?.trim().toLowerCase() === "medic" && cut.length > 0 && (
        <Choices
          label="To heal a level 1 wound of"
          options={[{ value: "", label: "Nobody" }, ...byName(cut)]}
          value={plan.patient ?? ""}
          onChange={(id) => set({ patient: id || undefined })}
        />
      )}
    </>
  );
}

/** What bennies and abilities can do before the die falls. */
function Edges({ actor, plan, set, skill }: Planning & { skill?: string }) {
  const { table, view } = useMinimus();
  const boosts = actor.skills.find(({ name }) => name === skill)?.boosts ?? 0;
  const chosen = actor.abilities.find(({ name }) => name === plan.cancel_with);
  return (
    <>
      {(actor.penalty > 0 || plan.situation < 0 || chosen) && actor.abilities.length > 0 && (
        <Choices
          label="Cancel the penalty with"
          options={[
            { value: "", label: "Nothing" },
            ...actor.abilities.map(({ name, fee }) => ({
              value: name,
              label: fee ? `${name} (1 bennie)` : name,
            })),
          ]}
          value={plan.cancel_with ?? ""}
          onChange={(name) => set({ cancel_with: name || undefined })}
        />
      )}
      {!!chosen?.fee && (
        <PayFrom actor={actor} value={plan.goals} onChange={(goals) => set({ goals })} />
      )}
      {skill?.trim() && view.scene && actor.bennies > 0 && boosts < 2 && (
        <Button
          icon={Star}
          size="small"
          disabled={table.busy}
          onClick={() => table.send({ type: "boost", actor: actor.id, skill })}
        >
          Spend a bennie: +2 {skill} all scene
        </Button>
      )}
    </>
  );
}

function Odds({ odds, other }: { odds: RollPreview; other: string }) {
  const rerolls = odds.with_rerolls.map((chance, index) => `${percent(chance)} with ${index + 1}`);
  return (
    <div class="mm-odds">
      <Modifiers modifiers={odds.modifiers} />
      {odds.their_bonus !== null && (
        <div class="row tight">
          <span class="small">against {other}:</span>
          <Modifiers modifiers={odds.their_modifiers} />
        </div>
      )}
      {odds.outcomes.length > 0 && <Outcomes outcomes={odds.outcomes} />}
      <p class="muted small">
        {odds.notes.join(" ")} {rerolls.length > 0 && `Rerolls make it ${rerolls.join(", ")}.`}
      </p>
    </div>
  );
}
