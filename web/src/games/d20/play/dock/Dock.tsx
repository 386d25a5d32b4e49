import { OfferButton } from "@shell";
import { Play, UserPlus } from "lucide-preact";
import { Aids } from "../../heroes/Aids";
import { Abilities } from "../../heroes/Checks";
import { PartyAbilities } from "../../heroes/PartyChecks";
import { Status } from "../../heroes/Status";
import { CueButton } from "../../story/gm/Cue";
import { mustTurn, Onward } from "../../story/Onward";
import { hasTale } from "../../story/telling";
import type { Reading } from "../../story/useReading";
import { useD20 } from "../../table";
import type { HeroView } from "../../types.gen";
import type { Aiming } from "../choices/aiming";
import type { Plan } from "../choices/plan";
import { menuOffer } from "../computer/Company";
import { Controls } from "./Controls";
import { Moves } from "./Moves";
import { Rolls } from "./Rolls";

/** `own` are the standing heroes that this seat runs, and `actor` is the one whose turn it is. */
type Props = { own: HeroView[]; actor?: HeroView; aiming: Aiming; plan: Plan; reading: Reading };

const isBadlyHurt = ({ hp, sheet, away, health }: HeroView) =>
  !!sheet && !away && health !== "dead" && hp <= sheet.max_hp / 2;

/** What this seat can do now, by the thumb. */
export function Dock({ own, actor, aiming, plan, reading }: Props) {
  const table = useD20();
  const { gm, fight, rolls, heroes, computer } = table.view;
  const cue = !fight && gm?.story.cue;
  const acting = fight?.outcome || actor?.awaits_damage ? undefined : actor;
  const hero = gm ? undefined : (actor ?? own[0] ?? heroes.findLast((each) => each.plays));
  const owing = rolls.some((roll) => roll.hero === hero?.id);
  // While the computer tells the story, a potion for a scratch can wait on the hero's sheet.
  const showsAids = !computer.gm || !!fight || heroes.some(isBadlyHurt);
  return (
    <section class="action-bar d20-dock" aria-label="What you can do" tabIndex={-1}>
      {hero?.sheet && <Status hero={hero} />}
      {hero?.away && hero.health !== "dead" && (
        <OfferButton offer={table.offer("sit_out")} fields={{ hero: hero.id, away: false }}>
          Come back to the party
        </OfferButton>
      )}
      {computer.paused && (
        <OfferButton offer={menuOffer(table, "pause_computer")} kind="primary" icon={Play}>
          Play on
        </OfferButton>
      )}
      {hero && computer.heroes.includes(hero.id) && (
        <OfferButton offer={menuOffer(table, "hand_over_hero", hero.id)} />
      )}
      {gm &&
        table
          .offersOf("replace_hero")
          .map((offer) => (
            <OfferButton
              key={offer.command.hero}
              offer={offer}
              fields={{ name: "" }}
              icon={UserPlus}
            />
          ))}
      {!mustTurn(table, reading) && <Rolls />}
      {acting ? (
        <Moves hero={acting} aiming={aiming} />
      ) : (
        showsAids && (
          <div class="row tight">
            {own.map((each) => (
              <Aids key={each.id} hero={each} named={each !== hero} />
            ))}
          </div>
        )
      )}
      {cue && <CueButton cue={cue} />}
      {!gm && <Onward reading={reading} />}
      {gm && <Controls gm={gm} plan={plan} />}
      {gm && <PartyAbilities />}
      {/* Only a human GM can make something of a check that nobody called for. */}
      {hero && own.includes(hero) && !owing && !computer.gm && (
        <Abilities hero={hero} slim={!!fight || hasTale(table.view)} />
      )}
    </section>
  );
}
