"""The shape of the house rules. `house.toml` holds our numbers and explains each key.

No field has a default: a table saves every number, so a later release cannot change its game.
"""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Value
from gamenight.games.d20.state.limits import (
    MAX_LEVEL,
    MAX_MONSTER_LEVEL,
    MAX_SLOTS,
    DiceCount,
    Die,
    Percent,
    SmallCount,
)
from gamenight.games.d20.state.terms import Affliction

SmallBonus = Annotated[int, Meta(ge=-20, le=20)]
BaseTarget = Annotated[int, Meta(ge=0, le=50)]
FaceNeeded = Annotated[int, Meta(ge=2, le=20)]
_EACH_MONSTER_LEVEL = Meta(min_length=MAX_MONSTER_LEVEL + 1, max_length=MAX_MONSTER_LEVEL + 1)


class HeroRules(Value, frozen=True):
    extra_dice: Annotated[int, Meta(ge=0, le=10)]
    attack: SmallBonus
    save: SmallBonus


class ClassRules(Value, frozen=True):
    hit_points: Annotated[int, Meta(ge=1, le=100)]
    armor: SmallBonus
    die: Die
    shoots: bool


class Classes(Value, frozen=True):
    fighter: ClassRules
    dwarf: ClassRules
    elf: ClassRules
    wizard: ClassRules
    cleric: ClassRules
    paladin: ClassRules


class TalentRules(Value, frozen=True):
    guards: SmallCount
    blessing: SmallCount
    challenge_die: Die


class MonsterRules(Value, frozen=True):
    hit_points: Annotated[tuple[Annotated[int, Meta(ge=1, le=2000)], ...], _EACH_MONSTER_LEVEL]
    dice: Annotated[tuple[DiceCount, ...], _EACH_MONSTER_LEVEL]
    die: Die
    attack: BaseTarget
    special_attack: BaseTarget
    armor_class: BaseTarget
    save: BaseTarget
    special_percent: Percent


class CheckRules(Value, frozen=True):
    target: BaseTarget
    easy: SmallBonus
    hard: SmallBonus


class ConditionRules(Value, frozen=True):
    hindered: SmallCount
    weakened_percent: Percent
    recovery: FaceNeeded


class DyingRules(Value, frozen=True):
    stable: FaceNeeded
    failures: Annotated[int, Meta(ge=1, le=10)]


class RestRules(Value, frozen=True):
    breathers: SmallCount
    percent: Percent
    heal_between_sessions: bool


class Power(Value, frozen=True):
    uses: Annotated[tuple[SmallCount, ...], Meta(min_length=MAX_LEVEL, max_length=MAX_LEVEL)]
    returns: Literal["fight", "breather"]


class Strike(Power, frozen=True):
    targets: Annotated[int, Meta(ge=1, le=MAX_SLOTS)]
    times: Annotated[int, Meta(ge=1, le=10)]
    die: Die
    bonus: SmallBonus
    half_on_miss: bool
    condition: Affliction


class Aid(Power, frozen=True):
    amount: Percent


class Powers(Value, frozen=True):
    mighty_blow: Strike
    whirlwind: Strike
    final_cut: Strike
    shield_bash: Strike
    shield_wall: Aid
    stone_stance: Aid
    volley: Strike
    pinning_shot: Strike
    heartseeker: Strike
    fireburst: Strike
    frost_lance: Strike
    tempest: Strike
    heal: Aid
    inspire: Aid
    dawn_hymn: Aid
    smite: Strike
    ordeal: Strike
    judgement: Strike


class HouseRules(Value, frozen=True):
    heroes: HeroRules
    classes: Classes
    talents: TalentRules
    monsters: MonsterRules
    checks: CheckRules
    conditions: ConditionRules
    dying: DyingRules
    rest: RestRules
    powers: Powers
