import { type Offer, OfferButton } from "@shell";
import { Zap } from "lucide-preact";
import { Prompt } from "../../parts/pieces";
import { useMinimus } from "../../table";
import type { UseView } from "../../types.gen";

/** The latest use, which can be opposed or vetoed. The GM can reach earlier ones too. */
export function Uses() {
  const { view, gm } = useMinimus();
  const [latest, ...earlier] = view.uses;
  // While bids are being made, an earlier result would be taken for theirs.
  if (!latest || view.bidders.length) return null;
  return (
    <>
      <Use key={latest.id} use={latest} fresh />
      {gm && earlier.length > 0 && (
        <details class="mm-fold">
          <summary>Earlier abilities in this scene</summary>
          {earlier.map((use) => (
            <Use key={use.id} use={use} />
          ))}
        </details>
      )}
    </>
  );
}

function Use({ use, fresh }: { use: UseView; fresh?: boolean }) {
  const { table, view, gm, mine, nameOf, findActor } = useMinimus();
  /** Someone with one ability is not asked which. */
  const onlyAbility = ({ command }: Offer) => {
    const abilities = findActor(String(command.actor))?.abilities;
    return abilities?.length === 1 ? { ability: abilities[0].name } : undefined;
  };
  return (
    <Prompt
      icon={Zap}
      pressing={fresh && !view.round && (gm || use.actor === mine?.id)}
      says={
        <>
          <b>
            {nameOf(use.actor)}: {use.ability}
          </b>{" "}
          {use.text}
        </>
      }
    >
      {table.offersOf("oppose_ability", { use: use.id }).map((offer) => (
        <OfferButton
          key={offer.command.actor}
          size="small"
          offer={offer}
          fields={onlyAbility(offer)}
        />
      ))}
      <OfferButton offer={table.offer("veto", { use: use.id })} size="small" kind="quiet" />
    </Prompt>
  );
}
