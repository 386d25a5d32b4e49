"""The 54 cards, and the order of action that they set."""

from gamenight.core import EVERYONE, GM, Context, Refusal, Seat, refuse
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Character, Npc
from gamenight.games.minimus.state.steps import DECK_SIZE, Round, Slot

RANKS = (*"23456789", "10", "J", "Q", "K", "A", "Joker")
SUITS = ("clubs", "diamonds", "hearts", "spades")
JOKER = len(RANKS) - 1
_SPOKEN = {"8": "an 8", "J": "a jack", "Q": "a queen", "K": "a king", "A": "an ace"}
NO_ROUND = "No round is under way."
_PHASES = {
    "declaring": "Declarations are not open now.",
    "trading": "Cards are not being traded now.",
    "acting": "The cards are not on the table yet.",
}


def rank_of(card: int) -> int:
    """From 0 for a two, which acts first, to 12 for an ace. Suits are ignored."""
    return card // len(SUITS)


def spoken(card: int) -> str:
    rank = RANKS[rank_of(card)]
    return _SPOKEN.get(rank, f"a {rank}")


def draw(state: State, ctx: Context, round_: Round) -> int:
    if len(state.drawn) == DECK_SIZE:
        state.drawn = sorted(slot.card for slot in round_.slots if slot.card is not None)
    left = sorted(set(range(DECK_SIZE)) - set(state.drawn))
    card = left[ctx.draw(len(left))]
    state.drawn = sorted([*state.drawn, card])
    return card


def shuffle_if_due(state: State, needed: int) -> bool:
    """Reshuffles after a round that drew a Joker, or when the deck is short. True if it did."""
    drew_joker = any(rank_of(card) == JOKER for card in state.drawn)
    is_short = DECK_SIZE - len(state.drawn) < needed
    if drew_joker or is_short:
        state.drawn = []
    return drew_joker or is_short


def slot_of(state: State, actor: str) -> Slot | None:
    for slot in state.round.slots if state.round else ():
        if slot.actor == actor:
            return slot
    return None


def why_not_in_phase(state: State, phase: str) -> str:
    if not state.round:
        return NO_ROUND
    return "" if state.round.phase == phase else _PHASES[phase]


def round_in(state: State, phase: str) -> Round:
    """The round under way, which must be in this phase."""
    refuse(why_not_in_phase(state, phase))
    assert state.round
    return state.round


def place_of(state: State, actor: Actor) -> Slot:
    if not (slot := slot_of(state, actor.id)):
        raise Refusal(f"{actor.name} is not in this round.")
    return slot


def players_slots(state: State, round_: Round) -> list[tuple[Slot, Character]]:
    party = {character.id: character for character in cast.party(state)}
    return [(slot, party[slot.actor]) for slot in round_.slots if slot.actor in party]


def deal_in(state: State, ctx: Context, actor: Actor) -> None:
    """Adds a latecomer to the round under way. If their card's moment is past, they act next."""
    round_ = state.round
    if not round_ or slot_of(state, actor.id) or actor.condition != "able":
        return
    if len(round_.slots) == DECK_SIZE:
        return
    slot = Slot(actor.id)
    text = f"{actor.name} joins the round"
    if round_.phase != "declaring" and state.options.deck == "screen":
        slot.card = draw(state, ctx, round_)
        slot.face_up = round_.phase == "acting"
        text += f" with {spoken(slot.card) if slot.face_up else 'a card face down'}"
    round_.slots.append(slot)
    ctx.tell(GM if isinstance(actor, Npc) else EVERYONE, f"{text}.", rule="sequencing")


def moment(slot: Slot) -> int | None:
    """When a slot acts. None is at any time: a Joker, or a card from a real deck."""
    return None if slot.card is None or rank_of(slot.card) == JOKER else rank_of(slot.card)


def yet_to_act(state: State) -> list[Slot]:
    """The slots that still have an action in this round.

    Hidden NPCs are left out, so that the turn never rests on someone the players cannot see.
    """
    if not state.round or state.round.phase != "acting":
        return []
    able = {a.id for a in cast.everyone(state) if a.condition == "able" and not cast.is_hidden(a)}
    return [slot for slot in state.round.slots if not slot.done and slot.actor in able]


def acting_now(state: State) -> list[Slot]:
    slots = [slot for slot in yet_to_act(state) if moment(slot) is not None]
    first = min((moment(slot) or 0 for slot in slots), default=None)
    return [slot for slot in slots if moment(slot) == first]


def due_unseen(state: State) -> list[Slot]:
    """The hidden NPCs whose moment has come or gone. Only the GM may learn of these."""
    if not state.round or state.round.phase != "acting":
        return []
    reached = min((moment(slot) or 0 for slot in acting_now(state)), default=JOKER)
    unseen = {npc.id for npc in state.npcs if npc.hidden and npc.condition == "able"}
    waiting = (slot for slot in state.round.slots if slot.actor in unseen and not slot.done)
    return [slot for slot in waiting if (at := moment(slot)) is not None and at <= reached]


def is_due(state: State, slot: Slot, *, attacks: bool) -> bool:
    """Whether a roll now is this slot's action. An attack is, even ahead of its card."""
    due = yet_to_act(state) if attacks else acting_now(state)
    return slot in (*due, *due_unseen(state))


def alongside(state: State, actor: str) -> list[Slot]:
    """The others who hold a matching card and have yet to act."""
    mine = slot_of(state, actor)
    if not mine or moment(mine) is None:
        return []
    return [s for s in yet_to_act(state) if s is not mine and moment(s) == moment(mine)]


def may_see(seat: Seat, slot: Slot, actor: Actor) -> bool:
    """Whether this seat may see a slot's card.

    Not even the GM sees a player's face-down card, nor while acting for that player.
    """
    return slot.face_up or (cast.plays(seat, actor) and not seat.stand_in)
