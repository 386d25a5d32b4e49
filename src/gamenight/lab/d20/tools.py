"""The odds of ability scores, and how hard an encounter is for a party."""

from fractions import Fraction
from time import monotonic
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Context, Id, Record, Refusal, Seat, Shown, Tool, listed, refuse
from gamenight.games.d20.chapters.campaign import begin_session
from gamenight.games.d20.chapters.fight.rounds import EndFight, bring_on, why_no_fight
from gamenight.games.d20.chapters.heroes.roster import SitOut
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.heroes.party import living, party
from gamenight.games.d20.model.heroes.scores import (
    MODS,
    ScoreView,
    score_odds,
    score_of,
    show_score,
)
from gamenight.games.d20.model.monsters.scene_monsters import (
    STAGE,
    find_encounter,
    names_with_counts,
)
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.limits import SCORE_DICE, HeroIds, ScoreFace, Session
from gamenight.lab.d20.fights import Tally, play_out, seeded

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


class DifficultyRequest(Record):
    """Without an `encounter`, the present scene: in a fight, from where the fight stands.

    It is judged for the party as it is now or, given a later `session`, as that will begin.
    `heroes` says who takes part, if not all who would.
    The answer has fewer `fights` if they take too long. Add up answers with different seeds.
    """

    encounter: Id = ""
    fights: Annotated[int, Meta(ge=1, le=2000)] = 200
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0
    session: Session | None = None
    heroes: HeroIds | None = None


class Verdict(Tally, kw_only=True):
    """`judged_for` says in words who fought, in what shape, and what else joined in."""

    judged_for: str


def _situation(
    state: State, seat: Seat, request: DifficultyRequest, ctx: Context
) -> tuple[State, str]:
    """A copy of the table in which the fight can start or go on, and the same in words."""
    encounter = find_encounter(state, request.encounter)
    prepared = encounter is not state.stage
    session = request.session or state.session
    # The fight needs none of these, and each fight decodes the state afresh.
    lean = replace(state, encounters=[], saved=[], notes=[], legends=[], calls=[])
    start = msgspec.msgpack.decode(msgspec.msgpack.encode(lean), type=State)
    if session < state.session:
        raise Refusal(f"Session {session} is over.")
    if start.fight and prepared:
        GAME.act(start, seat, EndFight(), ctx)
    shape = "with their present wounds"
    if session > state.session:
        if start.fight:
            raise Refusal("The fight under way can be judged only for the party as it is.")
        if prepared:
            start.stage = Encounter(STAGE)
        start.blows = []
        for hero in start.heroes:
            hero.away = False
        begin_session(start, session)
        shape = f"as session {session} begins"
    if request.heroes is not None:
        for hero in living(start):
            GAME.act(start, seat, SitOut(away=hero.id not in request.heroes, hero=hero.id), ctx)
    words = f"{listed(hero.name for hero in party(start))} at level {start.level}, {shape}"
    if prepared:
        if not any(monster.hp for monster in encounter.monsters):
            raise Refusal("Add a monster first.")
        refuse(why_no_fight(start, encounter))
        # Starting an encounter adds it to what is in the scene.
        if others := names_with_counts(monster for monster in start.stage.monsters if monster.hp):
            words += f", and counting {others} already in the scene"
        bring_on(start, encounter, ctx)
    refuse(why_no_fight(replace(start, fight=None), start.stage))
    return start, words


def difficulty(state: State, seat: Seat, request: DifficultyRequest) -> Verdict:
    seat.must_be_host("measure an encounter")
    below = seeded(request.seed)
    deadline = monotonic() + BATCH_SECONDS
    start, words = _situation(state, seat, request, Context(below, listening=False))
    verdict = Verdict(judged_for=words)
    saved = msgspec.msgpack.encode(start)
    while verdict.fights < request.fights and (not verdict.fights or monotonic() < deadline):
        play_out(msgspec.msgpack.decode(saved, type=State), below, verdict)
    return verdict


TOOLS = [Tool("scores", scores), Tool("difficulty", difficulty, heavy=True)]
