/** What can be chosen before the die falls. */

import {
  Button,
  Chip,
  Choices,
  RuleLink,
  Select,
  Stepper,
  signed,
  TextField,
  Toggle,
} from "@shell";
import { Star } from "lucide-preact";
import {
  AttackCommandBounds,
  BOOST,
  CheckCommandBounds,
  FISTS,
  MAX_BOOSTS,
  MEDIC,
  OpposeCommandBounds,
  USUAL_TARGET,
} from "../constants.gen";
import { PayFrom } from "../parts/pieces";
import { bennies, byName } from "../parts/words";
import { useMinimus } from "../table";
import type { Planning } from "./plan";
import { Targets } from "./Targets";

export function WeaponChoice({ actor, plan, set }: Planning) {
  const weapons = actor.items.filter(({ weapon }) => weapon !== null);
  if (!weapons.length) return null;
  return (
    <Choices
      label="With"
      options={[...byName(weapons), { value: FISTS, label: "Bare fists" }]}
      value={plan.weapon ?? actor.weapon}
      onChange={(weapon) => set({ weapon })}
    />
  );
}

export function SkillChoices({
  actor,
  plan,
  set,
  skillIsFixed,
}: Planning & { skillIsFixed: boolean }) {
  const { view, findActor, othersThan } = useMinimus();
  const others = othersThan(actor);
  const rival = findActor(plan.against);
  const setSkill = (skill: string) => set({ skill, patient: undefined });
  const patients = [actor, ...others].filter(({ treatable }) => treatable);
  const isMedic = plan.skill?.trim().toLowerCase() === MEDIC.toLowerCase();
  return (
    <>
      {!skillIsFixed && (
        <>
          {actor.skills.length > 0 && (
            <Choices
              label="Skill"
              options={actor.skills.map(({ name, bonus }) => ({
                value: name,
                label: `${name} ${signed(bonus)}`,
              }))}
              value={plan.skill}
              onChange={setSkill}
            />
          )}
          <TextField
            label="Any skill"
            {...CheckCommandBounds.skill}
            suggestions={view.lists.skills}
            value={plan.skill ?? ""}
            onValue={setSkill}
          />
        </>
      )}
      <Targets
        value={rival ? undefined : plan.target}
        onChange={(target) => set({ target, against: undefined })}
      />
      {others.length > 0 && !actor.hidden && (
        <div>
          <Chip
            selected={!!rival}
            onClick={() => set({ against: rival ? undefined : others[0].id })}
          >
            Someone resists
          </Chip>
        </div>
      )}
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
            {...OpposeCommandBounds.their_skill}
            suggestions={rival.skills.map(({ name }) => name)}
            value={plan.their_skill ?? ""}
            onValue={(their_skill) => set({ their_skill })}
          />
        </div>
      )}
      {!rival && isMedic && patients.length > 0 && (
        <Choices
          label="Heal a light (level 1) wound"
          options={[{ value: "", label: "No, just roll" }, ...byName(patients)]}
          value={plan.patient ?? ""}
          onChange={(id) => set({ patient: id || undefined })}
        />
      )}
    </>
  );
}

/** What bennies and abilities can do before the die falls. */
export function BennieChoices({ actor, plan, set, skill }: Planning & { skill?: string }) {
  const { table } = useMinimus();
  const boosts = actor.skills.find(({ name }) => name === skill)?.boosts ?? 0;
  const chosen = actor.abilities.find(({ name }) => name === plan.cancel_with);
  return (
    <>
      {(actor.penalty > 0 || plan.situation < 0 || chosen) && actor.abilities.length > 0 && (
        <Choices
          label="Ignore the penalty by using"
          options={[
            { value: "", label: "No ability" },
            ...actor.abilities.map(({ name, fee }) => ({
              value: name,
              label: fee ? `${name} (${bennies(fee)})` : name,
            })),
          ]}
          value={plan.cancel_with ?? ""}
          onChange={(name) => set({ cancel_with: name || undefined })}
        />
      )}
      {!!chosen?.fee && (
        <PayFrom actor={actor} value={plan.goals} onChange={(goals) => set({ goals })} />
      )}
      {skill?.trim() && table.can("boost", { actor: actor.id }) && boosts < MAX_BOOSTS && (
        <Button
          icon={Star}
          size="small"
          disabled={table.busy}
          onClick={() => table.send({ type: "boost", actor: actor.id, skill })}
        >
          Spend a bennie: +{BOOST} {skill} all scene
        </Button>
      )}
    </>
  );
}

/** What is seldom needed. */
export function RareChoices({ actor, plan, set }: Planning) {
  const { othersThan } = useMinimus();
  return (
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
          label="Bonus or penalty from the GM"
          signed
          {...CheckCommandBounds.situation}
          value={plan.situation}
          onChange={(situation) => set({ situation })}
        />
        {plan.attack ? (
          <TextField
            label="Attack with another skill"
            {...AttackCommandBounds.skill}
            suggestions={actor.skills.map(({ name }) => name)}
            value={plan.skill ?? ""}
            onValue={(skill) => set({ skill })}
          />
        ) : (
          !plan.against && (
            <Stepper
              label="Any target number"
              {...CheckCommandBounds.target}
              value={plan.target ?? USUAL_TARGET}
              onChange={(target) => set({ target })}
            />
          )
        )}
        {!actor.story && !plan.attack && !plan.against && (
          <Toggle
            label="In secret"
            checked={!!plan.secret || actor.hidden}
            onChange={(secret) => set({ secret })}
          />
        )}
        <RuleLink rule={plan.attack ? "combat" : "checks"}>How this roll works</RuleLink>
      </div>
    </details>
  );
}
