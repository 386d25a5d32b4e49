import { Button, Toggle } from "@shell";
import { Sparkles } from "lucide-preact";
import { choicesIn, isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import type { FigureView, SpendPowerCommand } from "../../types.gen";

type Stat = SpendPowerCommand["stat"];

/** Buttons that spend one of a figure's disposable powers, on any stat or on one of `stats`. */
export function SpendPower({ figure, stats }: { figure: FigureView; stats?: Stat[] }) {
  const table = useBattle();
  if (!figure.powers || !isOffered(table, "spend_power", figure.side)) return null;
  const shown =
    stats ?? choicesIn<Stat>(table.offer("spend_power"), "stat").map(({ value }) => value);
  return (
    <fieldset class="fz-chips" aria-label={`Spend a power of ${figure.name}`}>
      <span class="fz-chips-name">
        <Sparkles aria-hidden="true" /> Spend a power
      </span>
      {shown.map((stat) => (
        <Button
          key={stat}
          size="small"
          aria-label={`Power: +1 die to ${stat}`}
          disabled={table.busy}
          onClick={() => table.send({ type: "spend_power", figure: figure.id, stat })}
        >
          +1 die to {stat}
        </Button>
      ))}
    </fieldset>
  );
}

export function AskFirst({ figure }: { figure: FigureView }) {
  const table = useBattle();
  if (!figure.powers || !isOffered(table, "ask_first", figure.side)) return null;
  return (
    <Toggle
      label="Ask me first"
      hint={`An attack on ${figure.name} waits while you spend a power.`}
      checked={!!figure.ask_first}
      onChange={(ask) => table.send({ type: "ask_first", figure: figure.id, ask })}
    />
  );
}
