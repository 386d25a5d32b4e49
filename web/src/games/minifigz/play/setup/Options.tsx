/** The goal of the battle, and the rules that players may agree to vary. */

import { Choices, OfferButton, Toggle } from "@shell";
import { RulesBounds } from "../../constants.gen";
import type { Point } from "../../shared/geometry";
import { useBattle } from "../../table";
import type { Rules } from "../../types.gen";
import { DebouncedStepper } from "./DebouncedStepper";

const GOALS = [
  { value: "none", label: "Just fight" },
  { value: "last standing", label: "Last side standing" },
  { value: "hold", label: "Hold the flag" },
] as const;
const BLOCKS = [
  { value: "several", label: "Several" },
  { value: "one", label: "One" },
] as const;
const POOR_AIM = [
  { value: "once", label: "−2 once" },
  { value: "stacks", label: "−2 for each" },
] as const;
const OPPORTUNITY = [
  { value: "engaged", label: "A figure it fled from" },
  { value: "any", label: "Any figure" },
] as const;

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
      <Choices label="Goal" options={GOALS} {...propsFor("goal")} />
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
      {toggle("morale", "Morale checks", "Losing a hero or a leader can put the rest to flight.")}
      <Choices label="Blocks that one hit can take" options={BLOCKS} {...propsFor("blocks")} />
      <Choices
        label="Shooting when both moved and engaged"
        options={POOR_AIM}
        {...propsFor("poor_aim")}
      />
      {!floor && (
        <>
          <Choices
            label="Who may make an opportunity attack"
            options={OPPORTUNITY}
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
