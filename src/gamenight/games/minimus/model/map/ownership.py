"""Whose people are whose on the map, and so who may change them."""

from gamenight.core import Seat
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Map, Person


def own_people(state: State, seat: Seat) -> set[str]:
    """A player's characters, those on their sheets, and those they added."""
    board = state.desk.map
    characters = {each.id for each in state.characters if each.seat == seat.id}
    listed = {each.person for each in board.copied if each.character in characters}
    return {
        each.id
        for each in board.people
        if each.id in characters
        or (each.origin != "character" and (each.id in listed or each.author == seat.id))
    } - graph.hidden_ids(board)


def may_edit(person: Person, seat: Seat, own: set[str]) -> bool:
    mine = person.id in own and person.origin != "gm"
    return person.origin != "character" and (seat.is_host or mine)


def may_voice(person: Person, seat: Seat, own: set[str]) -> bool:
    """Whether this seat may say how someone feels. A character's own player does."""
    return seat.is_host or person.origin != "character" or person.id in own


def why_not_leave(board: Map, person: Person) -> str:
    """Why someone cannot leave the players' map, which keeps everyone whom a sheet names."""
    for line in board.copied:
        if line.person == person.id:
            owner = lookup.get(board.people, line.character, "character").name
            return f"{person.name} is on {owner}’s sheet. Take them off the sheet first."
    return ""
