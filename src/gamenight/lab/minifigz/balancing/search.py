"""Choosing among candidates: fight a round of the likeliest, think again, and so on.

A search keeps nothing. Its rounds so far go back to the caller, and the same rounds always lead to
the same next one, so a seed repeats however the battles were cut into batches.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from statistics import NormalDist
from typing import Annotated, NamedTuple

from msgspec import Meta

from gamenight.core import Malformed, Refusal, Value
from gamenight.games.minifigz.state.army import Army
from gamenight.lab.minifigz.balancing.beliefs import Beliefs
from gamenight.lab.minifigz.balancing.candidates import Candidate
from gamenight.lab.minifigz.balancing.estimate import log_odds_of
from gamenight.lab.minifigz.fairness import FAIR_TO, MAX_FIGURES_A_SIDE
from gamenight.lab.minifigz.simulation import Matchup, fight
from gamenight.lab.minifigz.tally import Tally

MARGIN = FAIR_TO - 0.5
ROUNDS = 12
SURE = 0.99
LEAST_ROUNDS = 4
"""Of the answer itself: what like pairings showed is not enough to stop on."""
LOYALTY = 0.04
"""A candidate must be better by this much to replace the one that is on the screen."""


class Round(Value, frozen=True):
    candidate: Annotated[int, Meta(ge=0, le=1000)]
    tally: Tally = Tally()


Rounds = Annotated[tuple[Round, ...], Meta(max_length=ROUNDS)]


class Finding(NamedTuple):
    """The best candidate after these rounds, and what is believed of its log-odds."""

    rounds: tuple[Round, ...]
    place: int
    belief: NormalDist
    is_final: bool


@dataclass(frozen=True)
class Search:
    """It aims for the first army to take `share` of the battles, in rounds of `round_size`.

    `doubt` is how far all the estimates may be out together. `known` is a tally of candidate 0.
    """

    candidates: Sequence[Candidate]
    matchup_of: Callable[[tuple[Army, Army]], Matchup]
    share: float
    round_size: int
    doubt: float
    known: Tally
    has_room: Callable[[tuple[Army, Army]], bool]

    def chance_on_target(self, belief: NormalDist) -> float:
        low, high = (log_odds_of(self.share + way * MARGIN) for way in (-1, 1))
        return belief.cdf(high) - belief.cdf(low)

    def finding(self, rounds: tuple[Round, ...]) -> Finding:
        """Only whole rounds count, so that the answer does not depend on the machine's speed."""
        whole = [each for each in rounds if each.tally.battles >= self.round_size]
        strays = any(each.candidate >= len(self.candidates) for each in rounds)
        if strays or whole[: len(rounds) - 1] != list(rounds[:-1]):
            raise Malformed("Those rounds are not for these armies: leave out so_far to begin.")
        beliefs = Beliefs([each.comparison for each in self.candidates], self.doubt)
        if self.known.battles:
            beliefs.learn(0, self.known)
        for each in whole:
            beliefs.learn(each.candidate, each.tally)
        target = log_odds_of(self.share)

        def loss(place: int) -> float:
            error = (beliefs.means[place] - target) ** 2 + beliefs.variances[place]
            favour = LOYALTY if whole and whole[-1].candidate == place else 0.0
            return error + self.candidates[place].flaw - favour

        ranked = sorted(range(len(self.candidates)), key=loss)
        place = self._first_with_room(ranked)
        belief = beliefs.of(place)
        is_sure = not 1 - SURE < self.chance_on_target(belief) < SURE
        is_tried = sum(each.candidate == place for each in whole) >= LEAST_ROUNDS
        too_large = max(army.size for army in self.candidates[place].armies) > MAX_FIGURES_A_SIDE
        is_final = len(whole) == ROUNDS or too_large or (is_sure and is_tried)
        return Finding(rounds, place, belief, is_final)

    def _first_with_room(self, ranked: list[int]) -> int:
        """Finding room is slow, so nothing is tried that is as large as one that found none."""
        too_many = inf
        for place in ranked:
            armies = self.candidates[place].armies
            if (figures := armies[0].size + armies[1].size) < too_many:
                if self.has_room(armies):
                    return place
                too_many = figures
        raise Refusal("There is no room for a fair fight here: make the field bigger first.")

    def carry_on(self, rounds: tuple[Round, ...], seconds: float) -> Finding:
        """Fights at least one battle, unless the answer is final, and stops after `seconds`."""
        until = time.monotonic() + seconds
        found = self.finding(rounds)
        while not found.is_final:
            if rounds and rounds[-1].tally.battles < self.round_size:
                earlier, latest = rounds[:-1], rounds[-1]
            else:
                earlier, latest = rounds, Round(found.place)
            matchup = self.matchup_of(self.candidates[latest.candidate].armies)
            number = len(earlier) * self.round_size + latest.tally.battles + 1
            latest = Round(latest.candidate, latest.tally.plus(fight(matchup, number)))
            rounds = (*earlier, latest)
            if latest.tally.battles == self.round_size:
                found = self.finding(rounds)
            if time.monotonic() > until:
                break
        return found._replace(rounds=rounds)
