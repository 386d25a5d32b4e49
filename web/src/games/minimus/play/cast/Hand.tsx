/** What one character can do right now: skills, abilities, bennies and goals. */

import { Button, lazyPanel, OfferButton, RuleLink, signed } from "@shell";
import { Drama, Plus, Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { Bennies, Face, GoalBennies, Marks } from "../../parts/pieces";
import { usesLeft } from "../../parts/words";
import type { Intent } from "../../rolls/plan";
import { useMinimus } from "../../table";
import type { ActorView } from "../../types.gen";
import type { Props } from "../abilities/AbilityDialog";

const AbilityDialog = lazyPanel<Props>(import.meta.glob("../abilities/AbilityDialog.tsx"));

export function Hand({ actor, roll }: { actor: ActorView; roll: (intent: Intent) => void }) {
  const { table } = useMinimus();
  const [using, setUsing] = useState<string>();
  const { id, story } = actor;

  const ability = actor.abilities.find(({ name }) => name === using);
  const flaw = table.offer("pay_flaw", { character: id });
  return (
    <section class="mm-hand card" aria-label={`${actor.name}'s actions`}>
      <div class="mm-line is-wrapping">
        <Face id={id} size={story ? "large" : undefined} />
        <div class="grow">
          <h2>{actor.name}</h2>
          {story?.role && <p class="muted small">{story.role}</p>}
        </div>
        {(story || actor.bennies > 0) && (
          <div class="mm-purse">
            <Bennies count={actor.bennies} />
            {story && <RuleLink rule="bennies">Bennies (luck)</RuleLink>}
          </div>
        )}
      </div>
      <Marks actor={actor} />
      <div class="mm-skills">
        {actor.skills.map(({ name, bonus, boosts }) => (
          <button
            key={name}
            type="button"
            disabled={!actor.may_act}
            onClick={() => roll({ actor: id, skill: name })}
          >
            <span>{name}</span>
            <b class="num">
              {boosts > 0 && <span title="Boosted for this scene">{"★".repeat(boosts)} </span>}
              {signed(bonus)}
            </b>
          </button>
        ))}
        <button
          type="button"
          class="is-other"
          disabled={!actor.may_act}
          onClick={() => roll({ actor: id })}
        >
          <span>{actor.skills.length ? "Other skill" : "Any skill"}</span>
          <b class="num">{signed(actor.bonus_otherwise)}</b>
        </button>
      </div>
      {actor.abilities.length > 0 && (
        <div class="mm-abilities">
          {actor.abilities.map((each) => (
            <button
              key={each.name}
              type="button"
              disabled={!actor.may_act}
              onClick={() => setUsing(each.name)}
            >
              <b>{each.name}</b> <small>{usesLeft(each)}</small>
            </button>
          ))}
        </div>
      )}
      {actor.goals.length > 0 && (
        <small>Your goals. When you work towards one, tap + to earn a reroll for it.</small>
      )}
      {actor.goals.map((goal) => {
        const acted = table.offer("act_on_goal", { goal: goal.id });
        return (
          <div key={goal.id} class="mm-goal">
            <span class="grow">{goal.text}</span>
            <GoalBennies goal={goal} />
            <Button
              icon={Plus}
              size="small"
              class="is-icon"
              disabled={!acted}
              title="I acted on this goal"
              aria-label={`I acted on: ${goal.text}`}
              onClick={() => acted && table.take(acted)}
            />
          </div>
        );
      })}
      {story?.flaw && (
        <div class="mm-goal">
          <span class="grow">
            <b>Flaw:</b> {story.flaw}
          </span>
          <OfferButton offer={flaw} icon={Drama} size="small">
            It came up
          </OfferButton>
        </div>
      )}
      {story && (
        <OfferButton
          offer={table.offer("boost", { actor: id })}
          icon={Star}
          kind="quiet"
          size="small"
        />
      )}
      {ability && (
        <AbilityDialog actor={actor} ability={ability} onClose={() => setUsing(undefined)} />
      )}
    </section>
  );
}
