/** What this seat can do once its card, or its NPC's, has come up. */

import { Button, Choices, OfferButton } from "@shell";
import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Intent } from "../../rolls/plan";
import { byName, useMinimus } from "../../table";
import type { RoundView } from "../../types.gen";

export function Acting({ round, roll }: { round: RoundView; roll?: (intent: Intent) => void }) {
  const { table, view, actor, plays, othersThan } = useMinimus();
  const [picked, pick] = useState<string>();
  const rolling = (id: string) =>
    view.rolls.some((each) => !each.settled && each.sides[0].actor === id);
  // With matching cards or a real deck the GM has several, and takes them one at a time.
  const free = round.slots.flatMap((slot) => {
    const who = actor(slot.actor);
    const due = !slot.done && (slot.now || slot.due_unseen || slot.any_time);
    return due && who?.condition === "able" && plays(who) && !rolling(who.id) ? { slot, who } : [];
  });
  if (!free.length) return null;
  const { slot, who } = free.find((each) => each.who.id === picked) ?? free[0];
  const foes = othersThan(who).filter(
    (each) => !each.story !== !who.story && each.condition === "able",
  );
  return (
    <div class="stack tight">
      {free.length > 1 && (
        <Choices
          label="Who acts"
          hideLabel
          options={byName(free.map((each) => each.who))}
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
