"""Plays a whole campaign by the real rules and the table's own bots, and counts each evening."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, median_high

import msgspec

from gamenight.core import COMPUTER_GM, Command, Context, RandBelow, Refusal, Seat, Shown
from gamenight.games.d20.bots.seating import next_move
from gamenight.games.d20.chapters.computer.companions import AddCompanion
from gamenight.games.d20.chapters.computer.reading_on import ReadOn
from gamenight.games.d20.chapters.story.choices import Vote
from gamenight.games.d20.chapters.story.questions import AnswerQuestion, SkipQuestion
from gamenight.games.d20.game import GAME
from gamenight.games.d20.state import Options, State
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.terms import HeroClass

CAMPAIGN = "the-bell-beneath-low-marrow"
READER = Seat("reader", "The reader", "player")
MAX_SCENES = 200
"""An evening that has passed through this many scenes goes round in a circle."""


class Evening(Shown):
    """How one evening of one run went: the scenes that it passed, fought in and lost in."""

    session: int
    scenes: list[str] = []
    fought: list[str] = []
    lost: list[str] = []
    has_death: bool = False


class Run(Shown):
    evenings: list[Evening]
    ending: str


class SessionSummary(Shown):
    """Over the `runs` that reached it: the usual `scenes` and `fights` played, and two shares.

    It is `survived` if the party loses no fight. `deaths` is the share in which a hero dies.
    """

    session: int
    runs: int
    scenes: int
    fights: int
    survived: float
    deaths: float


class Summary(Shown):
    sessions: list[SessionSummary]
    endings: dict[str, float]


def shipped_campaign() -> str:
    assert GAME.adventures
    return GAME.adventures.shipped[CAMPAIGN]


def prepared(text: str, house: HouseRules, below: RandBelow) -> bytes:
    """A table without a GM or heroes, saved so that each run can start from a copy."""
    assert GAME.adventures
    ctx = Context(below, listening=False)
    state = GAME.setup(Options(gm="computer"), ctx)
    state.house = house
    GAME.adventures.read(state, text, {}, ctx)
    if not state.encounters:
        raise Refusal("That campaign has no scenes to play.")
    state.heroes = []
    return msgspec.msgpack.encode(state)


def as_people_would(state: State, below: RandBelow) -> Command | None:
    """What the computer leaves to people. Choices and ready answers are picked at random."""
    progress = state.progress
    if state.computer.reading:
        return ReadOn()
    if progress.vote:
        return Vote(below(len(progress.vote.options)))
    if progress.question:
        answers = progress.question.answers
        return AnswerQuestion(answers[below(len(answers))]) if answers else SkipQuestion()
    return None


def _steps(state: State, ctx: Context) -> Iterator[None]:
    """Plays to the campaign's end, and pauses after each command."""
    while True:
        if move := next_move(state, ctx.below):
            GAME.act(state, COMPUTER_GM, move.command, ctx)
        elif command := as_people_would(state, ctx.below):
            GAME.act(state, READER, command, ctx)
        else:
            return
        yield


def play_through(table: bytes, party: Sequence[HeroClass], below: RandBelow) -> Run:
    """One run, by newly rolled heroes who keep what they find from evening to evening."""
    state = msgspec.msgpack.decode(table, type=State)
    ctx = Context(below, listening=False)
    for hero_class in party:
        GAME.act(state, READER, AddCompanion(hero_class), ctx)
    progress = state.progress
    evenings = [Evening(state.session)]
    place = None
    fights = defeats = 0
    dead: set[str] = set()
    for _ in _steps(state, ctx):
        if state.session != evenings[-1].session:
            evenings.append(Evening(state.session))
        evening = evenings[-1]
        scene = state.scene.title
        if progress.at and progress.at is not place:
            place = progress.at
            evening.scenes.append(scene)
            if len(evening.scenes) > MAX_SCENES:
                raise Refusal(f"Session {state.session} never ends: it keeps coming to “{scene}”.")
        if state.fights > fights:
            fights = state.fights
            evening.fought.append(scene)
        if progress.defeats > defeats:
            defeats = progress.defeats
            evening.lost.append(scene)
        for hero in state.heroes:
            if hero.health == "dead" and hero.id not in dead:
                dead.add(hero.id)
                evening.has_death = True
    return Run(evenings, progress.ending)


def summarise(runs: Iterable[Run]) -> Summary:
    by_session: dict[int, list[Evening]] = defaultdict(list)
    endings: Counter[str] = Counter()
    for run in runs:
        endings[run.ending] += 1
        for evening in run.evenings:
            by_session[evening.session].append(evening)
    sessions = [
        SessionSummary(
            session=session,
            runs=len(evenings),
            scenes=median_high(len(each.scenes) for each in evenings),
            fights=median_high(len(each.fought) for each in evenings),
            survived=round(fmean(not each.lost for each in evenings), 4),
            deaths=round(fmean(each.has_death for each in evenings), 4),
        )
        for session, evenings in sorted(by_session.items())
    ]
    total = endings.total()
    shares = {title: round(times / total, 4) for title, times in endings.most_common() if title}
    return Summary(sessions, shares)
