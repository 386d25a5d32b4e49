"""What heroes carry. All of it is our house rules."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Id, Line, Name, Record, Value
from gamenight.games.d20.state.limits import DiceCount, Die, HitPoints, Percent
from gamenight.games.d20.state.terms import BOOSTS, Boost

MAX_THINGS = 120  # In all, so that whatever the party has fits on any one sheet, or in the pack.
MAX_AMOUNT = 999_999_999
MAX_THING_BONUS = 10
MAX_USES = 99

Amount = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
ThingBonus = Annotated[int, Meta(ge=-MAX_THING_BONUS, le=MAX_THING_BONUS)]


class Healing(Value, frozen=True, omit_defaults=True):
    """A `percent` of the hero's full hit points, or dice and `points`."""

    percent: Percent = 0
    dice: DiceCount = 0
    die: Die = 8
    points: HitPoints = 0


class Thing(Record, omit_defaults=True):
    """A stack of `count` like things.

    With no `uses`, its bonuses count while it is carried. Otherwise they count once it is used,
    which makes it `active` until a fight ends.
    """

    id: Id
    name: Name
    count: Amount = 1
    bonuses: Annotated[dict[Boost, ThingBonus], Meta(max_length=len(BOOSTS))] = {}
    heals: Healing | None = None
    cures: bool = False
    uses: Annotated[int, Meta(ge=0, le=MAX_USES)] = 0
    active: bool = False
    notes: Line = ""

    @property
    def is_magic(self) -> bool:
        return bool(self.bonuses or self.heals or self.cures)


Things = Annotated[list[Thing], Meta(max_length=MAX_THINGS)]
