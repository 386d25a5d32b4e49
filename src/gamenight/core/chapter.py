"""A chapter of a rulebook: its commands' rules and previews, their offers, and its waits."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, get_type_hints

from gamenight.core.context import Context
from gamenight.core.offers import Offer
from gamenight.core.records import Command
from gamenight.core.seats import Seat
from gamenight.core.waiting import Wait

S = TypeVar("S")
C = TypeVar("C", bound=Command)
R = TypeVar("R")
Rule = Callable[[S, Seat, C, Context], None]
Preview = Callable[[S, Seat, C], R]
Offerer = Callable[[S, Seat], Iterable[Offer]]
Waiter = Callable[[S], Iterable[Wait]]


def register(found: dict[type[Command], R], kind: type[Command], function: R) -> None:
    """Files `function` under its command, which must not have one yet."""
    if any(kind.type_name() == other.type_name() for other in found):
        raise TypeError(f"The command “{kind.type_name()}” is registered twice.")
    found[kind] = function


class Chapter(Generic[S]):
    """Collects one file's rules. Each is filed under the type of its `command` parameter."""

    def __init__(self) -> None:
        self.rules: dict[type[Command], Rule[S, Any]] = {}
        self.previews: dict[type[Command], Preview[S, Any, object]] = {}
        self.offerers: list[Offerer[S]] = []
        self.waiters: list[tuple[int, Waiter[S]]] = []

    def rule(self, act: Rule[S, C]) -> Rule[S, C]:
        """`act` changes the state in place or raises. A table discards the state on a raise."""
        register(self.rules, get_type_hints(act)["command"], act)
        return act

    def preview(self, look: Preview[S, C, R]) -> Preview[S, C, R]:
        """`look` says what a command would take, and its odds. It changes nothing."""
        register(self.previews, get_type_hints(look)["command"], look)
        return look

    def offers(self, offerer: Offerer[S]) -> Offerer[S]:
        """`offerer` lists the commands that a seat may send now."""
        self.offerers.append(offerer)
        return offerer

    def waits(self, urgency: int = 0) -> Callable[[Waiter[S]], Waiter[S]]:
        """The function lists whom play is waiting for. Screens show the more urgent first."""

        def keep(waiter: Waiter[S]) -> Waiter[S]:
            self.waiters.append((urgency, waiter))
            return waiter

        return keep
