"""The odds of ability scores, and how hard an encounter is for the party as it stands."""

from fractions import Fraction
from time import monotonic
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Context, Id, Record, Seat, Shown, Tool
from gamenight.games.d20.game import GAME
from gamenight.games.d20.party import refuse
from gamenight.games.d20.rounds import EndFight, bring_on, why_no_fight
from gamenight.games.d20.scores import MODS, ScoreView, score_odds, score_of, show_score
from gamenight.games.d20.stage import STAGE, find_encounter
from gamenight.games.d20.state import Encounter, State
from gamenight.lab.d20.fights import Tally, play_out, seeded

BATCH_SECONDS = 0.35
Face = Annotated[int, Meta(ge=1, le=6)]


class ScoresRequest(Record):
    dice: tuple[Face, Face, Face] | None = None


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
    chances, rows, lower = score_odds(), [], Fraction(0)
    for score, chance in chances.items():
        rows.append(ScoreChance(score, MODS[score], *map(str, (chance, 1 - lower, 1 - lower**6))))
        lower += chance
    mean = sum(score * chance for score, chance in chances.items())
    roll = show_score(score_of(request.dice)) if request.dice else None
    return ScoresAnswer(rows, str(mean), roll)


class DifficultyRequest(Record):
    """Without an `encounter`, the present scene: in a fight, from where the fight stands.

    The answer has fewer `fights` if they take too long. Add up answers with different seeds.
    """

    encounter: Id = ""
    fights: Annotated[int, Meta(ge=1, le=2000)] = 200
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0


def difficulty(state: State, seat: Seat, request: DifficultyRequest) -> Tally:
    seat.must_be_host("measure an encounter")
    below, tally, deadline = seeded(request.seed), Tally(), monotonic() + BATCH_SECONDS
    encounter = find_encounter(state, request.encounter)
    saved = msgspec.msgpack.encode(
        replace(state, encounters=[], saved=[], notes=[], legends=[], calls=[])
    )
    start = msgspec.msgpack.decode(saved, type=State)
    if encounter is not state.stage:
        ctx = Context(below, listening=False)
        if start.fight:
            GAME.act(start, seat, EndFight(), ctx)
        start.stage = Encounter(STAGE)
        bring_on(start, encounter, ctx)
    refuse(why_no_fight(replace(start, fight=None), start.stage))
    saved = msgspec.msgpack.encode(start)
    while tally.fights < request.fights and (not tally.fights or monotonic() < deadline):
        play_out(msgspec.msgpack.decode(saved, type=State), below, tally)
    return tally


TOOLS = [Tool("scores", scores), Tool("difficulty", difficulty, heavy=True)]
