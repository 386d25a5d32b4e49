/** The goal of the battle, and the rules that players may agree to vary. */

import { Choices, OfferButton, Toggle } from "@shell";
import {
  BLOCK_RULES,
  GOALS,
  OPPORTUNITY_RULES,
  POOR_AIM_RULES,
  RulesBounds,
} from "../../constants.gen";
import type { Point } from "../../shared/geometry";
import { labelled } from "../../shared/words";
import { useBattle } from "../../table";
import type { Rules } from "../../types.gen";
import { DebouncedStepper } from "./DebouncedStepper";

const CHOICES = {
  goal: labelled(GOALS, {
    none: "Just fight",
    "last standing": "Last side standing",
    hold: "Hold the flag",
  }),
  blocks: labelled(BLOCK_RULES, { several: "Several", one: "One" }),
  poorAim: labelled(POOR_AIM_RULES, { once: "−2 once", stacks: "−2 for each" }),
  opportunity: labelled(OPPORTUNITY_RULES, { engaged: "A figure it fled from", any: "Any figure" }),
};

export function Options() {
  const table = useBattle();
  const { rules, floor, field } = table.view;
  const disabled = !table.can("set_rules");
  const propsFor = <Name extends keyof Rules>(name: Name) => ({
    disabled,
    value: rules[name],
    onChange: (value: Rules[Name]) => table.send({ type: "set_rules", [name]: value }),
  });
  const toggle = (name: "morale" | "real_dice", label: string, hint: string) => (
    <Toggle
      {...{ label, hint, disabled }}
      checked={rules[name]}
      onChange={propsFor(name).onChange}
    />
  );
  const [flagX, flagY] = field.flag;
  const flag = (label: string, value: number, max: number, to: (value: number) => Point) => (
    <DebouncedStepper
      {...{ label, value, max }}
      min={0}
      disabled={!table.can("place_flag")}
      onChange={(changed) => table.send({ type: "place_flag", to: to(changed) })}
    />
  );
  const holding = rules.goal === "hold";
  return (
    <div class="stack">
      {disabled && <p class="muted">The host sets these.</p>}
      <Choices label="Goal" options={CHOICES.goal} {...propsFor("goal")} />
      <div class="fz-fields">
        <DebouncedStepper
          label="Turn limit (0: none)"
          {...RulesBounds.turn_limit}
          {...propsFor("turn_limit")}
        />
        {holding && (
          <DebouncedStepper
            label="Turns to hold it"
            {...RulesBounds.hold_turns}
            {...propsFor("hold_turns")}
          />
        )}
        {holding && !floor && flag("Flag, from the left", flagX, field.width, (x) => [x, flagY])}
        {holding && !floor && flag("Flag, from the top", flagY, field.depth, (y) => [flagX, y])}
      </div>
      {floor && toggle("real_dice", "Real dice", "Tap in the faces that you roll.")}
      {toggle(
        "morale",
        "Figures can panic",
        "Losing a hero or a leader can put the rest to flight.",
      )}
      <Choices
        label="Blocks (lives) that one hit can take"
        options={CHOICES.blocks}
        {...propsFor("blocks")}
      />
      <Choices
        label="Shooting after moving, and next to an enemy too"
        options={CHOICES.poorAim}
        {...propsFor("poor_aim")}
      />
      {!floor && (
        <>
          <Choices
            label="Who may strike an enemy that runs away"
            options={CHOICES.opportunity}
            {...propsFor("opportunity")}
          />
          <div class="fz-fields">
            <DebouncedStepper
              label="Reach"
              step={0.25}
              {...RulesBounds.reach}
              {...propsFor("reach")}
            />
            <DebouncedStepper
              label="Huge weapon reach"
              step={0.25}
              {...RulesBounds.long_reach}
              {...propsFor("long_reach")}
            />
          </div>
        </>
      )}
      {floor && <OfferButton offer={table.offer("set_mode")} />}
    </div>
  );
}
