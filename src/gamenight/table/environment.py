"""The time and chance, which are handed to the tables so that a test can fix both."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from gamenight.core import RandBelow


class Clock(Hashable, Protocol):
    def wall(self) -> float:
        """Unix seconds. The machine's owner may set them forward or back."""

    def steady(self) -> float:
        """Seconds that never go back, and that stand still while the machine sleeps."""


class Randomness(Protocol):
    def for_table(self, table_id: str, revision: int) -> RandBelow:
        """The dice, cards and ids of the change that follows this revision."""

    def for_bot(self, table_id: str, revision: int) -> RandBelow:
        """What a bot chooses one move with. It is pickled, to be sent to a worker process."""


@dataclass(frozen=True)
class Environment:
    """It is pickled for an import, which a worker process does."""

    clock: Clock
    chance: Randomness
