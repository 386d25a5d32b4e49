/** What the computer would do in a player's place, laid on the field as if they had planned it. */

import { Button, IconButton, messageOf, toast } from "@shell";
import { Lightbulb } from "lucide-preact";
import { useState } from "preact/hooks";
import { Kill } from "../../panels/attack/Odds";
import { Card } from "../../shared/Card";
import { useBattle } from "../../table";
import type { Command } from "../../types.gen";
import { type Plan, planFor } from "./orders/plan";
import type { LiveOrders } from "./orders/useOrders";

type Shown = { revision: number; plan: Plan; command: Command; reason: string };

/**
 * The buttons that ask for a suggestion, and its card, which stays for as long as neither the
 * battle nor the plan changes.
 */
export function useSuggestion(orders: LiveOrders) {
  const table = useBattle();
  const [shown, setShown] = useState<Shown>();
  const [thinking, setThinking] = useState(false);

  async function suggest() {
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
  const asking = { icon: Lightbulb, disabled: thinking, onClick: suggest };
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
