import { Button, OfferButton } from "@shell";
import { Clapperboard, RotateCcw, Trophy } from "lucide-preact";
import { SideBadge } from "../../art";
import { Card } from "../../shared/Card";
import { useBattle, type View } from "../../table";
import type { FigureView } from "../../types.gen";
import { Face } from "../figure/Face";

function Survivors({ view, number }: { view: View; number: number }) {
  const side = view.sides[number];
  const figures = view.figures.filter((figure) => figure.side === number && !figure.steed);
  const left = figures.filter(({ blocks }) => blocks);
  const face = (figure: FigureView, size: string) => (
    <Face key={figure.id} view={view} figure={{ ...figure, penny: false }} size={size} />
  );
  return (
    <div class="fz-side">
      <h3>
        <SideBadge side={number} />
        <span class="grow">{side.army_name || side.name}</span>
        <small class="num">
          {side.gave_up ? "gave up" : `${left.length} of ${figures.length} left`}
        </small>
      </h3>
      <ul class="fz-survivors" aria-label={`${side.name} survivors`}>
        {left.map((figure) => (
          <li key={figure.id}>
            {face(figure, "3.2rem")}
            {figure.name}
          </li>
        ))}
      </ul>
      <div class="fz-parade">
        {figures.map((figure) => !figure.blocks && face(figure, "1.7rem"))}
      </div>
    </div>
  );
}

export function Ending({ onReplay }: { onReplay: () => void }) {
  const table = useBattle();
  const { view } = table;
  const rematch = table.offer("rematch");
  const winner = view.outcome?.winner ?? undefined;
  const rank = (side: number) => (side === winner ? Number.MAX_VALUE : view.sides[side].left);
  return (
    <Card
      class="fz-ending"
      side={winner}
      lead={<Trophy aria-hidden="true" />}
      title={view.outcome?.text}
      actions={
        <>
          <Button icon={Clapperboard} onClick={onReplay}>
            Replay
          </Button>
          <OfferButton offer={rematch} fields={{ start: true }} kind="primary" icon={RotateCcw} />
        </>
      }
    >
      {[...view.sides.keys()]
        .sort((a, b) => rank(b) - rank(a))
        .map((number) => (
          <Survivors key={number} view={view} number={number} />
        ))}
      <OfferButton offer={rematch} fields={{ start: false }} size="small">
        Set up a different battle
      </OfferButton>
    </Card>
  );
}
