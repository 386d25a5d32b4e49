"""Thirty silent seconds in which the players may swap their face-down cards."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Refusal,
    Seat,
    Timer,
    Wait,
)
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.limits import increment
from gamenight.games.minimus.model.rounds import deck, trading
from gamenight.games.minimus.state import State

chapter = Chapter[State]()


class Trade(Command):
    """Offer a trade of cards, or accept one. Without `partner` it withdraws the offer."""

    partner: Id | None = None
    actor: Id | None = None


class Flip(Command):
    """Turn your card face up, which ends your trading."""

    actor: Id | None = None


class EndTrade(Command):
    """End the trading and flip every card. The GM sends it, or the timer does."""


@chapter.rule
def trade(state: State, seat: Seat, command: Trade, ctx: Context) -> None:
    round_ = deck.round_in(state, "trading")
    actor = cast.own_character(state, seat, command.actor)
    traders = {who.id: slot for slot, who in trading.still_trading(state, round_)}
    if not (mine := traders.pop(actor.id, None)):
        raise Refusal(f"{actor.name} is done trading.")
    if command.partner is None:
        mine.trade_with = None
        ctx.tell(EVERYONE, f"{actor.name} takes back the offer to trade.", rule="trading")
        return
    if not (theirs := traders.get(command.partner)):
        raise Refusal("You can trade only with another player whose card is face down.")
    partner = cast.actor_of(state, theirs.actor)
    if theirs.trade_with == actor.id:
        mine.card, theirs.card = theirs.card, mine.card
        mine.trade_with = theirs.trade_with = None
        for slot in (mine, theirs):
            slot.trades = increment(slot.trades)
        ctx.reveal()
        ctx.tell(EVERYONE, f"{partner.name} and {actor.name} trade cards.", rule="trading")
    else:
        mine.trade_with = partner.id
        ctx.tell(EVERYONE, f"{actor.name} offers {partner.name} a trade.", rule="trading")


@chapter.rule
def flip(state: State, seat: Seat, command: Flip, ctx: Context) -> None:
    deck.round_in(state, "trading")
    actor = cast.own_character(state, seat, command.actor)
    slot = deck.place_of(state, actor)
    if slot.face_up or slot.card is None:
        raise Refusal(f"{actor.name}'s card is already face up.")
    slot.face_up = True
    ctx.reveal()
    ctx.tell(EVERYONE, f"{actor.name} flips {deck.spoken(slot.card)}.", rule="trading")


@chapter.rule
def end_trade(state: State, seat: Seat, command: EndTrade, ctx: Context) -> None:
    seat.must_be_host("end the trading")
    trading.flip_all(state, ctx, deck.round_in(state, "trading"))


def timer(state: State) -> Timer | None:
    if state.round and trading.is_trading(state):
        return Timer(state.round.id, trading.TRADE_SECONDS, EndTrade())
    return None


@chapter.waits(urgency=3)
def waits(state: State) -> Iterator[Wait]:
    if state.round and trading.is_trading(state):
        seats = tuple(cast.seat_of(who) for _, who in trading.still_trading(state, state.round))
        yield Wait(f"trade-{state.round.id}", seats, "to swap or keep their card", EndTrade())


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (state.round and trading.is_trading(state)):
        return
    if seat.is_host:
        yield Offer.of(EndTrade, "Flip every card", answers=state.round.id)
    traders = trading.still_trading(state, state.round)
    for mine in (slot for slot, who in traders if cast.plays(seat, who)):
        this_card = f"{state.round.id}:{mine.trades}"
        yield Offer.of(Flip, "Keep my card", answers=state.round.id)
        if mine.trade_with:
            yield Offer.of(Trade, "Take back the offer", partner=None, answers=this_card)
        for theirs, who in traders:
            if who.id not in (mine.actor, mine.trade_with):
                verb = "Accept a trade with" if theirs.trade_with == mine.actor else "Trade with"
                yield Offer.of(Trade, f"{verb} {who.name}", partner=who.id, answers=this_card)
