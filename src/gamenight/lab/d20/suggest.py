"""Suggests an easy, a fair or a hard fight, by playing line-ups until one earns the word."""

from bisect import bisect_left
from functools import partial
from math import exp, log, sqrt
from random import Random
from time import monotonic
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Context, Refusal, Seat, Shown
from gamenight.games.d20.model.campaign import written_level
from gamenight.games.d20.model.fight.grades import Grade, grade_of
from gamenight.games.d20.model.heroes.party import standing
from gamenight.games.d20.model.monsters.lines.reading import read_monsters
from gamenight.games.d20.model.monsters.lines.shown import GroupView, show_groups
from gamenight.games.d20.model.monsters.lines.writing import monster_lines
from gamenight.games.d20.model.monsters.monster_numbers import refit
from gamenight.games.d20.model.monsters.scene_monsters import find_encounter
from gamenight.games.d20.state import State
from gamenight.games.d20.state.limits import MAX_MONSTER_LEVEL, MAX_MONSTERS, clamp
from gamenight.lab.d20.fights import Tally, play_out, seeded
from gamenight.lab.d20.line_ups import EVEN_THREAT, LineUp, line_ups
from gamenight.lab.d20.situation import Judging, situation

Wanted = Literal["easy", "fair", "hard"]
SECONDS = 3.0
BATCH = 15
SCOUTING_BATCHES = 5
ENOUGH = 420
MOST_FIGHTS = 3000
ODDNESS_COST = 0.12  # in the log odds of victory


class Aim(NamedTuple):
    """A chance of victory, and the measured ones that will do: well inside the word's range."""

    best: float
    low: float
    high: float


AIMS: dict[Wanted, Aim] = {
    "easy": Aim(0.9997, 1, 1),
    "fair": Aim(0.96, 0.935, 0.98),
    "hard": Aim(0.81, 0.755, 0.855),
}


class SuggestRequest(Judging):
    """The monsters would join those already there. Another `seed` suggests others."""

    wanted: Wanted = "fair"
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0


class Suggestion(Shown):
    """Send its `line` with `add_monster_line`.

    `grade` is what its fights measured. It is not the one wanted if no such fight was found.
    """

    line: str
    groups: list[GroupView]
    grade: Grade
    victory: float
    falls: float
    fights: int
    judged_for: str


class _Trial(NamedTuple):
    line: str
    threat: float
    tally: Tally

    @property
    def victory(self) -> float:
        return self.tally.wins / self.tally.fights


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


class _Search:
    """Learns how this party's chance falls with threat, and tries the line-up that fits best."""

    def __init__(self, state: State, seat: Seat, request: SuggestRequest, seconds: float) -> None:
        self.state = state
        self.deadline = monotonic() + seconds
        self.below = seeded(request.seed)
        ctx = Context(self.below, listening=False)
        self.situation = partial(situation, state, seat, request, ctx)
        start, self.judged_for = self.situation()
        encounter = find_encounter(state, request.encounter)
        # A story's scene is written for a party of its own, and is fitted to this one in play.
        self.lead = written_level(start, encounter) - start.level if encounter.party else 0
        size = encounter.party or len(standing(start))
        self.untried = line_ups(start, size, Random(request.seed))
        self.trials: list[_Trial] = []
        # More heroes roll more dice, so luck counts for less, and the fall is steeper.
        self.slope = 4.5 * sqrt(len(standing(start)))

    def is_over(self) -> bool:
        fights = sum(trial.tally.fights for trial in self.trials)
        return fights >= MOST_FIGHTS or (fights > 0 and monotonic() > self.deadline)

    def _threat_for(self, victory: float) -> float:
        def excess(middle: float) -> float:
            """The wins that an even chance at this threat would predict, less those there were."""
            return (middle - guess) + sum(
                tally.fights / (1 + exp(self.slope * (threat - middle))) - tally.wins
                for _, threat, tally in self.trials
            )

        guess = log(EVEN_THREAT) + _log_odds(0.8) / self.slope
        steps = [guess + step / 200 for step in range(-600, 601)]
        middle = steps[min(bisect_left(steps, 0.0, key=excess), len(steps) - 1)]
        return middle - _log_odds(victory) / self.slope

    def begin(self, victory: float) -> _Trial:
        """A trial of the likeliest line-up for this chance."""
        threat = self._threat_for(victory)

        def misfit(line_up: LineUp) -> float:
            return self.slope * abs(line_up.threat - threat) + ODDNESS_COST * line_up.oddness

        chosen = min(self.untried, key=misfit)
        house = self.state.house
        monsters = [replace(monster) for monster in chosen.monsters]
        for each in monsters:
            refit(house, each, clamp(each.level + self.lead, 0, MAX_MONSTER_LEVEL), each.size)
        line = "; ".join(monster_lines(house, monsters))
        known = next((trial for trial in self.trials if trial.line == line), None)
        if not known:
            self.trials.append(_Trial(line, chosen.threat, Tally()))
        return known or self.trials[-1]

    def rule_out(self, trial: _Trial) -> None:
        self.untried = [each for each in self.untried if each.threat != trial.threat]

    def play(self, trial: _Trial) -> None:
        state = self.state
        # Read as the table will read it, where a saved monster comes before the bestiary's.
        monsters = read_monsters(trial.line, state.house, state.level, state.saved)
        for number, monster in enumerate(monsters):
            monster.id = f"new{number}"
        start, _ = self.situation(monsters)
        saved = msgspec.msgpack.encode(start)
        for _ in range(BATCH):
            play_out(msgspec.msgpack.decode(saved, type=State), self.below, trial.tally)
            if self.is_over():
                break


def _is_off(trial: _Trial, aim: Aim) -> bool:
    """Whether its fights so far are too far from the aim to be worth more."""
    fights = trial.tally.fights
    doubt = 1.5 * sqrt(aim.best * (1 - aim.best) * max(0, 1 / fights - 1 / ENOUGH))
    return not aim.low - doubt <= trial.victory <= aim.high + doubt


def _find(search: _Search, wanted: Wanted) -> _Trial:
    aim = AIMS[wanted]
    for _ in range(SCOUTING_BATCHES):  # Fights that are sometimes lost teach the most.
        if not search.is_over():
            search.play(search.begin(min(aim.best, 0.85)))
    while search.untried and not search.is_over():
        trial = search.begin(aim.best)
        search.play(trial)
        while not (search.is_over() or _is_off(trial, aim)):
            if trial.tally.fights >= ENOUGH:
                return trial
            search.play(trial)
        search.rule_out(trial)

    def likely_miss(trial: _Trial) -> float:
        spread = sqrt(max(aim.best * (1 - aim.best), 0.01) / trial.tally.fights)
        return abs(trial.victory - aim.best) + 2 * spread

    return min(search.trials, key=likely_miss)


def suggestion(state: State, seat: Seat, request: SuggestRequest, seconds: float) -> Suggestion:
    seat.must_be_host("ask for a fight")
    search = _Search(state, seat, request, seconds)
    if not search.untried:
        raise Refusal(f"An encounter holds at most {MAX_MONSTERS} monsters.")
    trial = _find(search, request.wanted)
    return Suggestion(
        line=trial.line,
        groups=show_groups(read_monsters(trial.line, state.house, state.level, state.saved)),
        grade=grade_of(trial.victory),
        victory=trial.victory,
        falls=trial.tally.falls / trial.tally.fights,
        fights=trial.tally.fights,
        judged_for=search.judged_for,
    )


def suggest(state: State, seat: Seat, request: SuggestRequest) -> Suggestion:
    return suggestion(state, seat, request, SECONDS)
