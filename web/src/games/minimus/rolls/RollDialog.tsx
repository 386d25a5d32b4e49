/** Setting up a check, an opposed roll or an attack, with its exact odds. */

import {
  Button,
  counted,
  Dialog,
  Modifiers,
  Notice,
  OddsMeter,
  percent,
  SeenBy,
  signed,
  toast,
  usePreview,
} from "@shell";
import { Dices } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DetailPicker } from "../parts/pieces";
import { describeCall } from "../parts/words";
import { useMinimus } from "../table";
import type { RollPreview } from "../types.gen";
import { BennieChoices, RareChoices, SkillChoices, WeaponChoice } from "./choices";
import { Outcomes } from "./Outcomes";
import { commandFor, type Intent, newPlan, type Plan } from "./plan";

export function RollDialog({ intent, onClose }: { intent: Intent; onClose: () => void }) {
  const { table, view, findActor, nameOf } = useMinimus();
  // With no target chosen, the server uses the one that the GM called for.
  const [plan, setPlan] = useState<Plan>(newPlan(intent));
  const set = (change: Partial<Plan>) => setPlan((old) => ({ ...old, ...change }));
  const actor = findActor(plan.actor);
  const command = actor ? commandFor(actor, plan) : null;
  const { data: odds, error } = usePreview(table, command);
  const someoneLeft = useDepartures([plan.actor, plan.attack, plan.against, plan.patient], onClose);
  if (!actor || someoneLeft) return null;
  const send = async (fail?: boolean) => {
    if (!command) return;
    const sent = table.send(command.type === "check" ? { ...command, fail } : command);
    if (!table.online || (await sent)) onClose();
  };
  const target = plan.target ?? odds?.target ?? undefined;
  const planning = { actor, plan: { ...plan, target }, set };
  const secret = command?.type === "check" && (command.secret || actor.hidden);
  const cannotRoll = !command || table.busy;
  const weapon = actor.items.find(({ id }) => id === (plan.weapon ?? actor.weapon));
  const call = view.calls.find(({ character }) => character === actor.id);
  let offline = "You are offline, so there are no odds. The roll is made once you are back.";
  if (call) offline += ` ${describeCall(call)}`;
  if (table.busy) offline = "You are offline. You can roll once what you did before has arrived.";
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
          {odds && <OddsMeter chance={odds.chance} label={oddsLabel(planning.plan)} />}
          {command?.type === "check" && (
            <Button kind="quiet" disabled={cannotRoll} onClick={() => send(true)}>
              Fail on purpose
            </Button>
          )}
          <Button
            kind="primary"
            size="large"
            icon={Dices}
            autofocus={!!(intent.skill || intent.attack)}
            disabled={cannotRoll}
            onClick={() => send()}
          >
            Roll{odds && ` ${signed(odds.bonus)}`}
          </Button>
          {!actor.story && (
            <div class="row tight mm-roll-seen">
              <SeenBy who={secret ? "you" : "everyone"} />
              {plan.attack && actor.hidden && <small>It reveals {actor.name}.</small>}
            </div>
          )}
        </div>
      }
    >
      <div class="stack mm-planning">
        {!table.online && <Notice>{offline}</Notice>}
        {plan.attack ? (
          <WeaponChoice {...planning} />
        ) : (
          <SkillChoices {...planning} skillIsFixed={!!intent.skill} />
        )}
        <DetailPicker actor={actor} value={plan.details} onChange={(details) => set({ details })} />
        <BennieChoices {...planning} skill={plan.skill || weapon?.skill} />
        {error && table.online && !table.busy && <Notice tone="warn">{error}</Notice>}
        {odds && <Odds odds={odds} other={nameOf(plan.attack ?? plan.against)} />}
        <RareChoices {...planning} />
      </div>
    </Dialog>
  );
}

/** Calls the roll off, and says why, once anyone in it is hidden or sent away. */
function useDepartures(ids: (string | undefined)[], onClose: () => void): boolean {
  const { findActor } = useMinimus();
  const lastKnown = useRef(new Map<string, string>());
  for (const who of ids.map(findActor)) if (who) lastKnown.current.set(who.id, who.name);
  const gone = ids.find((id) => id && !findActor(id));
  useEffect(() => {
    if (!gone) return;
    toast(`${lastKnown.current.get(gone)} is no longer here, so the roll is off.`);
    onClose();
  }, [gone]);
  return !!gone;
}

function oddsLabel({ attack, against, target }: Plan): string {
  if (attack) return "To hit";
  return against ? "To win" : `To reach ${target}`;
}

function Odds({ odds, other }: { odds: RollPreview; other: string }) {
  const rerolls = odds.with_rerolls.map(
    (chance, index) => `${percent(chance)} with ${counted(index + 1, "reroll")}`,
  );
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
        {odds.notes.join(" ")} {rerolls.length > 0 && `Your chance is ${rerolls.join(", ")}.`}
      </p>
    </div>
  );
}
