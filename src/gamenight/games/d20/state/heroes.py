"""The heroes, in the party and of the past."""

from typing import Annotated

from msgspec import Meta, field

from gamenight.core import Id, Name, PictureId, Prose, Record
from gamenight.games.d20.state.limits import (
    SCORE_DICE,
    Conditions,
    Correction,
    Count,
    HitPoints,
    Level,
    ScoreFace,
    ScoreValue,
    Session,
    SmallCount,
)
from gamenight.games.d20.state.terms import (
    Ability,
    AidId,
    Health,
    HeroClass,
    PowerId,
    Stat,
)
from gamenight.games.d20.state.things import Things


class Score(Record):
    """`dice` are the faces as they fell. A score that was typed in has none."""

    value: ScoreValue
    dice: Annotated[list[ScoreFace], Meta(max_length=SCORE_DICE)] = []


class Turn(Record, omit_defaults=True):
    """What a hero has done this round. `helped` is a blessing or a challenge."""

    acted: bool = False
    cleaving: bool = False
    helped: bool = False
    checked: bool = False
    guards: Annotated[int, Meta(ge=0, le=99)] = 0


class Hero(Record, omit_defaults=True):
    """The GM runs a hero without a `seat`. `corrections` are differences, so they level too.

    `died_at` is the party's level when the hero died, since the dead gain no more.
    `checks` counts their recovery and death checks: see `occasions`.
    `computer`: they have been handed to the computer for now.
    """

    id: Id
    name: Name
    scores: Annotated[dict[Ability, Score], Meta(min_length=6, max_length=6)]
    seat: Id = ""
    hero_class: HeroClass | None = None
    about: Prose = ""
    hp: HitPoints = 0
    health: Health = "up"
    failures: SmallCount = 0
    conditions: Conditions = []
    spent: Annotated[dict[PowerId, SmallCount], Meta(max_length=3)] = {}
    corrections: Annotated[dict[Stat, Correction], Meta(max_length=7)] = {}
    blessed: bool = False
    stances: Annotated[list[AidId], Meta(max_length=2)] = []
    turn: Turn = field(default_factory=Turn)
    veteran: bool = False
    away: bool = False
    computer: bool = False
    died_at: Level | None = None
    checks: Count = 0
    picture: PictureId = ""
    things: Things = []


class Legend(Record):
    """A hero who has left the story, and stays in the world's memory."""

    name: Name
    hero_class: HeroClass
    level: Level
    campaign: Session
    died: bool
    picture: PictureId = ""
