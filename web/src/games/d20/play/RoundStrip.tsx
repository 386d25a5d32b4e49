import { RuleLink, Tokens } from "@shell";
import { Flame } from "lucide-preact";
import { useD20 } from "../table";
import { computerFights } from "./computer/Commentary";
import { ComputerButton } from "./computer/Company";

const STEPS = { heroes: "Heroes", monsters: "Monsters", events: "Surprises" };

export function RoundStrip() {
  const { view } = useD20();
  const { fight, session, sessions, level, breathers_left, house, gm, computer, heroes } = view;
  const handsOver = (gm || computer.gm) && heroes.length > 0 && !computerFights(view);
  if (!fight)
    return (
      <div class="d20-strip">
        <h2>
          Session {session}
          {session <= sessions && ` of ${sessions}`}
        </h2>
        <span>Level {level}</span>
        <span class="row tight d20-breathers">
          <span aria-hidden="true">Rests left</span>
          <Tokens
            label="rests left"
            count={breathers_left}
            max={house.rest.breathers}
            tone="copper"
            size="small"
          >
            <Flame />
          </Tokens>
        </span>
        {handsOver && <ComputerButton />}
      </div>
    );
  return (
    <div class="d20-strip">
      <h2>
        Round {fight.round}
        {fight.name && <small> {fight.name}</small>}
      </h2>
      <ol class="d20-steps" key={fight.round} aria-label="The order of this round">
        {fight.steps.map((step) => (
          <li key={step} aria-current={step === fight.step ? "step" : undefined}>
            {STEPS[step]}
          </li>
        ))}
      </ol>
      <RuleLink rule="rounds" />
      {handsOver && <ComputerButton />}
    </div>
  );
}
