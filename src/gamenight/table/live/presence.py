"""Who is online at one table, here and in other server processes."""

from collections.abc import Iterable
from typing import NamedTuple

from gamenight.table.environment import Clock
from gamenight.table.live.listener import Listener

REPEAT_SECONDS = 10
"""Processes repeat who is with them; one that misses two turns is taken to have gone."""


class _Report(NamedTuple):
    at: float
    seats: frozenset[str]


class Presence:
    def __init__(self, listeners: set[Listener], clock: Clock) -> None:
        self._clock = clock
        self._listeners = listeners
        self._elsewhere: dict[str, _Report] = {}
        self.online: frozenset[str] = frozenset()

    def here(self) -> frozenset[str]:
        return frozenset(each.holder for each in self._listeners if each.holder)

    def report(self, process: str, seats: Iterable[str]) -> None:
        self._elsewhere[process] = _Report(self._clock.steady(), frozenset(seats))
        self.update()

    def update(self) -> None:
        oldest = self._clock.steady() - 2.5 * REPEAT_SECONDS
        self._elsewhere = {key: each for key, each in self._elsewhere.items() if each.at > oldest}
        online = self.here().union(*(each.seats for each in self._elsewhere.values()))
        if online != self.online:
            self.online = online
            for listener in self._listeners:
                if listener.wants_presence:
                    listener.woken.set()
