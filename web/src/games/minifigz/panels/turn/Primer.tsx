/** What a newcomer needs before the first move: the goal, and how a turn goes. */

import { RuleLink } from "@shell";
import type { View } from "../../table";

export function Goal({ view: { rules } }: { view: View }) {
  const turns = rules.hold_turns > 1 ? `${rules.hold_turns} turns` : "a turn";
  return (
    <p class="fz-hint">
      {rules.goal === "hold"
        ? `End ${turns} as the only side at the flag.`
        : "Knock out every enemy figure."}{" "}
      <RuleLink rule="overview">How to play</RuleLink>
    </p>
  );
}

export function Primer({ view }: { view: View }) {
  return (
    <>
      <ol class="fz-primer">
        <li>
          <b>Initiative.</b> The high roll picks who goes first.
        </li>
        <li>
          <b>Moving.</b> Each side moves its whole army.
        </li>
        <li>
          <b>Attacking.</b> Sides act with two figures at a time. A penny marks those that have.
        </li>
      </ol>
      <Goal view={view} />
    </>
  );
}
