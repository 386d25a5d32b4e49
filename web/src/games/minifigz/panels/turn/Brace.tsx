import { OfferButton, RuleLink } from "@shell";
import { Card } from "../../shared/Card";
import { fullName, useBattle } from "../../table";
import type { StepView } from "../../types.gen";
import { Face, stateOf } from "../figure/Face";
import { SpendPower } from "../figure/Powers";
import { Waiting } from "./Waiting";

/** An attack is held while its target decides on a disposable power. */
export function Brace({ step }: { step: StepView }) {
  const table = useBattle();
  const { view } = table;
  const figure = view.figures[step.figure];
  if (!table.offer("take_attack")) return <Waiting />;
  return (
    <Card
      class="is-urgent"
      lead={<Face view={view} figure={figure} />}
      title={
        <>
          {figure.name} is {step.ram ? "about to be rammed" : "under attack"}
          <RuleLink rule="powers" />
          <small>{stateOf(view, figure).join(" · ")}</small>
        </>
      }
      actions={<OfferButton offer={table.offer("take_attack")} kind="primary" />}
    >
      <SpendPower figure={figure} stats={[step.ram ? "move" : "defense", "armor"]} />
      <p>
        {step.attackers.map((id) => fullName(view, id)).join(" and ")} will strike when you are
        ready. {step.ram && "Move helps it to dodge."}
      </p>
    </Card>
  );
}
