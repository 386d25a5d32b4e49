import { OfferButton } from "@shell";
import { Zap } from "lucide-preact";
import { Prompt } from "../../parts/pieces";
import { form, pick, useMinimus } from "../../table";
import type { ActorView, UseView } from "../../types.gen";

const abilitiesOf = ({ abilities }: ActorView) =>
  Object.fromEntries(abilities.map(({ name }) => [name, name]));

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
  const { table, view, gm, mine, nameOf } = useMinimus();
  const able = (gm ? view.npcs : mine ? [mine] : []).filter(
    ({ id, abilities, condition }) => id !== use.actor && abilities.length && condition === "able",
  );
  const answer = {
    type: "oppose_ability",
    against: use.actor,
    their_ability: use.ability,
    use: use.id,
  } as const;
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
      {use.opposable &&
        view.round?.phase !== "trading" &&
        able.map((who) => (
          <OfferButton
            key={who.id}
            size="small"
            offer={form(
              { ...answer, actor: who.id },
              gm ? `Oppose as ${who.name}` : "Oppose it",
              pick("ability", "With", abilitiesOf(who)),
            )}
            fields={who.abilities.length === 1 ? { ability: who.abilities[0].name } : undefined}
          />
        ))}
      <OfferButton offer={table.offer("veto", { use: use.id })} size="small" kind="quiet" />
    </Prompt>
  );
}
