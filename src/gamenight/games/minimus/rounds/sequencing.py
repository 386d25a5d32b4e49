"""A round: declarations, face-down cards, the silent trade, then actions from two to ace."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    GM,
    HOST,
    Chapter,
    Command,
    Context,
    Id,
    Line,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    Timer,
    Wait,
    listed,
)
from gamenight.games.minimus import cast
from gamenight.games.minimus.people import MAX_COUNT, Actor, Character
from gamenight.games.minimus.rolls import contests
from gamenight.games.minimus.rounds import deck
from gamenight.games.minimus.state import State
from gamenight.games.minimus.steps import DECK_SIZE, Round, Slot

CHAPTER: Chapter[State] = Chapter()
TRADE_SECONDS = 30


class BeginRound(Command):
    """Everyone in view who can act takes part. It ends any round before it."""


class EndRounds(Command):
    """Go back to play without cards."""


class Declare(Command):
    """Leave `text` empty to declare aloud."""

    text: Line = ""
    actor: Id | None = None


class Deal(Command):
    """Close the declarations and deal the cards."""


class DealIn(Command):
    """Add someone to the round under way, such as a hidden NPC."""

    actor: Id


class Trade(Command):
    """Offer a trade of cards, or accept one. Without `partner` it withdraws the offer."""

    partner: Id | None = None
    actor: Id | None = None


class Flip(Command):
    actor: Id | None = None


class EndTrade(Command):
    """Time is up, and every card is flipped."""


class EndTurn(Command):
    """Mark an action as done. The GM may give a turn back with `done` false."""

    actor: Id | None = None
    done: bool = True


_PHASES = {
    "declaring": "Declarations are not open now.",
    "trading": "Cards are not being traded now.",
    "acting": "The cards are not on the table yet.",
}


def _round(state: State, phase: str) -> Round:
    if not state.round:
        raise Refusal("No round is under way.")
    if state.round.phase != phase:
        raise Refusal(_PHASES[phase])
    return state.round


def _slot(state: State, actor: Actor) -> Slot:
    if not (slot := deck.slot_of(state, actor.id)):
        raise Refusal(f"{actor.name} is not in this round.")
    return slot


def _players_slots(state: State, round_: Round) -> list[tuple[Slot, Character]]:
    party = {character.id: character for character in cast.party(state)}
    return [(slot, party[slot.actor]) for slot in round_.slots if slot.actor in party]


def _traders(state: State, round_: Round) -> list[tuple[Slot, Character]]:
    return [(slot, who) for slot, who in _players_slots(state, round_) if not slot.face_up]


@CHAPTER.rule
def begin_round(state: State, seat: Seat, command: BeginRound, ctx: Context) -> None:
    seat.must_be_host("begin a round")
    if state.round and state.round.phase != "acting":
        raise Refusal("This round has not been played yet.")
    contests.finish_all(state, ctx)
    able = [actor for actor in cast.on_stage(state) if actor.condition == "able"]
    lurking = [
        n for n in state.npcs if n.hidden and n.condition == "able" and deck.slot_of(state, n.id)
    ]
    cast.need_room(able + lurking, DECK_SIZE, "in a round, one for each card", adding=0)
    number = min(state.round.number + 1, MAX_COUNT) if state.round else 1
    state.round = Round(ctx.new_id(), number, slots=[Slot(actor.id) for actor in able + lurking])
    ctx.tell(EVERYONE, f"Round {number}: say what you are doing.", kind="round", rule="sequencing")


@CHAPTER.rule
def end_rounds(state: State, seat: Seat, command: EndRounds, ctx: Context) -> None:
    seat.must_be_host("put the cards away")
    if not state.round:
        raise Refusal("No round is under way.")
    contests.finish_all(state, ctx)
    state.round = None
    ctx.tell(EVERYONE, "The cards are put away.", rule="sequencing")


@CHAPTER.rule
def declare(state: State, seat: Seat, command: Declare, ctx: Context) -> None:
    _round(state, "declaring")
    actor = cast.own(state, seat, command.actor)
    words = _slot(state, actor).declaration = cast.tidy(command.text)
    text = f"{actor.name} declares: “{words}”" if words else f"{actor.name} has declared."
    ctx.tell(cast.audience(actor), text, rule="sequencing")


@CHAPTER.rule
def deal(state: State, seat: Seat, command: Deal, ctx: Context) -> None:
    seat.must_be_host("deal the cards")
    round_ = _round(state, "declaring")
    if state.options.deck == "real":
        round_.phase = "acting"
        ctx.tell(EVERYONE, "Deal from your own deck, and act in its order.", rule="sequencing")
        return
    if deck.shuffle_if_due(state, len(round_.slots)):
        # Only the GM is told, as the Joker may have been a hidden NPC's.
        ctx.tell(GM, "The deck is reshuffled.", rule="sequencing")
    for slot in round_.slots:
        slot.card = deck.draw(state, ctx, round_)
    round_.phase = "trading"
    if len(_traders(state, round_)) > 1:
        text = f"The cards are dealt face down. Trade in silence for {TRADE_SECONDS} seconds."
        ctx.tell(EVERYONE, text, kind="cards", rule="trading")
    else:
        _flip_all(state, ctx, round_)


@CHAPTER.rule
def deal_in(state: State, seat: Seat, command: DealIn, ctx: Context) -> None:
    seat.must_be_host("deal someone in")
    actor = cast.own(state, seat, command.actor)
    cast.must_be_able(actor)
    if not state.round:
        raise Refusal("No round is under way.")
    if deck.slot_of(state, actor.id):
        raise Refusal(f"{actor.name} is already in this round.")
    cast.need_room(state.round.slots, DECK_SIZE, "in a round, one for each card")
    deck.deal_in(state, ctx, actor)


@CHAPTER.rule
def trade(state: State, seat: Seat, command: Trade, ctx: Context) -> None:
    round_ = _round(state, "trading")
    actor = cast.own_character(state, seat, command.actor)
    traders = {who.id: slot for slot, who in _traders(state, round_)}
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
        ctx.reveal()
        ctx.tell(EVERYONE, f"{partner.name} and {actor.name} trade cards.", rule="trading")
    else:
        mine.trade_with = partner.id
        ctx.tell(EVERYONE, f"{actor.name} offers {partner.name} a trade.", rule="trading")


@CHAPTER.rule
def flip(state: State, seat: Seat, command: Flip, ctx: Context) -> None:
    _round(state, "trading")
    actor = cast.own_character(state, seat, command.actor)
    slot = _slot(state, actor)
    if slot.face_up or slot.card is None:
        raise Refusal(f"{actor.name}'s card is already face up.")
    slot.face_up = True
    ctx.reveal()
    ctx.tell(EVERYONE, f"{actor.name} flips {deck.spoken(slot.card)}.", rule="trading")


@CHAPTER.rule
def end_trade(state: State, seat: Seat, command: EndTrade, ctx: Context) -> None:
    seat.must_be_host("end the trading")
    _flip_all(state, ctx, _round(state, "trading"))


def _flip_all(state: State, ctx: Context, round_: Round) -> None:
    round_.phase = "acting"
    order = []
    for slot in sorted(round_.slots, key=lambda slot: deck.rank_of(slot.card or 0)):
        slot.face_up, slot.trade_with = True, None
        # The log cannot be unsaid, so it leaves NPCs to the felt, from which they can be hidden.
        if isinstance(actor := cast.actor_of(state, slot.actor), Character):
            order.append(f"{actor.name} has {deck.spoken(slot.card or 0)}")
    ctx.reveal()
    text = f"Cards up! {listed(order)}." if order else "Cards up!"
    ctx.tell(EVERYONE, text, kind="cards", rule="sequencing")


@CHAPTER.rule
def end_turn(state: State, seat: Seat, command: EndTurn, ctx: Context) -> None:
    _round(state, "acting")
    actor = cast.own(state, seat, command.actor)
    slot = _slot(state, actor)
    if not command.done:
        seat.must_be_host("give a turn back")
    if slot.done == command.done:
        raise Refusal(f"{actor.name} has {'already acted' if slot.done else 'yet to act'}.")
    slot.done = command.done
    text = f"{actor.name} is done." if slot.done else f"The GM gives {actor.name} their turn back."
    ctx.tell(cast.audience(actor), text, rule="sequencing")


def move_on(state: State, ctx: Context) -> None:
    """Offers lapse when a card is flipped, and the trade ends when all of them are."""
    if state.round and state.round.phase == "trading":
        traders = {who.id for _, who in _traders(state, state.round)}
        for slot in state.round.slots:
            if not {slot.actor, slot.trade_with} <= traders:
                slot.trade_with = None
        if not traders:
            _flip_all(state, ctx, state.round)


def is_trading(state: State) -> bool:
    return bool(state.round and state.round.phase == "trading")


def timer(state: State) -> Timer | None:
    if state.round and is_trading(state):
        return Timer(state.round.id, TRADE_SECONDS, EndTrade())
    return None


def waits(state: State) -> Iterator[Wait]:
    if not (round_ := state.round):
        return
    if round_.phase == "declaring":
        players = _players_slots(state, round_)
        seats = tuple(cast.seat_of(who) for slot, who in players if slot.declaration is None)
        what = "to declare" if seats else "to declare for the NPCs and deal"
        yield Wait(f"declare-{round_.id}", seats or (HOST,), what, Deal())
    elif round_.phase == "trading":
        seats = tuple(cast.seat_of(who) for _, who in _traders(state, round_))
        yield Wait(f"trade-{round_.id}", seats, "to trade or flip", EndTrade())
    elif not (left := deck.yet_to_act(state)):
        yield Wait(f"next-{round_.id}", (HOST,), "to begin the next round", BeginRound())
    elif all(contest.settled or contest.secret for contest in state.contests):
        for slot in deck.acting_now(state) or left:
            actor = cast.actor_of(state, slot.actor)
            what = f"to act as {actor.name}"
            yield Wait(f"turn-{actor.id}", (cast.seat_of(actor),), what, EndTurn(actor.id))


@CHAPTER.offers
def gms_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if not (round_ := state.round):
        if cast.on_stage(state):
            yield Offer.of(BeginRound, "Begin a round")
        return
    match round_.phase:
        case "declaring":
            yield Offer.of(Deal, "Deal the cards" if state.options.deck == "screen" else "Act")
        case "trading":
            yield Offer.of(EndTrade, "Flip every card")
        case "acting":
            yield Offer.of(BeginRound, "Next round")
    yield Offer.of(EndRounds, "Put the cards away")
    able = (actor for actor in [*cast.party(state), *state.npcs] if actor.condition == "able")
    outside = [actor for actor in able if not deck.slot_of(state, actor.id)]
    if outside and len(round_.slots) < DECK_SIZE:
        yield Offer.of(DealIn, "Deal someone in", Pick("actor", "Who", cast.choices(outside)))


@CHAPTER.offers
def turns(state: State, seat: Seat) -> Iterator[Offer]:
    if not (round_ := state.round):
        return
    for slot in round_.slots:
        actor = cast.actor_of(state, slot.actor)
        if actor.condition == "dead":
            continue
        mine = cast.plays(seat, actor)
        if round_.phase == "declaring" and mine:
            words = Text("text", "What you do", optional=True)
            yield Offer.of(Declare, "Declare", words, actor=actor.id)
        elif round_.phase == "acting" and (mine or seat.is_host) and not slot.done:
            yield Offer.of(EndTurn, "Done", actor=actor.id)
        elif round_.phase == "trading" and mine and not seat.is_host and not slot.face_up:
            yield Offer.of(Flip, "Flip my card")
            if slot.trade_with:
                yield Offer.of(Trade, "Take back the offer", partner=None)
            for theirs, who in _traders(state, round_):
                if who.id not in (actor.id, slot.trade_with):
                    verb = "Accept a trade with" if theirs.trade_with == actor.id else "Trade with"
                    yield Offer.of(Trade, f"{verb} {who.name}", partner=who.id)
