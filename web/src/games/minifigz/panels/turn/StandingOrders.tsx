import { Choices } from "@shell";
import { choicesIn, isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import type { SideView } from "../../types.gen";

/** A side's standing orders, for a seat that may change them. */
export function StandingOrders({ side }: { side: number }) {
  const table = useBattle();
  if (!isOffered(table, "set_orders", side)) return null;
  return (
    <Choices
      label="Strike at enemies who run away"
      options={choicesIn<SideView["orders"]>(table.offer("set_orders"), "orders")}
      value={table.view.sides[side].orders}
      onChange={(orders) => table.send({ type: "set_orders", side, orders })}
    />
  );
}
