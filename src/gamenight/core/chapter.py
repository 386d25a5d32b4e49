"""A chapter of a rulebook: its commands, their previews, and when they are offered."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, get_type_hints

from gamenight.core.context import Context
from gamenight.core.offers import Offer
from gamenight.core.records import Command
from gamenight.core.seats import Seat

S = TypeVar("S")
C = TypeVar("C", bound=Command)
R = TypeVar("R")


class Chapter(Generic[S]):
    """Collects one file's rules. Each is filed under the type of its `command` parameter."""

    def __init__(self) -> None:
        self.rules: dict[type[Command], Callable[[S, Seat, Any, Context], None]] = {}
        self.previews: dict[type[Command], Callable[[S, Seat, Any], object]] = {}
        self.offerers: list[Callable[[S, Seat], Iterable[Offer]]] = []

    def rule(
        self, act: Callable[[S, Seat, C, Context], None]
    ) -> Callable[[S, Seat, C, Context], None]:
        """`act` changes the state in place or raises. A table discards the state on a raise."""
        self.rules[get_type_hints(act)["command"]] = act
        return act

    def preview(self, look: Callable[[S, Seat, C], R]) -> Callable[[S, Seat, C], R]:
        """`look` says what a command would take, and its odds. It changes nothing."""
        self.previews[get_type_hints(look)["command"]] = look
        return look

    def offers(
        self, offerer: Callable[[S, Seat], Iterable[Offer]]
    ) -> Callable[[S, Seat], Iterable[Offer]]:
        self.offerers.append(offerer)
        return offerer
