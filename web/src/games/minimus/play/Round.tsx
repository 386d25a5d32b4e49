/** The felt: declarations, the silent trade, and the order of action. */

import {
  Button,
  cx,
  OfferButton,
  RuleLink,
  Secret,
  TextField,
  useCountdown,
  useDraft,
} from "@shell";
import { ArrowLeftRight, Check, Eye, Swords } from "lucide-preact";
import { Marks, PlayingCard } from "../pieces";
import { LINE, useMinimus } from "../table";
import type { ActorView, RoundView, SlotView } from "../types.gen";
import { useAttention } from "./attention";
import type { Intent } from "./RollDialog";

type Rolling = { roll?: (intent: Intent) => void };

const PHASES = {
  declaring: "Say what you do",
  trading: "Trade in silence",
  acting: "Two acts first, ace last",
};

export function Round({ roll }: Rolling) {
  const { table, view, gm, actor, plays } = useMinimus();
  const { round } = view;
  const mine = round?.slots.find((slot) => slot.actor === view.mine);
  const due = round?.slots.filter((slot) => slot.now || slot.due_unseen) ?? [];
  const myTurns = due.map((slot) => actor(slot.actor)).filter((who) => who && plays(who));
  const ref = useAttention<HTMLElement>(
    round &&
      (round.phase !== "acting" || myTurns.length > 0) &&
      [round.id, round.phase, ...myTurns.map((who) => who?.id)].join(),
  );
  if (!round) return null;
  const real = view.options.deck === "real" && round.phase === "acting";
  const finished = round.slots.every(
    (slot) => slot.done || actor(slot.actor)?.condition !== "able",
  );
  return (
    <section ref={ref} class="mm-felt" aria-label={`Round ${round.number}`}>
      <div class="mm-felt-head">
        <h2>
          Round {round.number}{" "}
          <small>{real ? "In the order of your deck" : PHASES[round.phase]}</small>
        </h2>
        <RuleLink rule={round.phase === "trading" ? "trading" : "sequencing"} />
        {round.phase === "trading" && <Clock />}
      </div>
      <ol class={cx("mm-slots", `is-${round.phase}`)}>
        {round.slots.map((slot) => (
          <Slot key={slot.actor} slot={slot} round={round} />
        ))}
      </ol>
      {!table.spectator && (
        <div class="mm-tray">
          {round.phase === "declaring" && <Declaring round={round} />}
          {round.phase === "trading" && mine && <Trading mine={mine} round={round} />}
          {round.phase === "acting" && <Acting round={round} roll={roll} />}
          {gm && (
            <div class="row tight">
              <OfferButton offer={table.offer("deal")} kind="primary" />
              <OfferButton offer={table.offer("end_trade")} />
              <OfferButton
                offer={table.offer("begin_round")}
                kind={finished ? "primary" : "quiet"}
              />
              <OfferButton offer={table.offer("set_card")} kind="quiet" />
              <OfferButton offer={table.offer("deal_in")} kind="quiet" />
              <OfferButton offer={table.offer("end_rounds")} kind="quiet" />
            </div>
          )}
        </div>
      )}
    </section>
  );
}

function Clock() {
  const { table } = useMinimus();
  const left = useCountdown(table.timer);
  if (left === null || !table.timer) return null;
  return (
    <span
      class="mm-clock num"
      role="timer"
      aria-label="Seconds left to trade"
      style={{ "--share": String(left / table.timer.seconds) }}
    >
      {Math.ceil(left)}
    </span>
  );
}

function Slot({ slot, round }: { slot: SlotView; round: RoundView }) {
  const { table, view, gm, actor, nameOf } = useMinimus();
  const who = actor(slot.actor);
  if (!who) return null;
  const { phase } = round;
  const sharing = round.slots.filter(({ now }) => now).length > 1;
  const spent = slot.done || who.condition !== "able";
  const status = {
    declaring: slot.declaration === null ? "" : "Declared",
    trading: slot.trade_with ? `Trade, ${nameOf(slot.trade_with)}?` : "",
    acting: slot.done
      ? "Done"
      : slot.now
        ? sharing
          ? "Now, together"
          : "Now"
        : slot.due_unseen
          ? "Now, unseen"
          : slot.any_time && !spent
            ? "Any time"
            : "",
  }[phase];
  const label = `${slot.done ? "Give the turn back to" : "End the turn of"} ${who.name}`;
  return (
    <li
      class={cx(
        "mm-slot",
        slot.now && "is-now",
        spent && "is-spent",
        who.id === view.mine && "is-mine",
      )}
      aria-current={slot.now || undefined}
    >
      {slot.dealt ? (
        <PlayingCard card={slot.face_up ? slot.card : null} />
      ) : (
        <span class="mm-card is-empty">
          {(slot.declaration !== null || slot.done) && <Check aria-hidden="true" />}
        </span>
      )}
      <b>{who.name}</b>
      {status && <span class="mm-slot-status">{status}</span>}
      {gm && !slot.face_up && slot.card && (
        <span class="mm-slot-status">Holds {slot.card.rank}</span>
      )}
      <Marks actor={who} brief />
      {slot.declaration && <q>{slot.declaration}</q>}
      {gm && phase === "acting" && (
        <button
          type="button"
          class="mm-slot-tap"
          aria-label={label}
          title={label}
          onClick={() => table.send({ type: "end_turn", actor: who.id, done: !slot.done })}
        />
      )}
    </li>
  );
}

function Declaring({ round }: { round: RoundView }) {
  const { table, gm, actor } = useMinimus();
  const mine = round.slots.filter((slot) => table.can("declare", { actor: slot.actor }));
  const fields = mine.map((slot) => {
    const who = actor(slot.actor);
    return who && <Declaration key={who.id} who={who} slot={slot} round={round.id} />;
  });
  if (!gm)
    return (
      <>
        {fields}
        {mine.length > 0 && <p class="muted small">One plain action, with no “if” or “after”.</p>}
      </>
    );
  return mine.length ? (
    <details class="mm-fold">
      <summary>Type what the NPCs do, or just say it</summary>
      <div class="stack tight">{fields}</div>
    </details>
  ) : null;
}

function Declaration({ who, slot, round }: { who: ActorView; slot: SlotView; round: string }) {
  const { table } = useMinimus();
  const [text, setText, clear] = useDraft(`declare:${round}:${who.id}`, slot.declaration ?? "");
  const declared = slot.declaration !== null;
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await table.send({ type: "declare", actor: who.id, text })) clear();
  };
  return (
    <form class="mm-inline" onSubmit={submit}>
      <TextField
        label={`What ${who.name} does`}
        placeholder="Or just say it"
        maxLength={LINE}
        value={text}
        onValue={setText}
      />
      <Button type="submit" kind={declared ? "plain" : "primary"}>
        {declared ? "Change" : "Declare"}
      </Button>
    </form>
  );
}

function Trading({ mine, round }: { mine: SlotView; round: RoundView }) {
  const { table } = useMinimus();
  if (mine.face_up) return <p>Your card is up. The others are still trading.</p>;
  const wants = (partner: unknown) =>
    round.slots.some((slot) => slot.actor === partner && slot.trade_with === mine.actor);
  return (
    <>
      {mine.card && (
        <Secret label="Your card">
          <PlayingCard card={mine.card} large />
        </Secret>
      )}
      <div class="row tight">
        {table.offersOf("trade").map((offer) => (
          <OfferButton
            key={offer.label}
            offer={offer}
            icon={ArrowLeftRight}
            kind={wants(offer.command.partner) ? "primary" : "plain"}
          />
        ))}
        <OfferButton offer={table.offer("flip")} icon={Eye} kind="primary" />
      </div>
    </>
  );
}

function Acting({ round, roll }: { round: RoundView } & Rolling) {
  const { table, view, actor, plays, othersThan } = useMinimus();
  const rolling = (id: string) =>
    view.rolls.some((each) => !each.settled && each.sides[0].actor === id);
  return (
    <>
      {round.slots.map((slot) => {
        const who = actor(slot.actor);
        const free =
          !slot.done && (slot.now || slot.due_unseen || slot.any_time) && !rolling(slot.actor);
        if (!who || !free || !plays(who) || who.condition !== "able") return null;
        const foes = othersThan(who).filter(
          (each) => !each.story !== !who.story && each.condition === "able",
        );
        return (
          <div key={who.id} class="stack tight">
            <p>
              <b>
                {who.story ? "Your turn" : `${who.name}'s turn`}
                {slot.any_time && ", whenever you like"}.
              </b>
              {who.hidden &&
                " Only you see this, and the table will not wait. An attack reveals them."}
            </p>
            <div class="row tight">
              {foes.map((foe) => (
                <Button
                  key={foe.id}
                  icon={Swords}
                  kind="primary"
                  onClick={() => roll?.({ actor: who.id, attack: foe.id })}
                >
                  Attack {foe.name}
                </Button>
              ))}
              <Button onClick={() => roll?.({ actor: who.id })}>Use a skill</Button>
              <OfferButton offer={table.offer("end_turn", { actor: who.id })} />
            </div>
          </div>
        );
      })}
    </>
  );
}
