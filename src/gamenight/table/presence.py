"""Who is online at one table, here and in other server processes."""

from collections.abc import Iterable

from gamenight.table.environment import Clock
from gamenight.table.listener import Listener

REPEAT_SECONDS = 10
"""Processes repeat who is with them; one that misses two turns is taken to have gone."""


class Presence:
    def __init__(self, listeners: set[Listener], clock: Clock) -> None:
        self._clock = clock
        self._listeners = listeners
        self._elsewhere: dict[str, tuple[float, frozenset[str]]] = {}
        self.online: frozenset[str] = frozenset()

    def here(self) -> frozenset[str]:
        return frozenset(each.holder for each in self._listeners if each.holder)

    def hear(self, process: str, seats: Iterable[str]) -> None:
        self._elsewhere[process] = (self._clock.steady(), frozenset(seats))
        self.update()

    def update(self) -> None:
        oldest = self._clock.steady() - 2.5 * REPEAT_SECONDS
        self._elsewhere = {key: each for key, each in self._elsewhere.items() if each[0] > oldest}
        online = self.here().union(*(seats for _, seats in self._elsewhere.values()))
        if online != self.online:
            self.online = online
            for listener in self._listeners:
                if listener.wants_presence:
                    listener.woken.set()
