import { Button, OfferButton } from "@shell";
import { Clapperboard, RotateCcw, Trophy } from "lucide-preact";
import { SideBadge } from "../art";
import { Face } from "../figure/Face";
import { useBattle } from "../table";
import { Card } from "./Card";

export function Ending({ onReplay }: { onReplay: () => void }) {
  const table = useBattle();
  const { view } = table;
  const rematch = table.offer("rematch");
  const sides = [...view.sides.entries()].sort(([, a], [, b]) => b.left - a.left);
  return (
    <Card
      class="fz-ending"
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
      {sides.map(([number, side]) => {
        const figures = view.figures.filter((figure) => figure.side === number && !figure.steed);
        const left = figures.filter(({ blocks }) => blocks);
        return (
          <div key={number}>
            <h3>
              <SideBadge side={number} /> {side.army_name || side.name}{" "}
              <small class="num">
                {side.gave_up ? "gave up" : `${left.length} of ${figures.length} left`}
              </small>
            </h3>
            <ul class="fz-survivors" aria-label={`${side.name} survivors`}>
              {left.map((figure) => (
                <li key={figure.id}>
                  <Face view={view} figure={{ ...figure, penny: false }} size="2.8rem" />
                  {figure.name}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      <OfferButton offer={rematch} fields={{ start: false }} size="small">
        Set up a different battle
      </OfferButton>
    </Card>
  );
}
