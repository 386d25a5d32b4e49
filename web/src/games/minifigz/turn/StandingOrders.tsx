import { Choices } from "@shell";
import { useBattle } from "../table";

const ORDERS = [
  { value: "ask", label: "Ask" },
  { value: "always", label: "Always" },
  { value: "never", label: "Never" },
] as const;

export function StandingOrders({ side }: { side: number }) {
  const table = useBattle();
  return (
    <Choices
      label="Opportunity attacks"
      options={ORDERS}
      value={table.view.sides[side].orders}
      onChange={(orders) => table.send({ type: "set_orders", side, orders })}
    />
  );
}
