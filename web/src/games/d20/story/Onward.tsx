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
  return (
    <>
      <OfferButton {...BIG} offer={table.offer("read_on")} kind="primary" icon={ChevronsRight} />
      <OfferButton offer={table.offer("decide_now")} class="d20-cue" />
    </>
  );
}
