"""Many battles between two armies. Each follows from the seed and its own number alone."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Final, NamedTuple, TypeVar

from msgspec.structs import replace

from gamenight.core import Malformed, RandBelow
from gamenight.games.minifigz.model.field.ready_made import field_for
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import Battle, Rules
from gamenight.games.minifigz.state.field import Field
from gamenight.lab.minifigz.match import LAB_RULES, BotMaker, fight_out, set_up_match
from gamenight.lab.minifigz.players import bot_named
from gamenight.lab.minifigz.tally import Fought, Tally

DEFAULT_BOT: Final = "rusher"
DEFAULT_FIELD: Final = "open"
MAX_IN_A_CHUNK = 100
CHUNKS_A_JOB = 16
MAX_WINDOWS_JOBS = 61
"""`ProcessPoolExecutor` refuses more there."""

In = TypeVar("In")
Out = TypeVar("Out")


class Seating(NamedTuple):
    """The arguments of `fight_out` and `record`. `bots` go by side of the field."""

    battle: Battle
    bots: list[BotMaker]
    dice: RandBelow
    bot_random: RandBelow


@dataclass(frozen=True)
class Matchup:
    """Each of `bots` plays its own army. With an `opening`, every battle starts from that.

    An opening is `swapped` if the second army has its first side.
    """

    armies: tuple[Army, Army]
    bots: tuple[str, str] = (DEFAULT_BOT, DEFAULT_BOT)
    seed: int = 1
    field: Field | str = DEFAULT_FIELD
    rules: Rules = LAB_RULES
    opening: Battle | None = None
    swapped: bool = False

    def order_in(self, number: int) -> tuple[int, int]:
        """Which army each side has and, since it is a swap, which side each army has."""
        swapped = self.swapped if self.opening else number % 2 == 0
        return (1, 0) if swapped else (0, 1)

    def seating(self, number: int) -> Seating:
        """Sets a battle up. Even-numbered ones swap sides, on the same field as the one before."""
        order = self.order_in(number)
        dice = self._seeded("dice", number)
        # With no limit, two armies that cannot hurt each other would never stop.
        rules = replace(
            self.rules,
            goal="hold" if self.rules.goal == "hold" else "last standing",
            turn_limit=self.rules.turn_limit or LAB_RULES.turn_limit,
        )
        if self.opening:
            battle = replace(deepcopy(self.opening), rules=rules)
        else:
            field = field_for(self.field, self._seeded("field", (number + 1) // 2))
            battle = set_up_match([self.armies[army] for army in order], field, dice, rules)
        bots = [bot_named(self.bots[army]) for army in order]
        # The label is part of the seed, so another would change every recorded result.
        return Seating(battle, bots, dice, bot_random=self._seeded("whims", number))

    def _seeded(self, purpose: str, number: int) -> RandBelow:
        # Only `random()` is promised to give the same numbers in every version of Python.
        fraction = Random(f"{self.seed} {purpose} {number}").random
        return lambda among: int(fraction() * among)


def fight(matchup: Matchup, number: int) -> Fought:
    """Fights one battle. They are numbered from 1."""
    result = fight_out(*matchup.seating(number))
    order = matchup.order_in(number)
    return Fought(
        winner=None if result.winner is None else order[result.winner],
        turns=result.turns,
        commands=result.commands,
        by_limit=result.by_turn_limit,
        survivors=(result.survivors[order[0]], result.survivors[order[1]]),
    )


def _fight_all(matchup: Matchup, numbers: range) -> list[Fought]:
    return [fight(matchup, number) for number in numbers]


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _ignore_interrupts() -> None:
    """Leaves Ctrl+C to the parent process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def in_order(work: Callable[[In], Out], tasks: Iterable[In], jobs: int) -> Iterator[Out]:
    """`map`, spread over `jobs` processes."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MAX_WINDOWS_JOBS)
    pool = ProcessPoolExecutor(
        jobs, mp_context=get_context("spawn"), initializer=_ignore_interrupts
    )
    try:
        yield from pool.map(work, tasks)
    except BrokenProcessPool:
        raise Malformed("A worker process died; try again with --jobs 1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def battles_of(matchup: Matchup, battles: int, jobs: int = 1) -> Iterator[Fought]:
    """Battles 1 to `battles`, in order."""
    matchup.seating(1)  # a wrong name is refused before any process starts
    quick = set(matchup.bots) == {DEFAULT_BOT}
    largest = MAX_IN_A_CHUNK if quick else 2
    size = max(1, min(largest, battles // (jobs * CHUNKS_A_JOB)))
    chunks = (range(n, min(n + size, battles + 1)) for n in range(1, battles + 1, size))
    for chunk in in_order(partial(_fight_all, matchup), chunks, min(jobs, battles)):
        yield from chunk


def simulate(matchup: Matchup, battles: int, jobs: int = 1) -> Tally:
    tally = Tally()
    for battle in battles_of(matchup, battles, jobs):
        tally = tally.plus(battle)
    return tally
