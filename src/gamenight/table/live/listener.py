"""One open screen's place in a room."""

import asyncio
from dataclasses import dataclass, field

from msgspec import UNSET

from gamenight.core import Problem
from gamenight.table.errors import Busy
from gamenight.table.saves.access import Access
from gamenight.table.saves.log import LogRevision
from gamenight.table.views.wire import Snapshot

MAX_BACKLOG = 1000


@dataclass(eq=False, slots=True)
class Listener:
    """Queues entries, not views, so a stalled screen costs little and skips to the present."""

    access: Access | None
    acting_for: str | None
    wants_presence: bool
    brief: bool
    backlog: list[LogRevision] = field(default_factory=list)
    changed: bool = True
    ended: Problem | None = None
    held: dict[str, object] = field(default_factory=dict)
    """What a brief screen was last sent, by the snapshot's field."""
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def holder(self) -> str:
        """The token's own seat, or nothing for a spectator."""
        return self.access.seat if self.access else ""

    def enqueue(self, history: list[LogRevision]) -> None:
        if len(self.backlog) > MAX_BACKLOG:
            self.end(Busy("This screen fell too far behind; it will catch up on reconnecting."))
            return
        self.backlog += history
        self.changed = True
        self.woken.set()

    def trim(self, snapshot: Snapshot) -> Snapshot:
        """Leaves out what a brief screen already holds."""
        if self.brief:
            for name in ("view", "offers", "notes"):
                if (part := getattr(snapshot, name)) == self.held.get(name):
                    setattr(snapshot, name, UNSET)
                self.held[name] = part
        return snapshot

    def end(self, why: Problem) -> None:
        self.ended = why
        self.woken.set()
