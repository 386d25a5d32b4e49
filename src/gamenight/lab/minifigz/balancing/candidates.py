"""A pairing that might be the answer, and what the ways of finding them share."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz.balancing.estimate import Comparison, compare

MAX_FIGURES = 150
"""No army is built up further, so that two fit on a table."""


class Candidate(NamedTuple):
    """`flaw` counts against it as a squared error in log-odds would.

    A top-up gives the army at `helped` what `help` says.
    """

    armies: tuple[Army, Army]
    comparison: Comparison
    flaw: float = 0.0
    helped: int | None = None
    help: str = ""

    @classmethod
    def of(cls, first: Army, second: Army, flaw: float = 0.0) -> "Candidate":
        return cls((first, second), compare(first, second), flaw)

    def miss(self, target: float) -> float:
        return abs(self.comparison.log_odds - target)


def joined(army: Army, recruits: Iterable[Squad]) -> Army:
    """The army with these in it. Those with a squad's name and kit join that squad."""
    squads = list(army.squads)
    for recruit in recruits:
        for place, squad in enumerate(squads):
            if (squad.name, squad.kit) == (recruit.name, recruit.kit):
                squads[place] = replace(squad, count=squad.count + recruit.count)
                break
        else:
            squads.append(recruit)
    return replace(army, squads=tuple(squads))


def rungs_near(lead_at: Callable[[int], float], most: int, within: float) -> range:
    """The numbers of recruits, up to `most`, whose rising `lead_at` is near 0, and one each way."""
    rungs = range(most + 1)
    low = bisect_left(rungs, -within, key=lead_at)
    high = bisect_left(rungs, within, key=lead_at)
    return rungs[max(0, low - 1) : high + 1]


def spread(candidates: Iterable[Candidate], target: float, most: int) -> list[Candidate]:
    """At most `most` different ones: those nearest the target, and a thinning of the rest."""
    distinct = {each.armies: each for each in reversed(list(candidates))}
    ranked = sorted(distinct.values(), key=lambda each: each.miss(target) ** 2 + each.flaw)
    near, far = ranked[: most // 2], ranked[most // 2 :]
    return near + far[:: 1 + len(far) // (most // 2)]
