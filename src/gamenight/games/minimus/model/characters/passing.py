"""Who holds a sheet while it goes round the table."""

from collections.abc import Sequence

from gamenight.core import HOST
from gamenight.games.minimus.state import Player, State
from gamenight.games.minimus.state.people import Character, Stage

AWAY: tuple[Stage, ...] = ("skills", "abilities")
"""The steps that someone other than its owner fills in."""


def holder(character: Character) -> str:
    """Who has the sheet. It stays with them, whoever joins or leaves the table."""
    if not character.seat:
        return HOST
    return character.passed_to or character.seat


def left_of(state: State, character: Character, giver: str) -> str:
    """The seat that `giver` passes to. Where that would be the sheet's owner, it is the GM."""
    seats = [player.seat for player in state.players]
    start = giver if giver in seats else character.seat
    if start not in seats:
        return HOST
    neighbour = seats[(seats.index(start) + 1) % len(seats)]
    return HOST if neighbour == character.seat else neighbour


def follow_chairs(state: State, before: Sequence[Player]) -> None:
    """Passes the sheets afresh when the GM reorders the players. A latecomer moves none."""
    away = [each for each in state.characters if each.seat and each.stage in AWAY]
    early = {player.seat for player in before if not player.late}
    for player in state.players:
        player.late = bool(away) and player.seat not in early
    stayed = early & {player.seat for player in state.players}
    if _neighbours(before, stayed) == _neighbours(state.players, stayed):
        return
    for character in away:
        character.passed_to = None
        for _ in range(AWAY.index(character.stage) + 1):
            character.passed_to = left_of(state, character, holder(character))


def _neighbours(players: Sequence[Player], among: set[str]) -> set[tuple[str, str]]:
    seats = [player.seat for player in players if player.seat in among]
    return set(zip(seats, seats[1:] + seats[:1], strict=True))


def pass_on_orphans(state: State) -> None:
    """Passes a sheet left again when its holder has gone, or has come to own it."""
    seats = {HOST, *(player.seat for player in state.players)}
    for character in state.characters:
        away = character.seat and character.stage in AWAY
        if away and character.passed_to not in seats - {character.seat}:
            character.passed_to = left_of(state, character, holder(character))
