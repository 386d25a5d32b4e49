"""A round as one seat may know it."""

from typing import Literal

from gamenight.core import Seat, Shown
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.rolls import rolling
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor
from gamenight.games.minimus.state.steps import Round, Slot


class CardView(Shown):
    rank: str
    suit: str | None


class SlotView(Shown):
    """`card` is None for one that this seat may not see. `any_time` marks a Joker.

    `now` is the same on every screen. `due_unseen` is its like for a hidden NPC.
    """

    actor: str
    declaration: str | None
    dealt: bool
    card: CardView | None
    face_up: bool
    trade_with: str | None
    done: bool
    now: bool
    due_unseen: bool
    any_time: bool
    may_act: bool
    """This seat can take the slot's turn now."""


class RoundView(Shown):
    """Once the cards are up, `slots` are in the order of action."""

    id: str
    number: int
    phase: Literal["declaring", "trading", "acting"]
    slots: list[SlotView]


def _card(card: int) -> CardView:
    rank = deck.rank_of(card)
    suit = None if rank == deck.JOKER else deck.SUITS[card % len(deck.SUITS)]
    return CardView(deck.RANKS[rank], suit)


def _is_ready(state: State, seat: Seat, actor: Actor) -> bool:
    """Whether the seat plays this actor, and could roll for them now."""
    able = actor.condition == "able"
    return able and cast.plays(seat, actor) and not rolling.why_not_now(state, actor)


def round_view(state: State, seat: Seat, round_: Round) -> RoundView:
    known = {actor.id: actor for actor in cast.known_to(state, seat)}
    slots = [slot for slot in round_.slots if slot.actor in known]
    acting = round_.phase == "acting"
    if acting:
        slots.sort(key=lambda slot: deck.JOKER if slot.card is None else deck.rank_of(slot.card))
    now = deck.acting_now(state)
    unseen = deck.due_unseen(state)

    def shown(slot: Slot) -> SlotView:
        actor = known[slot.actor]
        card = slot.card if deck.may_see(seat, slot, actor) else None
        any_time = acting and deck.moment(slot) is None
        is_due = not slot.done and (any_time or slot in now or slot in unseen)
        return SlotView(
            actor=slot.actor,
            declaration=slot.declaration,
            dealt=slot.card is not None,
            card=None if card is None else _card(card),
            face_up=slot.face_up,
            trade_with=slot.trade_with,
            done=slot.done,
            now=slot in now,
            due_unseen=slot in unseen,
            any_time=any_time,
            may_act=is_due and _is_ready(state, seat, actor),
        )

    views = [shown(slot) for slot in slots]
    return RoundView(id=round_.id, number=round_.number, phase=round_.phase, slots=views)
