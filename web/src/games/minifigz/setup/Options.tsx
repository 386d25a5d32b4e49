/** The goal of the battle, and the rules that players may agree to vary. */

import { Choices, OfferButton, Toggle } from "@shell";
import { useBattle } from "../table";
import type { Rules } from "../types.gen";
import { Dial } from "./Dial";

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
  const bound = <Name extends keyof Rules>(name: Name) => ({
    disabled,
    value: rules[name],
    onChange: (value: Rules[Name]) => table.send({ type: "set_rules", [name]: value }),
  });
  const toggle = (name: "morale" | "real_dice", label: string, hint: string) => (
    <Toggle {...{ label, hint, disabled }} checked={rules[name]} onChange={bound(name).onChange} />
  );
  const flag = (label: string, axis: number, max: number) => (
    <Dial
      {...{ label, max }}
      min={0}
      value={field.flag[axis]}
      disabled={!table.can("place_flag")}
      onChange={(at) =>
        table.send({ type: "place_flag", to: axis ? [field.flag[0], at] : [at, field.flag[1]] })
      }
    />
  );
  const holding = rules.goal === "hold";
  const reach = { min: 0.25, max: 12, step: 0.25 };
  return (
    <div class="stack">
      {disabled && <p class="muted">The host sets these.</p>}
      <Choices label="Goal" options={GOALS} {...bound("goal")} />
      <div class="fz-fields">
        <Dial label="Turn limit (0: none)" min={0} max={999} {...bound("turn_limit")} />
        {holding && <Dial label="Turns to hold it" min={1} max={99} {...bound("hold_turns")} />}
        {holding && !floor && flag("Flag, from the left", 0, field.width)}
        {holding && !floor && flag("Flag, from the top", 1, field.depth)}
      </div>
      {floor && toggle("real_dice", "Real dice", "Tap in the faces that you roll.")}
      {toggle("morale", "Morale checks", "Losing a hero or a leader can put the rest to flight.")}
      <Choices label="Blocks that one hit can take" options={BLOCKS} {...bound("blocks")} />
      <Choices
        label="Shooting when both moved and engaged"
        options={POOR_AIM}
        {...bound("poor_aim")}
      />
      {!floor && (
        <>
          <Choices
            label="Who may make an opportunity attack"
            options={OPPORTUNITY}
            {...bound("opportunity")}
          />
          <div class="fz-fields">
            <Dial label="Reach" {...reach} {...bound("reach")} />
            <Dial label="Huge weapon reach" {...reach} {...bound("long_reach")} />
          </div>
        </>
      )}
      {floor && <OfferButton offer={table.offer("set_mode")} />}
    </div>
  );
}
