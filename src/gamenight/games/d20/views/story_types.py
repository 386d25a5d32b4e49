"""The shapes of the story: what everyone sees of it, and the GM's script."""

from typing import Literal

from gamenight.core import Shown
from gamenight.games.d20.model.story.cues import Cue
from gamenight.games.d20.state.progress import Told, Verdict, Visit
from gamenight.games.d20.state.script import BeatKind


class QuestionView(Shown):
    """It is put to the player of `hero`, or to the GM if that is empty."""

    id: str
    text: str
    answers: list[str]
    hero: str


class OptionView(Shown):
    """`heroes` are those whose players have voted for it, and it is `mine` if this seat has."""

    label: str
    heroes: list[str]
    mine: bool


class StoryView(Shown):
    """`told` follows the scene's own text. A session opens with its `recap`, and ends `closed`."""

    title: str
    premise: str
    evening: str
    recap: str
    told: list[Told]
    question: QuestionView | None
    options: list[OptionView]
    trail: list[Visit]
    closed: bool
    ending: str


class BeatView(Shown):
    """`text` is Markdown if it is `read` or a `note`. It `holds` if its condition, `when`, does."""

    kind: BeatKind
    text: str
    when: str
    holds: bool


class BranchView(Shown):
    """A check's success or failure, a fight's victory or defeat, or a choice."""

    label: str
    when: str
    holds: bool
    results: list[BeatView]


class StepView(Shown):
    """`text` is Markdown if it is `read` or a `note`. A question's `answers` are its ready ones."""

    index: int
    kind: BeatKind | Literal["check", "ask", "choice", "fight"]
    text: str
    when: str
    holds: bool
    done: Verdict | None
    branches: list[BranchView]
    answers: list[str]


class LeadView(Shown):
    """A scene that this one may lead to, and `how`, which is empty for the plain way on."""

    scene: str
    name: str
    how: str


class ScriptView(Shown):
    scene: str
    notes: str
    steps: list[StepView]
    leads: list[LeadView]


class SceneLine(Shown):
    """A scene in the campaign's contents. Its `session` is 0 if it belongs to none."""

    id: str
    name: str
    session: int
    played: bool
    fight: bool


class EveningView(Shown):
    """Only the present session's has its `notes`."""

    session: int
    title: str
    notes: str


class MemoryView(Shown):
    name: str
    remembered: bool


class AnswerView(Shown):
    name: str
    text: str


class GmStoryView(Shown):
    """`script` is the present scene's. `memory` has all that the campaign can remember."""

    cue: Cue | None
    script: ScriptView | None
    scenes: list[SceneLine]
    evenings: list[EveningView]
    memory: list[MemoryView]
    answers: list[AnswerView]
