/** The felt: declarations, the silent trade, and the order of action. */

import { cx, OfferButton, RuleLink, Secret, useCountdown } from "@shell";
import { Eye } from "lucide-preact";
import { useAttention } from "../../parts/attention";
import type { Intent } from "../../rolls/plan";
import { useMinimus } from "../../table";
import type { Command, RoundView, SlotView } from "../../types.gen";
import { Acting } from "./Acting";
import { Declaring } from "./Declaring";
import { PlayingCard } from "./PlayingCard";
import { Slot } from "./Slot";

const FEW_SLOTS = 5;
const PHASES: Record<RoundView["phase"], string> = {
  declaring: "Say what you do",
  trading: "Swap cards, in silence",
  acting: "Lowest card goes first; aces go last",
};

export type RoundProps = { roll?: (intent: Intent) => void };

export default function Round({ roll }: RoundProps) {
  const { table, view, gm, findActor } = useMinimus();
  const { round } = view;
  const mine = round?.slots.find((slot) => slot.actor === view.mine);
  const due = round?.slots.filter((slot) => slot.now || slot.due_unseen) ?? [];
  const myTurns = due.map((slot) => findActor(slot.actor)).filter((who) => who?.played);
  const realDeck = view.options.deck === "real";
  const concernsMe = round?.phase !== "acting" || myTurns.length > 0 || realDeck;
  const ref = useAttention<HTMLElement>(
    round && concernsMe && [round.id, round.phase, ...myTurns.map((who) => who?.id)].join(),
  );
  if (!round) return null;
  const byOwnDeck = realDeck && round.phase === "acting";
  return (
    <section ref={ref} class="mm-felt" aria-label={`Round ${round.number}`}>
      <div class="mm-felt-head">
        <h2>
          Round {round.number}{" "}
          <small>{byOwnDeck ? "In the order of your deck" : PHASES[round.phase]}</small>
        </h2>
        <RuleLink rule={round.phase === "trading" ? "trading" : "sequencing"} />
        {round.phase === "trading" && <Clock />}
      </div>
      {round.phase === "trading" && mine && <MyCard mine={mine} />}
      <ol class={cx("mm-slots", `is-${round.phase}`, round.slots.length > FEW_SLOTS && "is-many")}>
        {round.slots.map((slot) => (
          <Slot key={slot.actor} slot={slot} round={round} />
        ))}
      </ol>
      {!table.spectator && (
        <div class="mm-tray">
          {round.phase === "declaring" && <Declaring round={round} />}
          {round.phase === "acting" && <Acting round={round} roll={roll} />}
        </div>
      )}
      {gm && <Dealer round={round} />}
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

function MyCard({ mine }: { mine: SlotView }) {
  const { table } = useMinimus();
  if (mine.face_up) return <p class="mm-tray">Your card is up. The others are still trading.</p>;
  return (
    <div class="mm-tray">
      {mine.card && (
        <Secret label="Your card">
          <PlayingCard card={mine.card} large />
        </Secret>
      )}
      <div class="mm-line">
        <small class="grow">Low cards act first. Keep yours, or swap it unseen.</small>
        <OfferButton offer={table.offer("flip")} icon={Eye} kind="primary" />
      </div>
    </div>
  );
}

/** The GM's buttons. The one that moves the round on is gold. */
function Dealer({ round }: { round: RoundView }) {
  const { table, findActor } = useMinimus();
  const able = round.slots.filter((slot) => findActor(slot.actor)?.condition === "able");
  const someoneFell = round.slots.length > able.length;
  const sidesLeft = new Set(able.map((slot) => (findActor(slot.actor)?.story ? "party" : "npcs")));
  const fightIsOver = someoneFell && sidesLeft.size < 2;
  const roundIsOver = able.every((slot) => slot.done);
  const button = (type: Command["type"], { isNext = false } = {}) => (
    <OfferButton
      offer={table.offer(type)}
      kind={isNext ? "primary" : "quiet"}
      size={isNext ? undefined : "small"}
    />
  );
  return (
    <div class="mm-dealer">
      {round.phase === "acting" && <p>Tap a card to end its turn, or to give it back.</p>}
      {button("deal", { isNext: true })}
      {button("end_trade")}
      {button("begin_round", { isNext: roundIsOver && !fightIsOver })}
      {button("set_card")}
      {button("deal_in")}
      {button("end_rounds", { isNext: fightIsOver })}
    </div>
  );
}
