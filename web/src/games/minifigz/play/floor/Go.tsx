/** A side's go on the floor, while no figure is picked. */

import { Button, OfferButton } from "@shell";
import { Backpack, Check } from "lucide-preact";
import { Card } from "../../shared/Card";
import { useBattle } from "../../table";
import type { FigureView } from "../../types.gen";
import { Reports } from "./FloorFigure";
import { LastResult } from "./LastResult";

type MovingProps = {
  stayed: number[];
  /** The figure tapped last, which may have more to report than a move. */
  tapped?: FigureView;
  onOpen(figure: FigureView): void;
  /** That tap was to ask something else, and did not mean that the figure stays. */
  onOtherwise(): void;
};

export function Moving({ stayed, tapped, onOpen, onOtherwise }: MovingProps) {
  const table = useBattle();
  const side = table.view.active ?? 0;
  const { name, army_name } = table.view.sides[side];
  const done = () => table.send({ type: "report_moves", side, stayed });
  return (
    <Card
      side={side}
      title={`${name} moves`}
      rule="moving"
      actions={
        <>
          {army_name && <OfferButton offer={table.offer("end_phase")}>All stay still</OfferButton>}
          <Button kind="primary" icon={Check} disabled={!table.can("report_moves")} onClick={done}>
            Done moving
          </Button>
        </>
      }
    >
      <LastResult />
      {army_name && (
        <p class="fz-hint">
          Move the toys, and tap any that <b>stay still</b>. If one runs from an enemy, tap that
          enemy and then the runner.
        </p>
      )}
      {tapped && (
        <div class="row tight" onClickCapture={onOtherwise}>
          <Button size="small" icon={Backpack} onClick={() => onOpen(tapped)}>
            {tapped.name}
          </Button>
          <Reports figure={tapped} />
        </div>
      )}
    </Card>
  );
}

/** `brief` leaves room for the quick attack. */
export function Acting({ brief }: { brief?: boolean }) {
  const table = useBattle();
  const { picks, active, sides, figures } = table.view;
  const { name, army_name } = sides[active ?? 0];
  return (
    <Card
      side={active ?? 0}
      title={`${name} acts with ${picks > 1 ? "two figures" : "one more figure"}`}
      rule="actions"
      actions={
        <>
          <OfferButton offer={table.offer("end_phase")}>
            {army_name ? "The rest do nothing" : "All have acted"}
          </OfferButton>
          <OfferButton offer={table.offer("end_go")} kind="primary" icon={Check} />
        </>
      }
    >
      {!brief && (
        <>
          <LastResult />
          <p class="fz-hint">
            {army_name
              ? "Tap the figure that acts, then its target."
              : figures.length
                ? "Tap the figure that it attacks."
                : "Play it out on the floor. The quick attack says what to roll."}
          </p>
        </>
      )}
    </Card>
  );
}
