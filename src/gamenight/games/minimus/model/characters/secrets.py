"""Who may read a character's two secrets."""

from gamenight.core import Seat
from gamenight.games.minimus.state.people import Character


def withhold_secrets(character: Character) -> None:
    """Leaves the secrets with the GM alone, until the GM shows them to the character's player."""
    if character.secret and character.secret_known_to == "owner":
        character.secret_known_to = "gm"
    if character.second_secret_known_to == "owner":
        character.second_secret_known_to = "gm"


def _knows(seat: Seat, character: Character, known_to: str) -> bool:
    owns = character.seat == seat.id
    return seat.is_host or known_to == "table" or (known_to == "owner" and owns)


def second_secret_for(seat: Seat, character: Character) -> str:
    knows = _knows(seat, character, character.second_secret_known_to)
    return character.second_secret if knows else ""


def secret_for(seat: Seat, character: Character) -> str:
    return character.secret if _knows(seat, character, character.secret_known_to) else ""
