"""How long until a table acts by itself, on a machine whose clock may be changed meanwhile."""

from functools import lru_cache

from gamenight.table.environment import Clock
from gamenight.table.saves.metadata import Metadata

MAX_BOT_PAUSE = 5.0


@lru_cache(maxsize=20_000)
def _steady_deadline(due: float, longest: float, clock: Clock) -> float:
    """`due` by the steady clock. Fixed at first sight, so a clock set back cannot move it."""
    return clock.steady() + min(longest, due - clock.wall())


def _left(due: float, longest: float, clock: Clock) -> float:
    # The steady clock stands still while a laptop sleeps, so the wall clock counts too.
    return max(0.0, min(due - clock.wall(), _steady_deadline(due, longest, clock) - clock.steady()))


def timer_left(metadata: Metadata, clock: Clock) -> float | None:
    timer = metadata.clock
    return _left(timer.due, timer.seconds, clock) if timer and timer.due else None


def bot_left(metadata: Metadata, clock: Clock) -> float | None:
    """Seconds until a bot moves. It waits for real dice like anyone else."""
    if not metadata.bot_due or metadata.pending_moves:
        return None
    return _left(metadata.bot_due, MAX_BOT_PAUSE, clock)
