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
import type { Army, Command } from "../../types.gen";

type Props = { sides: [number, number]; onClose: () => void; children: ComponentChildren };

/** `sides[0]` has an army, which is the one that an opponent is found for, or that is split. */
function MakeItFair({ sides, onClose, children }: Props) {
  const table = useBattle();
  const { view } = table;
  const now = sides.map((side) => view.sides[side].army);
  const changed = (armies: Pair) =>
    [0, 1].filter((place) => JSON.stringify(armies[place]) !== JSON.stringify(now[place]));
  const { seat, bot } = view.sides[sides[1]];
  const isVacant = !seat && !bot && !view.floor && isOffered(table, "set_bot", sides[1]);

  function whyNot(armies: Pair) {
    const barred = changed(armies).find((place) => !isOffered(table, "set_army", sides[place]));
    if (barred === undefined) return "";
    return `Ask ${view.sides[sides[barred]].name}'s player or the host to do this.`;
  }
  async function take(armies: Pair, ...then: Command[]) {
    for (const place of changed(armies))
      if (!(await table.send({ type: "set_army", side: sides[place], army: armies[place] })))
        return;
    for (const command of then) if (!(await table.send(command))) return;
    onClose();
  }

  const plays = [{ label: "Use these armies", run: (armies: Pair) => take(armies) }];
  if (view.sides.length === 2) {
    const start: Command = { type: "start" };
    const computer: Command = { type: "set_bot", side: sides[1], bot: "cadet" };
    if (isVacant)
      plays.push({ label: "Play the computer", run: (armies) => take(armies, computer, start) });
    plays.push({ label: "Play", run: (armies) => take(armies, start) });
  }
  return (
    <EvenUp
      tasks={now[1] ? ["top up", "match", "split"] : ["match", "split"]}
      armies={now.filter((army) => !!army)}
      arena={atTable(table, sides)}
      sideNames={sides.map((side) => view.sides[side].name)}
      {...{ sides, plays, whyNot, onClose, children }}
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
  const ownFirst = view.sides[sides[1]].seat === table.me ? ([sides[1], sides[0]] as const) : sides;
  const [first, second] = armed.length > 1 ? ownFirst : sides;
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
        <MakeItFair sides={[first, bare[0] ?? second]} onClose={close}>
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
