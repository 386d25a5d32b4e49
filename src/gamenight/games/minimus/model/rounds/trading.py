"""The start and the end of the card trade."""

from gamenight.core import EVERYONE, Context, listed
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Character
from gamenight.games.minimus.state.steps import Round, Slot

TRADE_SECONDS = 30


def still_trading(state: State, round_: Round) -> list[tuple[Slot, Character]]:
    """The players whose cards are face down."""
    return [(slot, who) for slot, who in deck.players_slots(state, round_) if not slot.face_up]


def begin(state: State, ctx: Context, round_: Round) -> None:
    round_.phase = "trading"
    if len(still_trading(state, round_)) > 1:
        text = f"The cards are dealt face down. Trade in silence for {TRADE_SECONDS} seconds."
        ctx.tell(EVERYONE, text, kind="cards", rule="trading")
    else:
        flip_all(state, ctx, round_)


def flip_all(state: State, ctx: Context, round_: Round) -> None:
    round_.phase = "acting"
    order = []
    for slot in sorted(round_.slots, key=lambda slot: deck.rank_of(slot.card or 0)):
        slot.face_up = True
        slot.trade_with = None
        # The log cannot be unsaid, so it leaves NPCs to the felt, from which they can be hidden.
        if isinstance(actor := cast.actor_of(state, slot.actor), Character):
            order.append(f"{actor.name} has {deck.spoken(slot.card or 0)}")
    ctx.reveal()
    text = f"Cards up! {listed(order)}." if order else "Cards up!"
    ctx.tell(EVERYONE, text, kind="cards", rule="sequencing")


def end_if_all_flipped(state: State, ctx: Context) -> None:
    """Lets offers lapse as cards are flipped, and ends the trade when all of them are."""
    if state.round and state.round.phase == "trading":
        traders = {who.id for _, who in still_trading(state, state.round)}
        for slot in state.round.slots:
            if not {slot.actor, slot.trade_with} <= traders:
                slot.trade_with = None
        if not traders:
            flip_all(state, ctx, state.round)


def is_trading(state: State) -> bool:
    return bool(state.round and state.round.phase == "trading")
