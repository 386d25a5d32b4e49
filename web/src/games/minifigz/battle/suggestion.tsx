/** What the computer would do in a player's place, laid on the field as if they had planned it. */

import { Button, IconButton, messageOf, toast } from "@shell";
import { Lightbulb } from "lucide-preact";
import { useState } from "preact/hooks";
import { Kill } from "../attack/Odds";
import { useBattle } from "../table";
import { Card } from "../turn/Card";
import type { Command } from "../types.gen";
import { NO_PLAN, type Orders, type Plan } from "./orders";

type Shown = { revision: number; plan: Plan; command: Command; reason: string };

function planFor(command: Command): Plan {
  if (command.type === "move") {
    const { figure, to, via = [], group = [], take, ram = true } = command;
    return { figure, via, group, ram, to: to ?? undefined, take: take ?? undefined, held: true };
  }
  if (command.type === "attack") {
    const { attackers, target } = command;
    return { ...NO_PLAN, figure: attackers[0].figure, target: target ?? undefined, attackers };
  }
  return { ...NO_PLAN, figure: "figure" in command ? command.figure : undefined };
}

/** The card stays for as long as neither the battle nor the plan changes. */
export function useSuggestion(orders: Orders) {
  const table = useBattle();
  const [shown, setShown] = useState<Shown>();
  const [thinking, setThinking] = useState(false);

  async function ask() {
    setThinking(true);
    try {
      const { command, reason } = await table.tool("suggest", {});
      const plan = planFor(command);
      orders.setPlan(plan);
      setShown({ revision: table.revision, plan, command, reason });
    } catch (error) {
      toast(messageOf(error), "bad");
    }
    setThinking(false);
  }

  const odds = orders.aim.data?.targets[0]?.attack?.odds;
  const asking = { icon: Lightbulb, disabled: thinking, onClick: ask };
  const bulb = <IconButton {...asking} size="small" label="Suggest a move" />;
  const button = (
    <Button {...asking} class="fz-minor" title="Suggest a move">
      <span>Suggest a move</span>
    </Button>
  );
  const card = shown?.revision === table.revision && shown.plan === orders.plan && (
    <Card
      lead={<Lightbulb aria-hidden="true" />}
      title="A suggestion"
      actions={
        <>
          <Button onClick={() => orders.select()}>No, thanks</Button>
          <Button kind="primary" disabled={table.busy} onClick={() => orders.send(shown.command)}>
            Do it
          </Button>
        </>
      }
    >
      <p role="status">{shown.reason}</p>
      {orders.routes[0] && <p class="fz-hint">{orders.routes[0].note}</p>}
      {odds && <Kill odds={odds} />}
    </Card>
  );
  return { bulb, button, card };
}
