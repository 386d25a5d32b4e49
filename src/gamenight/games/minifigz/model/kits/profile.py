"""What the rules need to know about a kit, worked out once for each."""

from functools import lru_cache

from gamenight.core import Modifier
from gamenight.games.minifigz.model.kits.gadgets import (
    DEFLECTION,
    GADGETS,
    allowance,
    armor_bonus,
    hands_full,
    shield_grade,
    weapons,
)
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.state.kit import Body, Kit

BASE_RADIUS: dict[Body, float] = {
    "minifig": 0.5,
    "horse": 0.75,
    "cycle": 0.75,
    "horse and cart": 1.0,
    "car": 1.25,
    "big fig": 1.25,
    "old tank": 1.5,
    "modern tank": 1.5,
}
STEEDS = ("horse", "horse and cart", "cycle")
OUT_OF_RANGE = 999


def named(*modifiers: tuple[str, int]) -> tuple[Modifier, ...]:
    """The modifiers that are not zero."""
    return tuple(Modifier(name[:1].upper() + name[1:], value) for name, value in modifiers if value)


class Profile:
    """`range` is the furthest that a kit can shoot or throw, and `shot` that it can shoot."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.allowance = allowance(kit)
        self.weapons = weapons(kit)
        self.ranges = tuple(sorted({weapon.range for weapon in self.weapons if weapon.range}))
        self.range = max(self.ranges, default=0)
        self.shot = max((weapon.range for weapon in self.weapons if not weapon.melee), default=0)
        self.long = any(weapon.long for weapon in self.weapons)
        self.steed = kit.body in STEEDS and not self.weapons
        self.flying = kit.flying
        self.hands_full = hands_full(kit)

        self.armor = armor_bonus(kit)
        worn = sorted({item.gadget for item in kit.items if GADGETS[item.gadget].kind == "worn"})
        self.armor_modifiers = named(*((name, 1) for name in worn), ("Armor power", kit.armor))
        self.shield_grade = shield_grade(kit)
        self.shield = max(
            (item.gadget for item in kit.items), key=lambda g: GADGETS[g].shield_grade, default=""
        )
        deflection = DEFLECTION if kit.deflect and kit.defense >= DEFLECTION else 0
        self.defense_powers = (
            ("Deflection", deflection),
            ("Defense power", kit.defense - deflection),
        )

    def band(self, gap: float) -> int:
        """The shortest of this kit's ranges that covers a gap, so that like gaps share odds."""
        for inches in self.ranges:
            if gap <= inches + 1e-6:
                return inches
        return OUT_OF_RANGE


@lru_cache(maxsize=4096)
def profile(kit: str) -> Profile:
    return Profile(parse_kit(kit))
