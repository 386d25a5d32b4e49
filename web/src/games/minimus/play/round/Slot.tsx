/** One place on the felt: a card, whose it is, and what they mean to do. */

import { Button, cx } from "@shell";
import { ArrowLeftRight, Check } from "lucide-preact";
import { Face, Marks } from "../../parts/pieces";
import { useMinimus } from "../../table";
import type { RoundView, SlotView } from "../../types.gen";
import { PlayingCard } from "./PlayingCard";

function turnStatus(slot: SlotView, round: RoundView, spent: boolean): string {
  if (slot.done) return "Done";
  if (slot.now) return round.slots.filter(({ now }) => now).length > 1 ? "Now, together" : "Now";
  if (slot.due_unseen) return "Now, unseen";
  return slot.any_time && slot.dealt && !spent ? "Any time" : "";
}

export function Slot({ slot, round }: { slot: SlotView; round: RoundView }) {
  const { table, view, gm, findActor, nameOf } = useMinimus();
  const who = findActor(slot.actor);
  if (!who) return null;
  const { phase } = round;

  const spent = slot.done || who.condition !== "able";
  const partner = slot.trade_with === view.mine ? "you" : nameOf(slot.trade_with);
  const status = {
    declaring: slot.declaration === "" ? "Said aloud" : "",
    trading: slot.trade_with ? `Asks ${partner}` : "",
    acting: turnStatus(slot, round, spent),
  }[phase];
  const label = `${slot.done ? "Give the turn back to" : "End the turn of"} ${who.name}`;
  return (
    <li
      class={cx(
        "mm-slot",
        slot.now && "is-now",
        spent && "is-spent",
        who.id === view.mine && "is-mine",
        !who.story && "is-npc",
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
      <div class="mm-slot-words">
        <span class="mm-slot-who">
          {(who.picture || table.spectator) && <Face id={who.id} size="small" />} <b>{who.name}</b>
        </span>
        {status && <span class="mm-slot-status">{status}</span>}
        {gm && !slot.face_up && slot.card && (
          <span class="mm-slot-status">Holds {slot.card.rank}</span>
        )}
        <Marks actor={who} brief />
        {slot.declaration && <q>{slot.declaration}</q>}
      </div>
      {phase === "trading" && <Trade slot={slot} round={round} />}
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

/** The button to trade. It lies by the other's card, so it stays put while offers come and go. */
function Trade({ slot, round }: { slot: SlotView; round: RoundView }) {
  const { table, view } = useMinimus();
  const offered = round.slots.some(
    (each) => each.actor === view.mine && each.trade_with === slot.actor,
  );
  const offer = table.offer("trade", { partner: offered ? null : slot.actor });
  if (!offer) return null;
  const asksMe = slot.trade_with === view.mine;
  const verb = asksMe ? "Accept" : "Trade";
  return (
    <Button
      size="small"
      kind={asksMe ? "primary" : "plain"}
      icon={offered ? undefined : ArrowLeftRight}
      aria-label={offer.label}
      onClick={() => table.take(offer)}
    >
      {offered ? "Take back" : verb}
    </Button>
  );
}
