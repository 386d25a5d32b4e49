"""A kit as a child would tell it."""

from collections import Counter

from gamenight.core import counted
from gamenight.games.minifigz.model.kits.gadgets import DEFLECTION, seats_of
from gamenight.games.minifigz.model.kits.spelling import mount_name
from gamenight.games.minifigz.state.kit import STATS, BigWeapon, Kit, Stat

POWER_WORDS: dict[Stat, str] = {
    "attack": "good aim",
    "defense": "hard to hit",
    "armor": "tough",
    "damage": "hits hard",
    "move": "quick",
}
_EVERYDAY = {"cycle": "motorbike", "big fig": "giant"}


def big_weapon_words(weapon: BigWeapon) -> str:
    return "big gun" if weapon.range else "big bite or club"


def plain_words(kit: Kit) -> str:
    """
    >>> plain_words(Kit(mounted=True, mount="cycle", hero=True, armor=2))
    'Hero, rides a motorbike, bare hands, very tough'
    """
    carried = Counter(item.name for item in kit.items)
    carried.update(weapon.named or big_weapon_words(weapon) for weapon in kit.big_weapons)
    mount = _EVERYDAY.get(mount_name(kit), mount_name(kit))
    bonuses = {stat: getattr(kit, stat) for stat in STATS}
    bonuses["defense"] -= DEFLECTION if kit.deflect else 0
    words = [
        kit.hero and "hero",
        kit.leader and "leader",
        kit.mounted and f"rides {'an' if mount[0] in 'aeiou' else 'a'} {mount}",
        *(name if count == 1 else f"{count}× {name}" for name, count in carried.items()),
        kit.body == "minifig" and not carried and not kit.kung_fu and "bare hands",
        kit.kung_fu and "Kung Fu",
        kit.flying and "flies",
        kit.deflect and "bats attacks away",
        *(
            f"very {POWER_WORDS[stat]}" if bonus > 1 and stat != "damage" else POWER_WORDS[stat]
            for stat, bonus in bonuses.items()
            if bonus > 0
        ),
        kit.disposables > 0 and counted(kit.disposables, "lucky boost"),
        kit.fistproof and "shrugs off punches",
        seats_of(kit) > 0 and f"carries {counted(seats_of(kit), 'rider')}",
    ]
    text = ", ".join(word for word in words if isinstance(word, str)) or "stomps and punches"
    return text[0].upper() + text[1:]
