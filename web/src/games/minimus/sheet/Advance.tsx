import { Button, OfferButton, Panel } from "@shell";
import { TrendingUp } from "lucide-preact";
import { bennies, type Character, useMinimus } from "../table";

/** What general bennies buy between play sessions. */
export function Advance({ character }: { character: Character }) {
  const { table } = useMinimus();
  const newSkill = table.offersOf("buy_rank").find(({ blanks }) => blanks);
  return (
    <Panel title="Grow between sessions" icon={TrendingUp} rule="advancement">
      <p class="muted">
        You have {bennies(character.bennies)}. A rank costs its number, a new skill 3, and a new
        ability 12. What you keep carries over.
      </p>
      <div class="row tight">
        {character.skills.map(({ name, rank, next_rank_cost }) => {
          const offer = table.offer("buy_rank", { skill: name });
          return (
            rank < 12 && (
              <Button
                key={name}
                size="small"
                disabled={!offer || table.busy}
                onClick={() => offer && table.take(offer)}
              >
                {name} {rank + 1} for {bennies(next_rank_cost)}
              </Button>
            )
          );
        })}
        <OfferButton offer={newSkill} size="small" />
        <OfferButton offer={table.offer("propose_ability")} size="small" />
      </div>
    </Panel>
  );
}
