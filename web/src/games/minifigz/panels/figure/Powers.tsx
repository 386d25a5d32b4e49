import { Button, Toggle } from "@shell";
import { Sparkles } from "lucide-preact";
import { runs, useBattle } from "../../table";
import type { FigureView, SpendPowerCommand } from "../../types.gen";

type Stat = SpendPowerCommand["stat"];
const STATS: Stat[] = ["attack", "damage", "defense", "armor", "move"];

/** Buttons that spend one of a figure's disposable powers, if it has any and is this seat's. */
export function SpendPower({ figure, stats = STATS }: { figure: FigureView; stats?: Stat[] }) {
  const table = useBattle();
  if (!figure.powers || !runs(table, figure.side) || !table.can("spend_power")) return null;
  return (
    <fieldset class="fz-chips" aria-label={`Spend a power of ${figure.name}`}>
      <span class="fz-chips-name">
        <Sparkles aria-hidden="true" /> Spend a power
      </span>
      {stats.map((stat) => (
        <Button
          key={stat}
          size="small"
          aria-label={`Power: +d6 ${stat}`}
          disabled={table.busy}
          onClick={() => table.send({ type: "spend_power", figure: figure.id, stat })}
        >
          +d6 {stat}
        </Button>
      ))}
    </fieldset>
  );
}

export function AskFirst({ figure }: { figure: FigureView }) {
  const table = useBattle();
  if (!figure.powers || !runs(table, figure.side) || !table.can("ask_first")) return null;
  return (
    <Toggle
      label="Ask me first"
      hint={`An attack on ${figure.name} waits while you spend a power.`}
      checked={!!figure.ask_first}
      onChange={(ask) => table.send({ type: "ask_first", figure: figure.id, ask })}
    />
  );
}
