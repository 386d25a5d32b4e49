import { OfferButton, Panel, Token } from "@shell";
import { TrendingUp } from "lucide-preact";
import { ABILITY_COST, MAX_RANK, NEW_SKILL_COST } from "../constants.gen";
import { useAttention } from "../parts/attention";
import { bennies } from "../parts/words";
import { type Character, useMinimus } from "../table";

/** What general bennies buy between play sessions. */
export function Advance({ character, pressing }: { character: Character; pressing?: boolean }) {
  const { table } = useMinimus();
  const ref = useAttention<HTMLDivElement>(pressing);
  const newSkill = table.offersOf("buy_rank").find(({ blanks }) => blanks);
  return (
    <div ref={ref}>
      <Panel title="Grow between sessions" icon={TrendingUp} rule="advancement">
        <div class="mm-line mm-advance">
          <p class="grow muted">Spend bennies on ranks, or keep them for next time.</p>
          <b class="num">{bennies(character.bennies)}</b>
        </div>
        <div class="mm-skills">
          {character.skills.map(({ name, rank, next_rank_cost }) => {
            const offer = table.offer("buy_rank", { skill: name });
            const best = rank >= MAX_RANK;
            return (
              <button
                key={name}
                type="button"
                disabled={!offer}
                onClick={() => offer && !table.busy && table.take(offer)}
              >
                <span>
                  {name} <small class="mm-block">{best ? "at its best" : `to +${rank + 1}`}</small>
                </span>
                {!best && (
                  <Token>
                    <span class="sr-only">for</span> {next_rank_cost}{" "}
                    <span class="sr-only">bennies</span>
                  </Token>
                )}
              </button>
            );
          })}
        </div>
        <div class="row tight">
          <OfferButton offer={newSkill} size="small" />
          <OfferButton offer={table.offer("propose_ability")} size="small" />
        </div>
        <small>
          {NEW_SKILL_COST} buy a skill that you lack. {ABILITY_COST} buy an ability, if the table
          agrees.
        </small>
      </Panel>
    </div>
  );
}
