/** What the tape says between two figures, and the table's word over it. */

import { Button, Choices, Dialog, OfferButton } from "@shell";
import { Dices, Gavel } from "lucide-preact";
import { useState } from "preact/hooks";
import { inches } from "../../shared/words";
import { useBattle } from "../../table";
import type { Ruling, Sighting } from "../../types.gen";

const QUESTIONS = [
  ["reach", "In reach"],
  ["range", "In range"],
  ["sight", "In sight"],
  ["cover", "In cover"],
  ["above", "Attacker is higher"],
] as const;
const ANSWERS = [
  { value: null, label: "As measured" },
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

type Props = { figure: number; target: number; seen: Sighting };

export function Overrule({ figure, target, seen }: Props) {
  const table = useBattle();
  const [ruling, setRuling] = useState<Ruling>();
  const standing = table.view.rulings.find((r) => r.figure === figure && r.target === target);
  const found = QUESTIONS.filter(([name]) => seen[name]).map(([, words]) => words.toLowerCase());
  const close = () => setRuling(undefined);
  const overrule = async () =>
    ruling && (await table.send({ type: "overrule", ...ruling })) && close();
  return (
    <div class="fz-measured">
      <p class="muted small grow">
        {[`${inches(seen.gap)} apart`, ...found].join(", ")}
        {seen.overruled && " (as you agreed)"}
      </p>
      {table.can("overrule") && (
        <Button size="small" icon={Gavel} onClick={() => setRuling(standing ?? { figure, target })}>
          Not right?
        </Button>
      )}
      {ruling && (
        <Dialog
          title="Correct the measuring"
          onClose={close}
          footer={
            <>
              <OfferButton
                offer={table.offer("roll_off", { purpose: "dispute" })}
                fields={{ about: "" }}
                icon={Dices}
                onDone={close}
              >
                Roll for it
              </OfferButton>
              <Button kind="primary" onClick={overrule}>
                The table agrees
              </Button>
            </>
          }
        >
          <div class="stack">
            <p class="muted">It holds until either figure moves or the turn ends.</p>
            {QUESTIONS.map(([name, label]) => (
              <Choices
                key={name}
                label={`${label}? Now: ${seen[name] ? "yes" : "no"}`}
                options={ANSWERS}
                value={ruling[name] ?? null}
                onChange={(answer) => setRuling({ ...ruling, [name]: answer })}
              />
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
