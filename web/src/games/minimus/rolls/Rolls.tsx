/** The dice on the table, and what can still be done about them. */

import {
  Button,
  capital,
  cx,
  Die,
  Modifiers,
  type Offer,
  OfferButton,
  RuleLink,
  SeenBy,
  TextField,
  useForm,
  useStored,
} from "@shell";
import { Goal, Pencil, Sparkles, Star } from "lucide-preact";
import { NarrateCommandBounds } from "../constants.gen";
import { useAttention } from "../parts/attention";
import { Face } from "../parts/pieces";
import { useMinimus } from "../table";
import type { RollView, SideView } from "../types.gen";
import { wordsKey } from "./WoundWords";

/** The latest roll, those still in the air, and any that this seat can still act on. */
export function Rolls() {
  const { table, view, gm } = useMinimus();
  // A roll that is being described stays where it is, however many follow it.
  const [writing, setWriting] = useStored<string | undefined>("describing", undefined);
  const untold = view.rolls.filter(({ id }) => table.can("narrate", { roll: id }));
  const staysInView = (roll: RollView) =>
    !roll.settled ||
    roll.held ||
    (roll.id === writing && untold.includes(roll)) ||
    (!gm && (roll === untold[0] || table.can("reroll", { roll: roll.id })));
  const shown = view.rolls.filter((roll, index) => index === 0 || staysInView(roll));
  const earlier = view.rolls.filter((roll) => !shown.includes(roll));
  return (
    <>
      {shown.map((roll, index) => (
        <Roll key={roll.id} roll={roll} latest={index === 0} onWrite={() => setWriting(roll.id)} />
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

/** For the TV, which has room for one. */
export function LatestRoll() {
  const [roll] = useMinimus().view.rolls;
  return roll ? <Roll key={roll.id} roll={roll} latest /> : null;
}

function ruleOf({ weapon, sides }: RollView): string {
  if (weapon) return "wounds";
  return sides.length > 1 ? "opposed" : "checks";
}

function iconOf(offer: Offer) {
  if (offer.blanks) return Sparkles;
  return offer.command.goal ? Goal : Star;
}

function Roll(props: { roll: RollView; latest?: boolean; onWrite?: () => void }) {
  const { roll, latest, onWrite } = props;
  const { table, view, findActor, nameOf } = useMinimus();
  const [first, second] = roll.sides;
  const mine = roll.sides.filter((side) => findActor(side.actor)?.played);
  const waitsForMe = mine.some((side) => side.awaited);
  const ref = useAttention<HTMLElement>(
    mine.length && (latest || waitsForMe) && roll.verdict,
    waitsForMe ? "end" : "start",
  );
  const awaited = roll.sides.filter((side) => side.awaited).map((side) => nameOf(side.actor));
  // A blow that lands on me, or an NPC's on the party, is no good news.
  const npcAgainstParty = !findActor(first.actor)?.story && !!findActor(second?.actor)?.story;
  const isAgainstUs = !!second && (second.actor === view.mine || npcAgainstParty);
  const isGoodNews = isAgainstUs ? !roll.succeeds : roll.succeeds;
  const title = roll.weapon
    ? `${nameOf(first.actor)} attacks ${nameOf(second.actor)} with ${roll.weapon}`
    : `${nameOf(first.actor)} rolls ${first.skill}${second ? ` against ${nameOf(second.actor)}` : `, needing ${roll.target}`}`;
  return (
    <section
      ref={ref}
      onFocusIn={onWrite}
      class={cx(
        "mm-roll card",
        isGoodNews ? "is-won" : "is-lost",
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
        <RuleLink rule={ruleOf(roll)} />
      </div>
      <div class="mm-sides">
        {roll.sides.map((side) => (
          <Side key={side.actor} side={side} named={!!second} rolling={latest} />
        ))}
      </div>
      <p class="mm-verdict">
        <b>{roll.settled ? roll.verdict : `So far: ${roll.verdict}`}</b>
        {roll.meaning && <span>{roll.meaning}</span>}
        {roll.working && <small class="mm-working">{capital(roll.working)}</small>}
        {awaited.length > 0 && <small>{awaited.join(" and ")} may reroll, or keep it.</small>}
        {roll.held && roll.settled && (
          <small>It takes effect once everyone with the same card has acted.</small>
        )}
      </p>
      {roll.sides.map((side) => (
        <SideChoices key={side.actor} roll={roll} side={side} named={mine.length > 1} />
      ))}
      {!waitsForMe && (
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

function SideChoices({ roll, side, named }: { roll: RollView; side: SideView; named: boolean }) {
  const { table, view, nameOf } = useMinimus();
  const match = { roll: roll.id, actor: side.actor };
  const words = useForm(wordsKey(roll.id, side.actor), "");
  const stand = table.offer("stand", match);
  const fail = table.offer("choose_to_fail", match);
  const narrate = table.offer("narrate", match);
  const improvements = [...table.offersOf("reroll", match), ...table.offersOf("resist", match)];
  const tell = (event: Event) => {
    event.preventDefault();
    words.send({ type: "narrate", ...match, text: words.value });
  };

  const nominate =
    side.words !== null && !side.rewarded && table.offer("nominate", { character: side.actor });
  return (
    <>
      {(stand || improvements.length > 0) && (
        <div class="row tight">
          {named && <span class="eyebrow">{nameOf(side.actor)}</span>}
          <OfferButton offer={stand} kind="primary" />
          {improvements.map((offer) => (
            <OfferButton key={offer.label} offer={offer} icon={iconOf(offer)} />
          ))}
        </div>
      )}
      {fail && (
        <details class="mm-fold mm-rather-fail">
          <summary>
            {named
              ? `Should ${nameOf(side.actor)} lose this?`
              : "Would losing make a better story?"}
          </summary>
          <p class="small">
            You may always lose a roll that you won. Told well, that can earn a bennie.
          </p>
          <OfferButton offer={fail} size="small" />
        </details>
      )}
      {narrate && (
        <form class="mm-inline" onSubmit={tell}>
          <TextField
            label={narrate.blanks?.[0].label ?? ""}
            placeholder="Type it, or say it"
            {...NarrateCommandBounds.text}
            value={words.value}
            onValue={words.set}
            error={words.problem}
          />
          <Button type="submit">{words.value.trim() ? "Tell it" : "I said it"}</Button>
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
          Well told: a bennie for {nameOf(side.actor)}
        </OfferButton>
      )}
    </>
  );
}
