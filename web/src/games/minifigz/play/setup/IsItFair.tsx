/** The lab, for two of the sides at this table: making their fight fair, and testing it. */

import { Button, Dialog, Select } from "@shell";
import { Scale } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { atTable } from "../../armies/fairness/arenas";
import type { Pair } from "../../armies/fairness/EvenUp";
import { EvenUp, Fairness } from "../../dialogs";
import { isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import type { Army } from "../../types.gen";

type Props = { sides: [number, number]; onClose: () => void; children: ComponentChildren };

/** `sides[0]` has an army, which is the one that an opponent is found for, or that is split. */
function MakeItFair({ sides, onClose, children }: Props) {
  const table = useBattle();
  const { view } = table;
  const now = sides.map((side) => view.sides[side].army);
  const changed = (armies: Pair) =>
    [0, 1].filter((place) => JSON.stringify(armies[place]) !== JSON.stringify(now[place]));
  const starts = view.sides.length === 2;

  function whyNot(armies: Pair) {
    const barred = changed(armies).find((place) => !isOffered(table, "set_army", sides[place]));
    if (barred === undefined) return "";
    return `Ask ${view.sides[sides[barred]].name}'s player or the host to do this.`;
  }
  async function take(armies: Pair, start: boolean) {
    for (const place of changed(armies))
      if (!(await table.send({ type: "set_army", side: sides[place], army: armies[place] })))
        return;
    if (start) await table.send({ type: "start" });
    onClose();
  }

  const use = { label: "Use these armies", run: (armies: Pair) => take(armies, false) };
  const play = { label: "Play", run: (armies: Pair) => take(armies, true) };
  return (
    <EvenUp
      tasks={now[1] ? ["top up", "match", "split"] : ["match", "split"]}
      armies={now.filter((army) => !!army)}
      arena={atTable(table, sides)}
      sideNames={sides.map((side) => view.sides[side].name)}
      plays={starts ? [use, play] : [use]}
      {...{ sides, whyNot, onClose, children }}
    />
  );
}

export function IsItFair() {
  const table = useBattle();
  const { view } = table;
  const [open, setOpen] = useState<"making" | "testing" | null>(null);
  const [pair, setPair] = useState([0, 1]);
  const numbers = [...view.sides.keys()];
  const armed = numbers.filter((number) => view.sides[number].army);
  if (!armed.length) return null;
  const bare = numbers.filter((number) => !armed.includes(number));
  const tested = pair.every((number) => armed.includes(number)) ? pair : armed.slice(0, 2);
  const sides: [number, number] = [tested[0], tested[1] ?? bare[0]];
  const pairs = armed.flatMap((one) =>
    armed
      .filter((other) => other > one)
      .map((other) => ({
        value: `${one},${other}`,
        label: `${view.sides[one].name} against ${view.sides[other].name}`,
      })),
  );
  const whichTwo = pairs.length > 1 && (
    <Select
      label="Which two"
      options={pairs}
      value={sides.join()}
      onChange={(two) => setPair(two.split(",").map(Number))}
    />
  );
  const close = () => setOpen(null);
  return (
    <>
      {table.offer("set_army") && (
        <Button size="small" icon={Scale} onClick={() => setOpen("making")}>
          {numbers.length === 2 ? "Make it fair and play" : "Make it fair"}
        </Button>
      )}
      {armed.length > 1 && (
        <Button size="small" onClick={() => setOpen("testing")}>
          Is this fair?
        </Button>
      )}
      {open === "making" && (
        <MakeItFair sides={[sides[0], bare[0] ?? sides[1]]} onClose={close}>
          {!bare.length && whichTwo}
        </MakeItFair>
      )}
      {open === "testing" && armed.length > 1 && (
        <Dialog title="Is this fair?" wide onClose={close}>
          <div class="stack">
            {whichTwo}
            <Fairness
              armies={sides.map((number) => view.sides[number].army) as [Army, Army]}
              sides={sides}
              arena={atTable(table, sides)}
              changeable={[0, 1].filter((place) => isOffered(table, "set_army", sides[place]))}
              onChange={(place, army) => table.send({ type: "set_army", side: sides[place], army })}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
