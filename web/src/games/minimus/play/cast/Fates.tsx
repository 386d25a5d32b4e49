/** Whether someone who was struck down dies, and whether it was noble. */

import { OfferButton, Panel } from "@shell";
import { Skull } from "lucide-preact";
import { useAttention } from "../../parts/attention";
import { withoutOccasion } from "../../parts/offers";
import { Prompt } from "../../parts/pieces";
import { useMinimus } from "../../table";

export function Fates() {
  const { table, gm, characters, nameOf } = useMinimus();
  const ref = useAttention<HTMLDivElement>(table.offer("choose_fate")?.command.actor);
  return (
    <>
      {table.offersOf("choose_fate", { dies: true }).map((dies) => {
        const { actor } = dies.command;
        return (
          <div key={actor} ref={ref}>
            <Panel
              title={`${nameOf(String(actor))} may be dead`}
              icon={Skull}
              rule="death"
              tone="bad"
            >
              <p>It is your choice. Whoever lives through this is out of the fight.</p>
              <div class="row">
                <OfferButton
                  offer={table.offer("choose_fate", { actor, dies: false })}
                  kind="primary"
                />
                {gm ? (
                  <OfferButton offer={dies} kind="danger" fields={{ words: "" }} />
                ) : (
                  <OfferButton offer={withoutOccasion(dies)} kind="danger" seenBy="everyone" />
                )}
              </div>
            </Panel>
          </div>
        );
      })}
      {characters
        .filter(({ id }) => table.can("honor_death", { character: id, noble: false }))
        .map(({ id, name }) => (
          <Prompt
            key={id}
            icon={Skull}
            says={`${name} is dead. A noble end is worth three bennies to the next character.`}
          >
            {table.offersOf("honor_death", { character: id }).map((offer) => (
              <OfferButton
                key={offer.label}
                offer={offer}
                size="small"
                kind={offer.command.noble ? "plain" : "quiet"}
              />
            ))}
          </Prompt>
        ))}
    </>
  );
}
