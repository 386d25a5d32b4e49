/** How this battle is won. */

import { RuleLink } from "@shell";
import type { View } from "../../table";

export function goalOf({ rules }: View): string {
  if (rules.goal !== "hold") return "Knock out every enemy figure.";
  const turns = rules.hold_turns > 1 ? `${rules.hold_turns} turns` : "a turn";
  return `End ${turns} as the only side at the flag.`;
}

export function Goal({ view }: { view: View }) {
  return (
    <p class="fz-hint fz-goal">
      {goalOf(view)} <RuleLink rule="overview">How to play</RuleLink>
    </p>
  );
}
