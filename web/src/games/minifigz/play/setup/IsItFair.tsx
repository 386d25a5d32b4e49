/** The lab, for two of the armies at this table. */

import { Button, Dialog, Select } from "@shell";
import { Scale } from "lucide-preact";
import { useState } from "preact/hooks";
import { atTable } from "../../armies/fairness/arenas";
import { Fairness } from "../../dialogs";
import { isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import type { Army } from "../../types.gen";

export function IsItFair() {
  const table = useBattle();
  const { view } = table;
  const [open, setOpen] = useState(false);
  const [pair, setPair] = useState([0, 1]);
  const armed = [...view.sides.keys()].filter((number) => view.sides[number].army);
  if (armed.length < 2) return null;
  const sides = pair.every((number) => armed.includes(number)) ? pair : armed.slice(0, 2);
  const armies = sides.map((number) => view.sides[number].army) as [Army, Army];
  const pairs = armed.flatMap((one) =>
    armed
      .filter((other) => other > one)
      .map((other) => ({
        value: `${one},${other}`,
        label: `${view.sides[one].name} against ${view.sides[other].name}`,
      })),
  );
  return (
    <>
      <Button size="small" icon={Scale} onClick={() => setOpen(true)}>
        Is this fair?
      </Button>
      {open && (
        <Dialog title="Is this fair?" wide onClose={() => setOpen(false)}>
          <div class="stack">
            {pairs.length > 1 && (
              <Select
                label="Which two"
                options={pairs}
                value={sides.join()}
                onChange={(two) => setPair(two.split(",").map(Number))}
              />
            )}
            <Fairness
              {...{ armies, sides }}
              arena={atTable(table, [sides[0], sides[1]])}
              changeable={[0, 1].filter((place) => isOffered(table, "set_army", sides[place]))}
              onChange={(place, army) => table.send({ type: "set_army", side: sides[place], army })}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
