"""Finds the count in a monster's name as the GM typed it, such as "3 goblins" or "Goblin x3"."""

from gamenight.core import Malformed, Shown
from gamenight.core.text.typed_lines import counted_name
from gamenight.games.d20.state.limits import MAX_MONSTERS


class NameReading(Shown):
    """`unclear`: what was `typed` may say how many there are.

    If it says so exactly, `count` is that number and `name` is the rest.
    """

    typed: str
    unclear: bool
    name: str
    count: int | None = None


def read_name(typed: str) -> NameReading:
    """How a name could be meant. Only the GM knows whether "3 Eyes" is one monster or three."""
    typed = typed.strip()
    try:
        count, name = counted_name(typed)
    except Malformed:  # There is a count, but not an exact one, as in "some goblins".
        return NameReading(typed, unclear=True, name=typed)
    if count is None or not name or not 1 <= count <= MAX_MONSTERS:
        return NameReading(typed, unclear=False, name=typed)
    return NameReading(typed, unclear=True, name=name, count=count)
