"""What a prepared scene asks for, step by step. All of it is the GM's until play reaches it."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Line, Name, Prose, Record, Value
from gamenight.games.d20.state.limits import DiceCount, Die, Target, Title
from gamenight.games.d20.state.terms import Ability, Affliction, Difficulty

MAX_STEPS = 80
MAX_BEATS = 40
MAX_OPTIONS = 12
MAX_TERMS = 8


class Term(Value, frozen=True, omit_defaults=True):
    """Holds if its `name` is remembered, answered or carried, or is a class in the party.

    With `scene`, it holds if the party has been there.
    """

    name: Name
    negated: bool = False
    scene: bool = False


Terms = Annotated[list[Term], Meta(min_length=1, max_length=MAX_TERMS)]
When = Annotated[list[Terms], Meta(max_length=MAX_TERMS)]
"""A condition, which holds if all the terms of any one list do. An empty one always holds."""

BeatKind = Literal[
    "read",
    "note",
    "remember",
    "forget",
    "treasure",
    "lose",
    "lose_breather",
    "damage",
    "hazard",
    "breather",
    "full_rest",
    "go",
    "end_session",
    "ending",
]


class _Step(Record, tag_field="step", omit_defaults=True):
    pass


class Beat(_Step, tag="beat"):
    """Something that needs no roll or decision. `text` is what is read, named or gone to."""

    kind: BeatKind
    text: Prose = ""
    dice: DiceCount = 0
    die: Die = 6
    inflicts: Affliction = "none"
    target: Target | None = None
    when: When = []


Beats = Annotated[list[Beat], Meta(max_length=MAX_BEATS)]


class CheckStep(_Step, tag="check"):
    """A hero rolls their best of these abilities. With `everyone`, half of them must succeed."""

    abilities: Annotated[list[Ability], Meta(min_length=1, max_length=6)]
    difficulty: Difficulty = "normal"
    everyone: bool = False
    why: Title = ""
    easier: When = []
    harder: When = []
    success: Beats = []
    failure: Beats = []
    when: When = []


ReadyAnswers = Annotated[list[Line], Meta(max_length=MAX_OPTIONS)]


class AskStep(_Step, tag="ask"):
    """Later text brings the answer back by its `name`."""

    question: Line
    name: Title = ""
    answers: ReadyAnswers = []
    when: When = []


class Option(Record, omit_defaults=True):
    label: Line
    results: Beats = []
    when: When = []


class ChoiceStep(_Step, tag="choice"):
    options: Annotated[list[Option], Meta(min_length=1, max_length=MAX_OPTIONS)]


class FightStep(_Step, tag="fight"):
    """Where the scene's monsters are fought. It is passed over if none of them is there."""

    victory: Beats = []
    defeat: Beats = []


SceneStep = Beat | CheckStep | AskStep | ChoiceStep | FightStep
Script = Annotated[list[SceneStep], Meta(max_length=MAX_STEPS)]
StepIndex = Annotated[int, Meta(ge=0, le=MAX_STEPS + 1)]
OptionIndex = Annotated[int, Meta(ge=0, lt=MAX_OPTIONS)]
