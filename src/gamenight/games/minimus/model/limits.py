"""Keeping lists and counts within their saved bounds."""

from collections.abc import Sized

from gamenight.core import Refusal
from gamenight.games.minimus.state.people import MAX_COUNT


def need_room(things: Sized, limit: int, what: str, adding: int = 1) -> None:
    if len(things) + adding > limit:
        raise Refusal(f"There is room for no more than {limit} {what}.")


def increment(count: int) -> int:
    return min(count + 1, MAX_COUNT - 1)
