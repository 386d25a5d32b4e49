/** What this seat can do once its card, or its NPC's, has come up. */

import { Button, OfferButton } from "@shell";
import { Swords } from "lucide-preact";
import type { Intent } from "../rolls/plan";
import { useMinimus } from "../table";
import type { RoundView } from "../types.gen";

export function Acting({ round, roll }: { round: RoundView; roll?: (intent: Intent) => void }) {
  const { table, view, actor, plays, othersThan } = useMinimus();
  const rolling = (id: string) =>
    view.rolls.some((each) => !each.settled && each.sides[0].actor === id);
  return (
    <>
      {round.slots.map((slot) => {
        const who = actor(slot.actor);
        const free =
          !slot.done && (slot.now || slot.due_unseen || slot.any_time) && !rolling(slot.actor);
        if (!who || !free || !plays(who) || who.condition !== "able") return null;
        const foes = othersThan(who).filter(
          (each) => !each.story !== !who.story && each.condition === "able",
        );
        return (
          <div key={who.id} class="stack tight">
            <p>
              <b>
                {who.story ? "Your turn" : `${who.name}'s turn`}
                {slot.any_time && ", whenever you like"}.
              </b>
              {slot.declaration && (
                <>
                  {" "}
                  <q>{slot.declaration}</q>
                </>
              )}
              {who.hidden &&
                " Only you see this, and the table will not wait. An attack reveals them."}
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
      })}
    </>
  );
}
