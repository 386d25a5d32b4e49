/** One of the cast, with the few things most often done to them. */

import { cx, IconButton, OfferButton } from "@shell";
import { Drama, Eye, EyeOff, ScrollText, Swords } from "lucide-preact";
import { Bennies, Face, GoalBennies, Marks } from "../../parts/pieces";
import type { Intent } from "../../rolls/plan";
import { areOpponents, isBehindTheScenes, useMinimus } from "../../table";
import type { ActorView } from "../../types.gen";
import { Gift } from "./Gift";

export type CastActions = {
  /** Who an attack from this list would come from. */
  acting?: ActorView;
  roll?: (intent: Intent) => void;
  onPick?: (npc: string) => void;
};

export function Member({
  who,
  acting,
  roll,
  onPick,
  onOpen,
}: CastActions & { who: ActorView; onOpen: () => void }) {
  const { table, view, gm } = useMinimus();
  const { id, name, story, hidden } = who;
  const isPickable = gm && !story;
  const isTarget = acting?.may_attack && areOpponents(acting, who);
  const flaw = table.offer("pay_flaw", { character: id });
  const arms = who.items.filter(({ held }) => held).map((item) => item.name);
  const about = story ? [table.seatName(story.seat), story.role] : arms;
  const face = (
    <>
      <Face id={id} />
      <span class="grow">
        <b>{name}</b>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
  return (
    <li
      class={cx("mm-member", isPickable && acting?.id === id && "is-acting", hidden && "is-hidden")}
    >
      <div class="mm-member-row">
        {table.spectator ? (
          <span class="mm-member-name">{face}</span>
        ) : (
          <button
            type="button"
            class="mm-member-name"
            aria-pressed={isPickable ? acting?.id === id : undefined}
            title={isPickable ? `Act as ${name}` : `${name}'s sheet`}
            onClick={isPickable ? () => onPick?.(id) : onOpen}
          >
            {face}
          </button>
        )}
        <div class="mm-member-tools">
          {who.bennies > 0 && <Bennies count={who.bennies} size="small" />}
          <Gift who={who} />
          {flaw && (
            <IconButton
              icon={Drama}
              size="small"
              label={`Pay ${name} for the flaw: ${story?.flaw}`}
              onClick={() => table.take(flaw)}
            />
          )}
          {isPickable && !isBehindTheScenes(view, who) && (
            <IconButton
              icon={hidden ? EyeOff : Eye}
              size="small"
              label={`${hidden ? "Reveal" : "Hide"} ${name}`}
              onClick={() => table.send({ type: "hide_npc", npc: id, hidden: !hidden })}
            />
          )}
          {isPickable && (
            <IconButton icon={ScrollText} size="small" label={`${name}'s sheet`} onClick={onOpen} />
          )}
          {isTarget && (
            <IconButton
              icon={Swords}
              kind="plain"
              size="small"
              label={`Attack ${name}`}
              onClick={() => roll?.({ actor: acting.id, attack: id })}
            />
          )}
        </div>
      </div>
      <div class="row tight">
        <Marks actor={who} />
        <OfferButton offer={table.offer("recover", { actor: id })} size="small" />
      </div>
      {gm &&
        who.goals.map((goal) => {
          const award = table.offer("act_on_goal", { goal: goal.id });
          return (
            <button
              key={goal.id}
              type="button"
              class="mm-goal"
              disabled={!award}
              title="Award a goal bennie"
              onClick={() => award && table.take(award)}
            >
              <span class="sr-only">Award a goal bennie: </span>
              <span class="grow">{goal.text}</span>
              <GoalBennies goal={goal} />
            </button>
          );
        })}
    </li>
  );
}
