"""A round: declarations, face-down cards, then actions from two to ace."""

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
    Wait,
    refuse,
)
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.limits import need_room, why_no_room
from gamenight.games.minimus.model.play import scenes, sessions
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.model.rounds import deck, trading
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_COUNT, Actor
from gamenight.games.minimus.state.steps import DECK_SIZE, Round, Slot

chapter = Chapter[State]()


class BeginRound(Command):
    """The GM begins a round of cards, for everyone in the scene who can act.

    It ends any round before it, and begins a play session if none is running.
    """


class EndRounds(Command):
    """The GM goes back to play without cards."""


class Declare(Command):
    """Say what you are doing in this round. Leave `text` empty to declare aloud."""

    text: Line = ""
    actor: Id | None = None


class Deal(Command):
    """The GM closes the declarations and deals the cards."""


class DealIn(Command):
    """The GM adds someone to the round under way, such as a hidden NPC."""

    actor: Id


class EndTurn(Command):
    """Mark an action as done. The GM may give a turn back with `done` false."""

    actor: Id | None = None
    done: bool = True


def why_not_begin(state: State) -> str:
    if state.round and state.round.phase != "acting":
        return "This round has not been played yet."
    return ""


@chapter.rule
def begin_round(state: State, seat: Seat, command: BeginRound, ctx: Context) -> None:
    seat.must_be_host("begin a round")
    refuse(why_not_begin(state))
    sessions.ensure_session(state, ctx)
    contests.finish_all(state, ctx)
    present = [actor for actor in cast.on_stage(state) if not scenes.is_away(state, actor)]
    able = [actor for actor in present if actor.condition == "able"]
    lurking = [
        n for n in state.npcs if n.hidden and n.condition == "able" and deck.slot_of(state, n.id)
    ]
    need_room(able + lurking, DECK_SIZE, "in a round, one for each card", adding=0)
    number = min(state.round.number + 1, MAX_COUNT) if state.round else 1
    if state.scene:
        # Once the action starts, the table would only be kept waiting for them.
        scenes.end_questions(state.scene)
    state.round = Round(ctx.new_id(), number, slots=[Slot(actor.id) for actor in able + lurking])
    ctx.tell(EVERYONE, f"Round {number}: say what you are doing.", kind="round", rule="sequencing")


@chapter.rule
def end_rounds(state: State, seat: Seat, command: EndRounds, ctx: Context) -> None:
    seat.must_be_host("put the cards away")
    if not state.round:
        raise Refusal(deck.NO_ROUND)
    contests.finish_all(state, ctx)
    state.round = None
    ctx.tell(EVERYONE, "The cards are put away.", rule="sequencing")


@chapter.rule
def declare(state: State, seat: Seat, command: Declare, ctx: Context) -> None:
    deck.round_in(state, "declaring")
    actor = cast.own(state, seat, command.actor)
    words = deck.place_of(state, actor).declaration = tidy(command.text)
    text = f"{actor.name} declares: “{words}”" if words else f"{actor.name} has declared."
    ctx.tell(cast.audience(actor), text, rule="sequencing")


@chapter.rule
def deal(state: State, seat: Seat, command: Deal, ctx: Context) -> None:
    seat.must_be_host("deal the cards")
    round_ = deck.round_in(state, "declaring")
    if state.options.deck == "real":
        round_.phase = "acting"
        ctx.tell(EVERYONE, "Deal from your own deck, and act in its order.", rule="sequencing")
        return
    if deck.shuffle_if_due(state, len(round_.slots)):
        # Only the GM is told, as the Joker may have been a hidden NPC's.
        ctx.tell(GM, "The deck is reshuffled.", rule="sequencing")
    for slot in round_.slots:
        slot.card = deck.draw(state, ctx, round_)
    trading.begin(state, ctx, round_)


def why_not_deal_in(state: State, actor: Actor) -> str:
    if why_not := cast.why_not_able(actor):
        return why_not
    if not state.round:
        return deck.NO_ROUND
    if deck.slot_of(state, actor.id):
        return f"{actor.name} is already in this round."
    return why_no_room(state.round.slots, DECK_SIZE, "in a round, one for each card")


@chapter.rule
def deal_in(state: State, seat: Seat, command: DealIn, ctx: Context) -> None:
    seat.must_be_host("deal someone in")
    actor = cast.own(state, seat, command.actor)
    refuse(why_not_deal_in(state, actor))
    if state.scene:
        scenes.come_in(state.scene, actor.id)
    deck.deal_in(state, ctx, actor)


def why_not_end_turn(actor: Actor, slot: Slot, done: bool = True) -> str:
    if slot.done == done:
        return f"{actor.name} has {'already acted' if slot.done else 'yet to act'}."
    return ""


@chapter.rule
def end_turn(state: State, seat: Seat, command: EndTurn, ctx: Context) -> None:
    deck.round_in(state, "acting")
    actor = cast.own(state, seat, command.actor)
    slot = deck.place_of(state, actor)
    if not command.done:
        seat.must_be_host("give a turn back")
    refuse(why_not_end_turn(actor, slot, command.done))
    slot.done = command.done
    text = f"{actor.name} is done." if slot.done else f"The GM gives {actor.name} their turn back."
    ctx.tell(cast.audience(actor), text, rule="sequencing")


@chapter.waits(urgency=3)
def waits(state: State) -> Iterator[Wait]:
    if not (round_ := state.round):
        return
    if round_.phase == "declaring":
        players = deck.players_slots(state, round_)
        seats = tuple(cast.seat_of(who) for slot, who in players if slot.declaration is None)
        what = "to choose an action" if seats else "to say what the NPCs do, and deal"
        yield Wait(f"declare-{round_.id}", seats or (HOST,), what, Deal())
    elif round_.phase == "acting":
        yield from _turn_waits(state, round_)


def _turn_waits(state: State, round_: Round) -> Iterator[Wait]:
    if not (left := deck.yet_to_act(state)):
        yield Wait(f"next-{round_.id}", (HOST,), "to begin the next round", BeginRound())
    elif all(contest.settled or contest.secret for contest in state.contests):
        for slot in deck.acting_now(state) or left:
            actor = cast.actor_of(state, slot.actor)
            what = f"to act as {actor.name}"
            yield Wait(
                f"turn-{round_.id}-{actor.id}", (cast.seat_of(actor),), what, EndTurn(actor.id)
            )


@chapter.offers
def gms_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if not (round_ := state.round):
        if cast.on_stage(state):
            yield Offer.of(BeginRound, "Begin a round", answers=f"scene-{state.scenes}")
        return
    if not deck.why_not_in_phase(state, "declaring"):
        label = "Deal the cards" if state.options.deck == "screen" else "Act"
        yield Offer.of(Deal, label, answers=round_.id)
    if not why_not_begin(state):
        yield Offer.of(BeginRound, "Next round", answers=round_.id)
    yield Offer.of(EndRounds, "Put the cards away", answers=round_.id)
    actors = [*cast.party(state), *state.npcs]
    if outside := cast.choices(actor for actor in actors if not why_not_deal_in(state, actor)):
        yield Offer.of(DealIn, "Deal someone in", Pick("actor", "Who", outside), answers=round_.id)


@chapter.offers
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
            yield Offer.of(Declare, "Declare", words, actor=actor.id, answers=round_.id)
        elif (
            round_.phase == "acting"
            and (mine or seat.is_host)
            and not why_not_end_turn(actor, slot)
        ):
            yield Offer.of(EndTurn, "End the turn", actor=actor.id, answers=round_.id)
