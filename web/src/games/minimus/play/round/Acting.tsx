/** What this seat can do once its card, or its NPC's, has come up. */

import { Button, Choices, OfferButton } from "@shell";
import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { byName } from "../../parts/words";
import type { Intent } from "../../rolls/plan";
import { areOpponents, useMinimus } from "../../table";
import type { RoundView } from "../../types.gen";

export function Acting({ round, roll }: { round: RoundView; roll?: (intent: Intent) => void }) {
  const { table, findActor, othersThan } = useMinimus();
  const [picked, pick] = useState<string>();

  // With matching cards or a real deck the GM has several, and takes them one at a time.
  const due = round.slots.flatMap((slot) => {
    const who = findActor(slot.actor);
    return slot.may_act && who ? { slot, who } : [];
  });
  if (!due.length) return null;
  const { slot, who } = due.find((each) => each.who.id === picked) ?? due[0];
  const foes = othersThan(who).filter(
    (each) => areOpponents(each, who) && each.condition === "able",
  );
  return (
    <div class="stack tight">
      {due.length > 1 && (
        <Choices
          label="Who acts"
          hideLabel
          options={byName(due.map((each) => each.who))}
          value={who.id}
          onChange={pick}
        />
      )}
      <p>
        <b>
          {who.story ? "Your turn" : `${who.name}'s turn`}
          {slot.any_time && (slot.dealt ? ", whenever you like" : ", when the card comes up")}.
        </b>{" "}
        {slot.declaration && <q>{slot.declaration}</q>}
        {who.hidden && " Only you see this, and the table will not wait. An attack reveals them."}
      </p>
      <div class="mm-moves">
        {foes.map((foe) => (
          <Button
            key={foe.id}
            icon={Swords}
            kind="primary"
            aria-label={`Attack ${foe.name}`}
            onClick={() => roll?.({ actor: who.id, attack: foe.id })}
          >
            {foes.length === 1 && "Attack "}
            {foe.name}
          </Button>
        ))}
      </div>
      <div class="mm-moves">
        <Button onClick={() => roll?.({ actor: who.id })}>Use a skill</Button>
        <OfferButton offer={table.offer("end_turn", { actor: who.id })} />
      </div>
    </div>
  );
}
