import { OfferButton } from "@shell";
import { Aids } from "../../heroes/Aids";
import { Abilities } from "../../heroes/Checks";
import { PartyAbilities } from "../../heroes/PartyChecks";
import { Status } from "../../heroes/Status";
import { useD20 } from "../../table";
import type { HeroView } from "../../types.gen";
import type { Aiming } from "../choices/aiming";
import type { Plan } from "../choices/plan";
import { Controls } from "./Controls";
import { Moves } from "./Moves";
import { Rolls } from "./Rolls";

/** `own` are the standing heroes that this seat runs, and `actor` is the one whose turn it is. */
type Props = { own: HeroView[]; actor?: HeroView; aiming: Aiming; plan: Plan };

/** What this seat can do now, by the thumb. */
export function Dock({ own, actor, aiming, plan }: Props) {
  const table = useD20();
  const { gm, fight, rolls, heroes } = table.view;
  const acting = fight?.outcome || actor?.awaits_damage ? undefined : actor;
  const hero = gm ? undefined : (actor ?? own[0] ?? heroes.findLast((each) => each.plays));
  const owing = rolls.some((roll) => roll.hero === hero?.id);
  return (
    <section class="action-bar d20-dock" aria-label="What you can do" tabIndex={-1}>
      {hero?.sheet && <Status hero={hero} />}
      {hero?.away && hero.health !== "dead" && (
        <OfferButton offer={table.offer("sit_out")} fields={{ hero: hero.id, away: false }}>
          Come back to the party
        </OfferButton>
      )}
      <Rolls />
      {acting ? (
        <Moves hero={acting} aiming={aiming} />
      ) : (
        <div class="row tight">
          {own.map((each) => (
            <Aids key={each.id} hero={each} named={each !== hero} />
          ))}
        </div>
      )}
      {gm && <Controls gm={gm} plan={plan} />}
      {gm && <PartyAbilities />}
      {hero && own.includes(hero) && !owing && <Abilities hero={hero} slim={!!fight} />}
    </section>
  );
}
