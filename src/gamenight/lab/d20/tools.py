"""The odds of ability scores, and how hard an encounter is for a party."""

from fractions import Fraction
from time import monotonic
from typing import Annotated

import msgspec
from msgspec import Meta

from gamenight.core import Context, Record, Refusal, Seat, Shown, Tool
from gamenight.games.d20.model.heroes.names import person_name, place_name
from gamenight.games.d20.model.heroes.scores import (
    MODS,
    ScoreView,
    score_odds,
    score_of,
    show_score,
)
from gamenight.games.d20.model.monsters.scene_monsters import (
    find_encounter,
)
from gamenight.games.d20.state import State
from gamenight.games.d20.state.limits import SCORE_DICE, ScoreFace
from gamenight.lab.d20.fights import Tally, play_out, seeded
from gamenight.lab.d20.situation import Judging, situation
from gamenight.lab.d20.suggest import suggest

BATCH_SECONDS = 0.35


class ScoresRequest(Record):
    dice: Annotated[list[ScoreFace], Meta(min_length=SCORE_DICE, max_length=SCORE_DICE)] | None = (
        None
    )


class ScoreChance(Shown):
    """`best_of_six` is the chance that a hero's highest score is this or more."""

    score: int
    mod: int
    chance: str
    at_least: str
    best_of_six: str


class ScoresAnswer(Shown):
    rows: list[ScoreChance]
    mean: str
    roll: ScoreView | None


def scores(request: ScoresRequest) -> ScoresAnswer:
    chances = score_odds()
    rows = []
    lower = Fraction(0)
    for score, chance in chances.items():
        row = ScoreChance(
            score=score,
            mod=MODS[score],
            chance=str(chance),
            at_least=str(1 - lower),
            best_of_six=str(1 - lower**6),
        )
        rows.append(row)
        lower += chance
    mean = sum(score * chance for score, chance in chances.items())
    roll = show_score(score_of(request.dice)) if request.dice else None
    return ScoresAnswer(rows, str(mean), roll)


class NamesRequest(Record):
    """The same `seed` gives the same names."""

    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class Names(Shown):
    person: str
    place: str


def names(request: NamesRequest) -> Names:
    below = seeded(request.seed)
    return Names(person_name(below), place_name(below))


class DifficultyRequest(Judging):
    """The answer has fewer `fights` if they take too long. Add up answers with different seeds."""

    fights: Annotated[int, Meta(ge=1, le=2000)] = 200
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0


class Verdict(Tally, kw_only=True):
    """`judged_for` says in words who fought, in what shape, and what else joined in."""

    judged_for: str


def difficulty(state: State, seat: Seat, request: DifficultyRequest) -> Verdict:
    seat.must_be_host("measure an encounter")
    below = seeded(request.seed)
    deadline = monotonic() + BATCH_SECONDS
    start, words = situation(state, seat, request, Context(below, listening=False))
    if not any(monster.hp for monster in find_encounter(state, request.encounter).monsters):
        raise Refusal("Add a monster first.")
    verdict = Verdict(judged_for=words)
    saved = msgspec.msgpack.encode(start)
    while verdict.fights < request.fights and (not verdict.fights or monotonic() < deadline):
        play_out(msgspec.msgpack.decode(saved, type=State), below, verdict)
    return verdict


TOOLS = [
    Tool("scores", scores),
    Tool("names", names),
    Tool("difficulty", difficulty, heavy=True),
    Tool("suggest", suggest, heavy=True),
]
