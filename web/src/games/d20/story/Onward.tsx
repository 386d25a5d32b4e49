import { Button, OfferButton } from "@shell";
import { ArrowDown, ChevronsRight } from "lucide-preact";
import { type T, useD20 } from "../table";
import type { Reading } from "./useReading";

const BIG = { size: "large", class: "d20-cue" } as const;

/** Whether this player must read further to act. A human GM reads aloud what comes before a roll. */
export function mustTurn(table: T, { hasMore }: Reading): boolean {
  const { gm, computer } = table.view;
  const isAsked = table.can("read_on") || table.can("vote") || table.can("answer_question");
  return hasMore && !gm && (isAsked || (computer.gm && table.waitedFor));
}

/** A player's way on. While the page runs below the screen, it turns the page instead. */
export function Onward({ reading }: { reading: Reading }) {
  const table = useD20();
  if (mustTurn(table, reading))
    return (
      <Button {...BIG} icon={ArrowDown} data-repeatable onClick={reading.turn}>
        More
      </Button>
    );
  const offer = table.offer("read_on");
  if (!offer) return <OfferButton offer={table.offer("decide_now")} kind="quiet" size="small" />;
  // Friends often tap together. The later tap is refused, but got what it asked for.
  const readOn = () => table.attempt({ type: "read_on" });
  return (
    <Button
      {...BIG}
      kind="primary"
      icon={ChevronsRight}
      data-meaning={JSON.stringify(offer.command)}
      onClick={readOn}
    >
      {offer.label}
    </Button>
  );
}
