"""Finding a thing in a list, by its id or its name."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from gamenight.core import Refusal
from gamenight.games.minimus.model.wording import name_key


class _HasId(Protocol):
    id: str


class _HasName(Protocol):
    name: str


Identified = TypeVar("Identified", bound=_HasId)
Named = TypeVar("Named", bound=_HasName)


def named(things: Iterable[Named], name: str) -> Named | None:
    wanted = name_key(name)
    return next((thing for thing in things if name_key(thing.name) == wanted), None)


def find(things: Iterable[Identified], wanted: str | None) -> Identified | None:
    for thing in things:
        if thing.id == wanted:
            return thing
    return None


def get(things: Iterable[Identified], wanted: str | None, what: str) -> Identified:
    """The thing with this id. Refuses, calling it `what`, if there is none."""
    if (thing := find(things, wanted)) is None:
        raise Refusal(f"There is no such {what}.")
    return thing
