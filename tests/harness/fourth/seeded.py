"""A clock and chance that tests control. As a script, it is `gamenight` with seeded dice."""

from random import Random

from gamenight.server.system import SYSTEM
from gamenight.table import Environment


class SeededChance:
    """Each table has a stream of its own, so its dice do not depend on any other table's.

    A stream starts from the revision at which its table is first seen. Otherwise a table that was
    imported, or whose server was restarted, would draw the ids that it already holds.
    """

    def __init__(self, seed="game night"):
        self.seed = seed
        self._streams = {}

    def _stream(self, purpose, table_id, start):
        if (purpose, table_id) not in self._streams:
            self._streams[purpose, table_id] = Random(f"{self.seed} {purpose} {start}")
        return self._streams[purpose, table_id]

    def for_table(self, table_id, revision):
        return self._stream("dice", table_id, revision).randrange

    def for_bot(self, table_id, revision):
        return Random(self._stream("bots", table_id, 0).getrandbits(64)).randrange

    def __reduce__(self):
        """A worker process makes a new table, so it needs no other table's stream."""
        return SeededChance, (self.seed,)


class ManualClock:
    """It moves only when it is told to."""

    def __init__(self, wall=1_800_000_000.0):
        self._wall = wall
        self._steady = 0.0

    def wall(self):
        return self._wall

    def steady(self):
        return self._steady

    def advance(self, seconds):
        self._wall += seconds
        self._steady += seconds

    def set_by(self, seconds):
        """Moves the wall clock alone, as its owner does, or a laptop's sleep."""
        self._wall += seconds


def fixed_environment(seed="game night", clock=None):
    return Environment(clock or ManualClock(), SeededChance(seed))


FIXED = fixed_environment()
"""For tests that leave the clock alone. They can share it, since every table has its own chance."""


def run_seeded(clock=SYSTEM.clock):
    from gamenight.cli.app import app, main
    from gamenight.server import app as server

    # Most tests' servers never need the worker that a first visit starts.
    server.WARM_UP_SECONDS = 3600
    app.info.context_settings = {
        **(app.info.context_settings or {}),
        "obj": Environment(clock, SeededChance()),
    }
    main()


if __name__ == "__main__":
    run_seeded()
