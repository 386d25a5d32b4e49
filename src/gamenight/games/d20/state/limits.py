"""The bounds on the game's numbers, and the types that carry them."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Id
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.state.terms import CONDITIONS, MONSTER_STATS, Condition, MonsterStat

MAX_LEVEL = 6
MAX_MONSTER_LEVEL = 10
MAX_HP = 99_999
MAX_DICE = 50
MAX_SIZE = 20
MAX_ROUND = 999
MAX_SESSIONS = 999
MAX_HEROES = 24
MAX_MONSTERS = 60
MAX_EFFECTS = 12
MAX_ENCOUNTERS = 150
MAX_EVENINGS = 60
MAX_TREASURE = 150
MAX_PARTY = 6
USUAL_PARTY = 4
MAX_SAVED = 100
MAX_NOTES = 300
MAX_LEGENDS = 60
MAX_CALLS = 48
MAX_BLOWS = 2000
MAX_WAITING_BLOWS = 200  # No hazard is sprung while this many wait.
MAX_TARGET = 99
MAX_BONUS = 50
MIN_DIE = 2
MAX_DIE = 100
MAX_SLOTS = 12
TYPED_LENGTH = 1000  # of a line that makes monsters or a thing
SCORE_DICE = 3
SCORE_DIE = 6

Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
MonsterLevel = Annotated[int, Meta(ge=0, le=MAX_MONSTER_LEVEL)]
HitPoints = Annotated[int, Meta(ge=0, le=MAX_HP)]
MaxHitPoints = Annotated[int, Meta(ge=1, le=MAX_HP)]
Bonus = Annotated[int, Meta(ge=-MAX_BONUS, le=MAX_BONUS)]
Target = Annotated[int, Meta(ge=0, le=MAX_TARGET)]
DiceCount = Annotated[int, Meta(ge=0, le=MAX_DICE)]
Die = Annotated[int, Meta(ge=MIN_DIE, le=MAX_DIE)]
Size = Annotated[int, Meta(ge=1, le=MAX_SIZE)]
RoundNumber = Annotated[int, Meta(ge=0, le=MAX_ROUND)]
SceneSession = Annotated[int, Meta(ge=0, le=MAX_SESSIONS)]
Session = Annotated[int, Meta(ge=1, le=MAX_SESSIONS)]
SmallCount = Annotated[int, Meta(ge=0, le=20)]
Percent = Annotated[int, Meta(ge=0, le=100)]
ScoreFace = Annotated[int, Meta(ge=1, le=SCORE_DIE)]
ScoreValue = Annotated[int, Meta(ge=3, le=18)]
MonsterStats = Annotated[list[MonsterStat], Meta(max_length=len(MONSTER_STATS))]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Conditions = Annotated[list[Condition], Meta(max_length=len(CONDITIONS))]
Title = Annotated[str, Meta(max_length=NAME_LENGTH)]
TypedLine = Annotated[str, Meta(min_length=1, max_length=TYPED_LENGTH)]
Label = Annotated[str, Meta(max_length=200)]
Correction = Annotated[int, Meta(ge=-MAX_HP, le=MAX_HP)]
HeroIds = Annotated[list[Id], Meta(max_length=MAX_HEROES)]


def clamp(value: int, low: int, high: int) -> int:
    # Faster than `min` and `max`, which tells over thousands of simulated fights.
    if value < low:
        return low
    return high if value > high else value
