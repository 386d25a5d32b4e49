/** Catching up with the floor, when play has run ahead of the tablet. */

import { Button, OfferButton } from "@shell";
import { SideBadge } from "../../art";
import { Card } from "../../shared/Card";
import { choicesIn } from "../../shared/offers";
import { useBattle } from "../../table";
import type { CorrectCommand, FigureView, SkipToCommand } from "../../types.gen";

export function Marks({ figure }: { figure: FigureView }) {
  const table = useBattle();
  const { id, name, blocks, penny } = figure;
  const correct = (change: Partial<CorrectCommand>) => () =>
    table.send({ ...change, type: "correct", figure: id });
  if (!blocks)
    return (
      <div class="fz-marks">
        <Button aria-label={`${name} stands up`} onClick={correct({ stand_up: true })}>
          Stands up
        </Button>
      </div>
    );
  const loss = blocks > 1 ? "−1 block" : "Down";
  return (
    <div class="fz-marks">
      <Button
        aria-label={`${name}: Acted`}
        aria-pressed={!!penny}
        onClick={correct({ penny: !penny })}
      >
        Acted
      </Button>
      <Button
        aria-label={`${name}: ${loss}`}
        data-repeatable={blocks > 1 || undefined}
        onClick={correct({ lose_block: true })}
      >
        {loss}
      </Button>
    </div>
  );
}

export function CatchUp({ onDone }: { onDone: () => void }) {
  const table = useBattle();
  const { view } = table;
  const skip = (to: Omit<SkipToCommand, "type">) => async () =>
    (await table.send({ type: "skip_to", ...to })) && onDone();
  return (
    <Card
      title={
        <>
          Catch up with the floor
          <small>Mark who has acted and who is down, or skip ahead.</small>
        </>
      }
      actions={
        <Button kind="primary" onClick={onDone}>
          Caught up
        </Button>
      }
    >
      {table.can("skip_to") && (
        <div class="row tight">
          <Button onClick={skip({ phase: "initiative", turn: view.turn + 1 })}>
            Turn {view.turn + 1}
          </Button>
          {(["move", "attack"] as const).flatMap((phase) =>
            choicesIn<number>(table.offer("skip_to"), "side").map(({ value: side, label }) => (
              <Button
                key={phase + label}
                aria-label={`${label} to ${phase}`}
                onClick={skip({ phase, side })}
              >
                <SideBadge side={side} /> to {phase}
              </Button>
            )),
          )}
        </div>
      )}
      <div class="row tight">
        <OfferButton offer={table.offer("correct_score")} />
        <OfferButton offer={table.offer("end_battle")} onDone={onDone} />
      </div>
    </Card>
  );
}
