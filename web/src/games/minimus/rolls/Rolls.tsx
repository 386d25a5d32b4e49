/** The dice on the table, and what can still be done about them. */

import {
  Button,
  cx,
  Die,
  Modifiers,
  OfferButton,
  RuleLink,
  SeenBy,
  TextField,
  useForm,
  useStored,
} from "@shell";
import { Goal, Pencil, Sparkles, Star } from "lucide-preact";
import { useAttention } from "../parts/attention";
import { Face } from "../parts/pieces";
import { LINE, useMinimus } from "../table";
import type { RollView, SideView } from "../types.gen";
import { wordsKey } from "./WoundWords";

/** The latest roll, those still in the air, and any that this seat can still act on. */
export function Rolls() {
  const { table, view, gm } = useMinimus();
  // A roll that is being described stays where it is, however many follow it.
  const [writing, setWriting] = useStored<string | undefined>("describing", undefined);
  const untold = view.rolls.filter(({ id }) => table.can("narrate", { roll: id }));
  const pressing = (roll: RollView) =>
    !roll.settled ||
    roll.held ||
    (roll.id === writing && untold.includes(roll)) ||
    (!gm && (roll === untold[0] || table.can("reroll", { roll: roll.id })));
  const shown = view.rolls.filter((roll, index) => !index || pressing(roll));
  const earlier = view.rolls.filter((roll) => !shown.includes(roll));
  return (
    <>
      {shown.map((roll, index) => (
        <Roll key={roll.id} roll={roll} latest={!index} onWrite={() => setWriting(roll.id)} />
      ))}
      {!table.spectator && earlier.length > 0 && (
        <details class="mm-fold">
          <summary>Earlier rolls</summary>
          <div class="stack">
            {earlier.map((roll) => (
              <Roll key={roll.id} roll={roll} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function Roll(props: { roll: RollView; latest?: boolean; onWrite?: () => void }) {
  const { roll, latest, onWrite } = props;
  const { table, view, actor, plays, nameOf } = useMinimus();
  const [first, second] = roll.sides;
  const mine = roll.sides.filter((side) => {
    const who = actor(side.actor);
    return who && plays(who);
  });
  const ref = useAttention<HTMLElement>(
    mine.length && (latest || mine.some((side) => side.awaited)) && roll.verdict,
  );
  const awaited = roll.sides.filter((side) => side.awaited).map((side) => nameOf(side.actor));
  // A blow that lands on me, or an NPC's on the party, is no good news.
  const against =
    !!second &&
    (second.actor === view.mine || (!actor(first.actor)?.story && !!actor(second.actor)?.story));
  const title = roll.weapon
    ? `${nameOf(first.actor)} attacks ${nameOf(second.actor)} with ${roll.weapon}`
    : `${nameOf(first.actor)} rolls ${first.skill} against ${second ? nameOf(second.actor) : roll.target}`;
  return (
    <section
      ref={ref}
      onFocusIn={onWrite}
      class={cx(
        "mm-roll card",
        roll.succeeds !== against ? "is-won" : "is-lost",
        !roll.settled && "is-open",
        !second && first.total !== null && "is-check",
      )}
    >
      <div class="mm-roll-head">
        <Face id={first.actor} size="small" />
        <h2 class="grow">
          {title}
          {roll.secret && ", in secret"}
        </h2>
        <OfferButton
          offer={table.offer("adjust_roll", { roll: roll.id })}
          kind="quiet"
          size="small"
          icon={Pencil}
        >
          <span class="sr-only">Correct this roll</span>
        </OfferButton>
        <RuleLink rule={roll.weapon ? "wounds" : second ? "opposed" : "checks"} />
      </div>
      <div class="mm-sides">
        {roll.sides.map((side) => (
          <Side key={side.actor} side={side} named={!!second} rolling={latest} />
        ))}
      </div>
      <p class="mm-verdict">
        <b>{roll.settled ? roll.verdict : `So far: ${roll.verdict}`}</b>
        {roll.working && <small>{roll.working}</small>}
        {awaited.length > 0 && <small>{awaited.join(" and ")} may reroll or stand.</small>}
        {roll.held && roll.settled && <small>It lands with the other matching cards.</small>}
      </p>
      {roll.sides.map((side) => (
        <Choices key={side.actor} roll={roll} side={side} named={mine.length > 1} />
      ))}
      {!mine.some((side) => side.awaited) && (
        <OfferButton
          offer={table.offer("settle_roll", { roll: roll.id })}
          kind="quiet"
          size="small"
        />
      )}
    </section>
  );
}

function Side({ side, named, rolling }: { side: SideView; named: boolean; rolling?: boolean }) {
  const { nameOf } = useMinimus();
  if (side.total === null) return null;
  return (
    <div>
      {named && <span class="eyebrow">{nameOf(side.actor)}</span>}
      <div class="mm-dice">
        {side.dice.map(({ face, counts }, index) => (
          <Die
            key={index}
            sides={20}
            face={face}
            dropped={!counts}
            size={counts ? "large" : undefined}
            rolling={rolling}
          />
        ))}
        <b class="mm-total num">
          <span class="sr-only">Total </span>
          {side.total}
        </b>
      </div>
      <Modifiers modifiers={side.modifiers} />
    </div>
  );
}

function Choices({ roll, side, named }: { roll: RollView; side: SideView; named: boolean }) {
  const { table, view, nameOf } = useMinimus();
  const match = { roll: roll.id, actor: side.actor };
  const words = useForm(wordsKey(roll.id, side.actor), "");
  const [stand, fail, narrate] = (["stand", "choose_to_fail", "narrate"] as const).map((type) =>
    table.offer(type, match),
  );
  const more = [...table.offersOf("reroll", match), ...table.offersOf("resist", match)];
  const tell = (event: Event) => {
    event.preventDefault();
    words.send({ type: "narrate", ...match, text: words.value });
  };
  const what = narrate?.blanks?.[0].label ?? "";
  const nominate =
    side.words !== null && !side.rewarded && table.offer("nominate", { character: side.actor });
  return (
    <>
      {(stand || fail || more.length > 0) && (
        <div class="row tight">
          {named && <span class="eyebrow">{nameOf(side.actor)}</span>}
          <OfferButton offer={stand} kind="primary" />
          {more.map((offer) => (
            <OfferButton
              key={offer.label}
              offer={offer}
              icon={offer.blanks ? Sparkles : offer.command.goal ? Goal : Star}
            />
          ))}
          <OfferButton offer={fail} kind="quiet" size="small" />
        </div>
      )}
      {narrate && (
        <form class="mm-inline" onSubmit={tell}>
          <TextField
            label={what}
            placeholder="Type it, or say it"
            maxLength={LINE}
            value={words.value}
            onValue={words.set}
            error={words.problem}
          />
          <Button type="submit">{words.value.trim() ? "Tell it" : "Told aloud"}</Button>
        </form>
      )}
      {narrate && words.value.trim() && <SeenBy who="everyone" />}
      {narrate && side.actor === view.mine && (
        <small>Told well, it can earn you a bennie, and gives a friend +1.</small>
      )}
      {side.words && <q class="mm-told">{side.words}</q>}
      {nominate && (
        <OfferButton
          offer={nominate}
          fields={{ reason: side.words, roll: roll.id }}
          icon={Star}
          size="small"
        >
          Well told: nominate {nameOf(side.actor)}
        </OfferButton>
      )}
    </>
  );
}
