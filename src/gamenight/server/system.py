"""The machine's own clock and randomness, which is what real tables run on."""

import secrets
import time

from gamenight.core import RandBelow
from gamenight.table import Environment


class SystemClock:
    def wall(self) -> float:
        return time.time()

    def steady(self) -> float:
        return time.monotonic()


class SystemChance:
    def for_table(self, table_id: str, revision: int) -> RandBelow:
        return secrets.randbelow

    def for_bot(self, table_id: str, revision: int) -> RandBelow:
        return secrets.randbelow


SYSTEM = Environment(SystemClock(), SystemChance())
