/** What the GM decides about a scene as it runs: who is in it, who enters, and when a flaw strikes. */

import { Chip, OfferButton } from "@shell";
import { Drama, Eye } from "lucide-preact";
import { Namesakes } from "../../desk/people/Namesakes";
import { AskFirst } from "../../parts/AskFirst";
import { offerFor } from "../../parts/offers";
import { isBehindTheScenes, useMinimus } from "../../table";
import type { ActorView } from "../../types.gen";

function Enter({ npc }: { npc: ActorView }) {
  const { table, view } = useMinimus();
  const offer = offerFor(table, { type: "hide_npc", npc: npc.id, hidden: false });
  if (!isBehindTheScenes(view, npc))
    return (
      <OfferButton offer={offer} size="small" icon={Eye}>
        Enter {npc.name}
      </OfferButton>
    );
  return (
    <AskFirst offer={offer && { ...offer, label: `Show ${npc.name}` }} yes="Show everyone">
      The players do not know that {npc.name} is the antagonist. Seeing who is in this scene may
      tell them.
    </AskFirst>
  );
}

export default function Directing() {
  const { table, view, party } = useMinimus();
  const { scene, round } = view;
  const flaws = view.desk.gm?.cards.find(({ live }) => live)?.text.flaws ?? [];
  const toSpring = party.flatMap(({ id, name, story }) => {
    const offer = flaws.includes(id) && table.offer("pay_flaw", { character: id });
    return offer ? { id, name, offer, flaw: story.flaw } : [];
  });
  const waiting = view.npcs.filter(
    ({ hidden, person, condition }) => scene && hidden && person && condition !== "dead",
  );
  return (
    <>
      {scene && !round && party.length > 0 && (
        <fieldset class="row tight mm-presence">
          <legend class="eyebrow">In the scene</legend>
          {party.map(({ id, name }) => {
            const offer = table.offer("set_presence", { character: id });
            return (
              <Chip
                key={id}
                selected={!scene.away.includes(id)}
                title={offer?.label}
                onClick={() => offer && table.take(offer)}
              >
                {name}
              </Chip>
            );
          })}
        </fieldset>
      )}
      {toSpring.length + waiting.length > 0 && (
        <div class="row tight desk-several">
          {toSpring.map(({ id, name, offer, flaw }) => (
            <OfferButton key={id} offer={offer} size="small" icon={Drama}>
              Spring {name}’s flaw: {flaw}
            </OfferButton>
          ))}
          {waiting.map((npc) => (
            <Enter key={npc.id} npc={npc} />
          ))}
        </div>
      )}
      <Namesakes />
    </>
  );
}
