import { cx, Die, RuleLink, Tokens } from "@shell";
import { Flame } from "lucide-preact";
import { capital, useD20 } from "../table";
import type { Result } from "../types.gen";

export function RoundStrip() {
  const { fight, session, sessions, level, breathers_left, house } = useD20().view;
  if (!fight)
    return (
      <div class="d20-strip">
        <h2>
          Session {session}
          {session <= sessions && ` of ${sessions}`}
        </h2>
        <span>Level {level}</span>
        <span class="row tight d20-breathers">
          <span aria-hidden="true">Breathers</span>
          <Tokens
            label="breathers"
            count={breathers_left}
            max={house.rest.breathers}
            tone="copper"
            size="small"
          >
            <Flame />
          </Tokens>
        </span>
      </div>
    );
  const steps = [fight.first, fight.first === "heroes" ? "monsters" : "heroes", "events"];
  return (
    <div class="d20-strip">
      <h2>
        Round {fight.round}
        {fight.name && <small> {fight.name}</small>}
      </h2>
      <ol class="d20-steps" key={fight.round} aria-label="The order of this round">
        {steps.map((step) => (
          <li key={step} aria-current={step === fight.step ? "step" : undefined}>
            {capital(step)}
          </li>
        ))}
      </ol>
      <RuleLink rule="rounds" />
    </div>
  );
}

/** The last d20, for everyone to see, until a round, a fight or a session begins or ends. */
export function Latest() {
  const { lines } = useD20();
  const line = lines.findLast(
    ({ struck, kind = "", secret }) =>
      !struck && !secret && /^(attack|defense|recovery|check|event|fight|session)$/.test(kind),
  );
  if (line?.kind === "event") return <p class="d20-latest display">{line.text}</p>;
  const result = line?.data as Result | undefined;
  if (!result) return null;
  return (
    <p class={cx("d20-latest", result.success ? "is-good" : "is-bad")} key={line?.revision}>
      <Die sides={20} face={result.face} tone={result.success ? "good" : "bad"} rolling />
      <span>
        <b class="display">{capital(result.outcome)}</b>
        <small>
          {result.what}: {result.total} against {result.target}
        </small>
      </span>
    </p>
  );
}
