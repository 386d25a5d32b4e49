"""Plays a whole campaign through the real rules and the table's own bots, and counts each evening."""

from collections.abc import Iterator, Sequence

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

READER = Seat("reader", "The reader", "player")
MAX_SCENES = 200
"""An evening that has passed through this many scenes goes round in a circle."""


class Evening(Shown):
    """Sums over the `runs` that reached it. It is `survived` if the party loses no fight in it.

    `deaths` counts the runs in which a hero died.
    """

    runs: int = 0
    survived: int = 0
    deaths: int = 0
    scenes: int = 0
    fights: int = 0


class Played(Shown):
    """How one evening of one run went. `lost` names the scenes whose fights were lost."""

    session: int
    scenes: list[str] = []
    fought: list[str] = []
    lost: list[str] = []
    has_death: bool = False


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


def play_through(table: bytes, party: Sequence[HeroClass], below: RandBelow) -> list[Played]:
    """One run, by newly rolled heroes who keep what they find from evening to evening."""
    state = msgspec.msgpack.decode(table, type=State)
    ctx = Context(below, listening=False)
    for hero_class in party:
        GAME.act(state, READER, AddCompanion(hero_class), ctx)
    progress = state.progress
    evenings = [Played(state.session)]
    place = None
    fights = defeats = 0
    dead: set[str] = set()
    for _ in _steps(state, ctx):
        if state.session != evenings[-1].session:
            evenings.append(Played(state.session))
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
    return evenings


def count(run: Sequence[Played], tallies: dict[int, Evening]) -> None:
    """Adds a run to the tallies, which are by session."""
    for played in run:
        tally = tallies.setdefault(played.session, Evening())
        tally.runs += 1
        tally.survived += not played.lost
        tally.deaths += played.has_death
        tally.scenes += len(played.scenes)
        tally.fights += len(played.fought)
