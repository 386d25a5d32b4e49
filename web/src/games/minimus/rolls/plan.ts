/** A roll while it is being set up. */

import { stillUsable } from "../parts/details";
import type { ActorView, AttackCommand, CheckCommand, OpposeCommand } from "../types.gen";

/** What a tap asked for. With `attack`, the id of its target. */
export type Intent = { actor: string; skill?: string; attack?: string; patient?: string };
export type Plan = Intent & {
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
export type Planning = { actor: ActorView; plan: Plan; set: (change: Partial<Plan>) => void };

export const newPlan = (intent: Intent): Plan => ({
  ...intent,
  details: [],
  goals: [],
  situation: 0,
});

/** The command that makes the roll, or null while it lacks a skill. */
export function commandFor(
  actor: Pick<ActorView, "id" | "usable">,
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
