"""Finding the people in a game, and who may speak for them."""

from collections.abc import Iterable

from gamenight.core import (
    EVERYONE,
    GM,
    HOST,
    Audience,
    Choice,
    Forbidden,
    Pick,
    Refusal,
    Seat,
    refuse,
)
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.state import Player, State
from gamenight.games.minimus.state.people import Actor, Character, Npc


def everyone(state: State) -> list[Actor]:
    return [*state.characters, *state.npcs]


def actor_of(state: State, actor: str) -> Actor:
    return lookup.get(everyone(state), actor, "character")


def is_hidden(actor: Actor) -> bool:
    return isinstance(actor, Npc) and actor.hidden


def is_made(actor: Actor) -> bool:
    return not isinstance(actor, Character) or actor.stage == "ready"


def known_to(state: State, seat: Seat) -> list[Actor]:
    """Everyone whom this seat may know of."""
    return [actor for actor in everyone(state) if seat.is_host or not is_hidden(actor)]


def party(state: State) -> list[Character]:
    """The living, finished characters that have a player, in the order of the chairs."""
    characters = (character_at(state, player.seat) for player in state.players)
    return [each for each in characters if each and each.stage == "ready"]


def on_stage(state: State) -> list[Actor]:
    """The party, and the living NPCs in view."""
    return [*party(state), *(n for n in state.npcs if not n.hidden and n.condition != "dead")]


def player_at(state: State, seat: str) -> Player | None:
    for player in state.players:
        if player.seat == seat:
            return player
    return None


def character_at(state: State, seat: str) -> Character | None:
    """The living character that this seat plays."""
    for character in state.characters:
        if character.seat == seat and character.condition != "dead":
            return character
    return None


def seat_of(actor: Actor) -> str:
    """Whose dice and choices these are. The GM has the NPCs, and anyone without a player."""
    return (actor.seat if isinstance(actor, Character) else None) or HOST


def plays(seat: Seat, actor: Actor) -> bool:
    return seat.is_among((seat_of(actor),))


def may_edit(seat: Seat, actor: Actor) -> bool:
    """Whether this seat may write on someone's sheet."""
    return seat.is_host or (plays(seat, actor) and actor.condition != "dead")


def played_by(state: State, seat: Seat) -> list[Actor]:
    """Who this seat is offered actions for."""
    if seat.is_host:
        return [npc for npc in state.npcs if npc.condition != "dead"]
    character = character_at(state, seat.id)
    return [character] if character and character.stage == "ready" else []


def audience(*actors: Actor) -> Audience:
    return GM if any(map(is_hidden, actors)) else EVERYONE


def edit_audience(state: State, actor: Actor) -> Audience:
    """Who is told of a change to a sheet. The GM's preparation stays out of the players' log."""
    if isinstance(actor, Character):
        return EVERYONE if actor.seat else GM
    return audience(actor) if state.scene or state.round else GM


def own(state: State, seat: Seat, actor_id: str | None) -> Actor:
    """The actor that a command speaks for: by default, the seat's own character."""
    if actor_id is None:
        if character := character_at(state, seat.id):
            return character
        raise Refusal(
            "Say who this is for." if seat.is_host else "Make or claim a character first."
        )
    actor = lookup.get(known_to(state, seat), actor_id, "character")
    if not (seat.is_host or plays(seat, actor)):
        raise Forbidden(f"{actor.name} is not your character.")
    return actor


def own_character(state: State, seat: Seat, character_id: str | None) -> Character:
    actor = own(state, seat, character_id)
    if not isinstance(actor, Character):
        raise Refusal(f"{actor.name} is an NPC, and this is for players' characters.")
    return actor


def why_not_made(actor: Actor) -> str:
    return "" if is_made(actor) else f"{actor.name}'s sheet is not finished yet."


def why_not_in_play(actor: Actor) -> str:
    if why_not := why_not_made(actor):
        return why_not
    return f"{actor.name} is dead." if actor.condition == "dead" else ""


def why_not_able(actor: Actor) -> str:
    if why_not := why_not_in_play(actor):
        return why_not
    if actor.condition != "able":
        return f"{actor.name} is out of the fight until the GM clears it."
    return ""


def opponent(state: State, seat: Seat, actor: Actor, other_id: str) -> Actor:
    """Someone else who is in play and in view, for `actor` to act on."""
    other = lookup.get(known_to(state, seat), other_id, "character")
    refuse(why_not_in_play(other))
    if other is actor:
        raise Refusal(f"Choose someone other than {actor.name}.")
    if is_hidden(other):
        raise Refusal(f"Reveal {other.name} first.")
    return other


def choices(actors: Iterable[Actor]) -> list[Choice]:
    return [Choice(actor.id, actor.name) for actor in actors]


def whose(characters: Iterable[Character]) -> Pick:
    """The blank in which the GM says whose sheet a command is for."""
    return Pick("character", "Whose", choices(characters))
