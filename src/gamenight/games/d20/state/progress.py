"""How far this party has come in the campaign, and what the story remembers of it."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Id, Line, Name, Prose, Record
from gamenight.games.d20.state.limits import MAX_HEROES, Count, HeroIds, Session, Title
from gamenight.games.d20.state.scenes import Scene
from gamenight.games.d20.state.script import (
    MAX_OPTIONS,
    MAX_STEPS,
    OptionIndex,
    ReadyAnswers,
    StepIndex,
)

MAX_REMEMBERED = 400
MAX_ANSWERS = 200
MAX_TOLD = 30
MAX_TRAIL = 300
MAX_DEEDS = 6

Verdict = Literal["done", "success", "failure"]
ToldKind = Literal["read", "success", "failure", "answer", "choice", "treasure", "news"]


class Told(Record):
    """Something that everyone has heard in the present scene. What is `read` is Markdown.

    `about` is the check that succeeded or failed, or the name of the treasure.
    """

    kind: ToldKind
    text: Prose
    about: Line = ""


Passages = Annotated[list[Told], Meta(max_length=MAX_TOLD)]


class Place(Record, omit_defaults=True):
    """A scene in play, with the first `step` still to come, and the results of those `done`.

    A result may have settled how it ends: with an `ending`, or by the `way` to a scene's id.
    While the party is elsewhere, it keeps what was `shown` and `told` there.
    """

    scene: Id
    step: StepIndex = 0
    done: Annotated[dict[StepIndex, Verdict], Meta(max_length=MAX_STEPS + 1)] = {}
    way: Id = ""
    ending: Title = ""
    fight: Literal["none", "begun", "broken_off"] = "none"
    shown: Scene | None = None
    told: Passages = []


class Attempt(Record):
    """A scene's check that waits for its `calls`. `passed` and `failed` are heroes."""

    step: StepIndex
    calls: HeroIds
    passed: HeroIds = []
    failed: HeroIds = []


class Question(Record):
    """Put to the player of `hero`, or to the GM if there is none. Its `name` is the GM's."""

    id: Id
    text: Line
    answers: ReadyAnswers
    hero: Id
    name: Title
    scene: Id


class Ballot(Record):
    seat: Id
    option: OptionIndex


class Poll(Record):
    """Choices on offer. A ballot counts in `options`. `sources` are their places in the step."""

    id: Id
    step: StepIndex
    options: Annotated[list[Line], Meta(min_length=1, max_length=MAX_OPTIONS)]
    sources: Annotated[list[OptionIndex], Meta(max_length=MAX_OPTIONS)]
    ballots: Annotated[list[Ballot], Meta(max_length=MAX_HEROES)] = []


class Answer(Record):
    name: Name
    text: Line
    by: Title = ""


class Visit(Record):
    """A scene that the party has been to, and what they chose, won and lost there."""

    title: Name
    session: Session
    deeds: Annotated[list[Line], Meta(max_length=MAX_DEEDS)] = []


class Progress(Record, omit_defaults=True):
    """`back` is where the plot was left for a scene outside it, and `hero` made the last check.

    `evening` is the session's title, and `recap` its opening words. It is `closed` once its last
    scene is over. `moves` counts the story's commands, and `asked` its questions.
    """

    at: Place | None = None
    back: Place | None = None
    attempt: Attempt | None = None
    question: Question | None = None
    vote: Poll | None = None
    remembered: Annotated[list[Name], Meta(max_length=MAX_REMEMBERED)] = []
    answers: Annotated[list[Answer], Meta(max_length=MAX_ANSWERS)] = []
    hero: Title = ""
    told: Passages = []
    trail: Annotated[list[Visit], Meta(max_length=MAX_TRAIL)] = []
    evening: Title = ""
    recap: Prose = ""
    closed: bool = False
    ending: Title = ""
    defeats: Count = 0
    moves: Count = 0
    asked: Count = 0
