"""The odds of several like pairings, as battles correct the estimate of each.

The estimate errs mostly by misjudging kits, so what one pairing's battles show also holds for
others with a stake in the same kits. This is a Gaussian process, updated one tally at a time.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import NormalDist

from gamenight.lab.minifigz.balancing.estimate import Comparison, share_at
from gamenight.lab.minifigz.tally import Tally

KIT_DOUBT = 0.55
"""The standard error, in log-odds, of an army that is all of one kit."""
TRAIT_DOUBT = 0.3
DOUBTED_TRAITS = ("shoots", "big", "free fire")
OWN_DOUBT = 0.25
"""What no other pairing can tell of this one."""
STEPS = [step / 8 for step in range(-48, 49)]
"""The standard scores at which a belief is weighed against a tally."""


class Beliefs:
    """The `means` and `variances` of each pairing's log-odds. All share the error `doubt`."""

    def __init__(self, pairings: Sequence[Comparison], doubt: float) -> None:
        self._errors = [_errors(each, place, doubt) for place, each in enumerate(pairings)]
        self._lessons: list[tuple[list[float], float]] = []
        self.means = [each.log_odds for each in pairings]
        self.variances = [_dot(each, each) for each in self._errors]

    def of(self, place: int) -> NormalDist:
        return NormalDist(self.means[place], sqrt(self.variances[place]))

    def learn(self, place: int, tally: Tally) -> None:
        before = self.of(place)
        after = _weighed(before, tally)
        shared = [_dot(self._errors[place], each) for each in self._errors]
        for earlier, shrink in self._lessons:
            for other in range(len(shared)):
                shared[other] -= earlier[place] * earlier[other] * shrink
        shift = (after.mean - before.mean) / before.variance
        shrink = (before.variance - after.variance) / before.variance**2
        for other, covariance in enumerate(shared):
            self.means[other] += covariance * shift
            self.variances[other] -= covariance**2 * shrink
        self._lessons.append((shared, shrink))


def _errors(pairing: Comparison, place: int, doubt: float) -> dict[str, float]:
    """How far each independent error moves a pairing's log-odds."""
    return {
        **{f"kit {kit}": KIT_DOUBT * stake for kit, stake in pairing.stakes.items()},
        **{name: TRAIT_DOUBT * pairing.leads[name] for name in DOUBTED_TRAITS},
        f"pairing {place}": OWN_DOUBT,
        "all": doubt,
    }


def _dot(one: dict[str, float], other: dict[str, float]) -> float:
    return sum(size * other.get(name, 0.0) for name, size in one.items())


def _weighed(belief: NormalDist, tally: Tally) -> NormalDist:
    """Bayes' rule, summed over `STEPS`."""
    won = tally.wins[0] + tally.draws / 2
    lost = tally.battles - won
    values = [belief.mean + step * belief.stdev for step in STEPS]
    logs = [
        won * log(share_at(value)) + lost * log(share_at(-value)) - step**2 / 2
        for step, value in zip(STEPS, values, strict=True)
    ]
    likeliest = max(logs)
    weighed = [(value, exp(each - likeliest)) for value, each in zip(values, logs, strict=True)]
    total = sum(weight for _, weight in weighed)
    mean = sum(value * weight for value, weight in weighed) / total
    variance = sum((value - mean) ** 2 * weight for value, weight in weighed) / total
    return NormalDist(mean, max(sqrt(variance), belief.stdev / len(STEPS)))
