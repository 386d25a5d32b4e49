/** Everyone in the story, with the one or two things most often done to them. */

import {
  Avatar,
  Button,
  cx,
  Dialog,
  IconButton,
  OfferButton,
  TextField,
  useDraft,
  usePreview,
} from "@shell";
import { Drama, Eye, EyeOff, ScrollText, Star, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Bennies, GoalBennies, Marks } from "../pieces";
import { Sheet } from "../sheet/Sheet";
import { LINE, useMinimus } from "../table";
import type { ActorView } from "../types.gen";
import type { Intent } from "./RollDialog";

type Props = {
  /** Who an attack from this list would come from. */
  acting?: ActorView;
  roll?: (intent: Intent) => void;
  onPick?: (npc: string) => void;
};

/** `children` go under the NPCs. */
export function Cast({ children, ...props }: Props & { children?: ComponentChildren }) {
  const { table, view, gm, party, actor } = useMinimus();
  const [open, setOpen] = useState<string>();
  const shown = actor(open);
  const others = party.filter(({ id }) => id !== view.mine);
  const npcs = view.npcs.filter(({ condition }) => condition !== "dead");
  const list = (actors: ActorView[]) => (
    <ul class="mm-cast">
      {actors.map((each) => (
        <Member key={each.id} who={each} onOpen={() => setOpen(each.id)} {...props} />
      ))}
    </ul>
  );
  const { acting, roll } = props;
  const attack = (target: string) => {
    setOpen(undefined);
    if (acting) roll?.({ actor: acting.id, attack: target });
  };
  const sections = [
    others.length > 0 && (
      <section key="party" class="stack tight">
        <h2 class="eyebrow">{gm || table.spectator ? "The party" : "Your companions"}</h2>
        {list(others)}
      </section>
    ),
    (npcs.length > 0 || gm) && (
      <section key="npcs" class="stack tight">
        <h2 class="eyebrow">{gm ? "NPCs" : "Also here"}</h2>
        {npcs.length > 0 && list(npcs)}
        {gm && <AddNpc />}
        {children}
      </section>
    ),
  ];
  return (
    <>
      {gm && !view.scene ? sections : sections.reverse()}
      {!gm && (
        <p class="sr-only" aria-live="polite">
          {npcs.length > 0 && `In view: ${npcs.map(({ name }) => name).join(", ")}`}
        </p>
      )}
      {shown && (
        <Dialog
          wide
          title={shown.name}
          onClose={() => setOpen(undefined)}
          footer={
            acting &&
            acting.id !== shown.id &&
            !shown.hidden && (
              <Button icon={Swords} onClick={() => attack(shown.id)}>
                Attack as {acting.name}
              </Button>
            )
          }
        >
          <Sheet actor={shown} />
        </Dialog>
      )}
    </>
  );
}

function Member({
  who,
  acting,
  roll,
  onPick,
  onOpen,
}: Props & { who: ActorView; onOpen: () => void }) {
  const { table, view, gm } = useMinimus();
  const { id, name, story, hidden } = who;
  const picks = gm && !story;
  const trading = view.round?.phase === "trading";
  const armed = !trading && acting?.condition === "able" && !acting.story !== !story;
  const gift =
    table.offer("award_bennie", { character: id }) ?? table.offer("nominate", { character: id });
  const flaw = table.offer("pay_flaw", { character: id });
  const arms = who.items.filter(({ held }) => held).map((item) => item.name);
  const about = story ? [table.seatName(story.seat), story.role] : arms;
  const face = (
    <>
      <Avatar name={name} id={id} />
      <span class="grow">
        <b>{name}</b>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
  return (
    <li class={cx("mm-member", picks && acting?.id === id && "is-acting", hidden && "is-hidden")}>
      <div class="mm-member-row">
        {table.spectator ? (
          <span class="mm-member-name">{face}</span>
        ) : (
          <button
            type="button"
            class="mm-member-name"
            aria-pressed={picks ? acting?.id === id : undefined}
            title={picks ? `Act as ${name}` : `${name}'s sheet`}
            onClick={picks ? () => onPick?.(id) : onOpen}
          >
            {face}
          </button>
        )}
        {who.bennies > 0 && <Bennies count={who.bennies} size="small" />}
        {gift && (
          <IconButton
            icon={Star}
            size="small"
            label={gm ? `Give ${name} a bennie` : `Nominate ${name} for a bennie`}
            onClick={() => table.take(gift)}
          />
        )}
        {flaw && (
          <IconButton
            icon={Drama}
            size="small"
            label={`Pay ${name} for the flaw: ${story?.flaw}`}
            onClick={() => table.take(flaw)}
          />
        )}
        {picks && (
          <IconButton
            icon={hidden ? EyeOff : Eye}
            size="small"
            label={`${hidden ? "Reveal" : "Hide"} ${name}`}
            onClick={() => table.send({ type: "hide_npc", npc: id, hidden: !hidden })}
          />
        )}
        {picks && (
          <IconButton icon={ScrollText} size="small" label={`${name}'s sheet`} onClick={onOpen} />
        )}
        {armed && (
          <IconButton
            icon={Swords}
            kind="plain"
            size="small"
            label={`Attack ${name}`}
            onClick={() => roll?.({ actor: acting.id, attack: id })}
          />
        )}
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

function AddNpc() {
  const { table } = useMinimus();
  const [line, setLine, clear] = useDraft("npc");
  const { data, error } = usePreview(
    table,
    line.trim() ? ({ type: "add_npc", line } as const) : null,
  );
  const add = async (event: Event, hidden = false) => {
    event.preventDefault();
    if (await table.send({ type: "add_npc", line, hidden })) clear();
  };
  return (
    <form class="stack tight" onSubmit={add}>
      <TextField
        label="Add an NPC"
        hideLabel
        placeholder="Add an NPC in one line"
        maxLength={LINE}
        value={line}
        onValue={setLine}
        error={error}
        hint={data?.meaning ?? "A name will do. Or: 2x Guard +2, Defense 3, spear, mail, Tough!"}
      />
      {line.trim() && (
        <div class="row tight">
          <Button type="submit" kind="primary" size="small">
            Add
          </Button>
          <Button size="small" icon={EyeOff} onClick={(event) => add(event, true)}>
            Add hidden
          </Button>
        </div>
      )}
    </form>
  );
}
