"""Keeping lists and counts within their saved bounds."""

from collections.abc import Sized

from gamenight.core import refuse
from gamenight.games.minimus.state.people import MAX_COUNT


def why_no_room(things: Sized, limit: int, what: str, adding: int = 1) -> str:
    if len(things) + adding > limit:
        return f"There is room for no more than {limit} {what}."
    return ""


def need_room(things: Sized, limit: int, what: str, adding: int = 1) -> None:
    refuse(why_no_room(things, limit, what, adding))


def increment(count: int) -> int:
    """One more, but never past what a `Count` can hold."""
    return min(count + 1, MAX_COUNT - 1)
