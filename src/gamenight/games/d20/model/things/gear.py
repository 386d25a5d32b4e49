"""Everyday gear, known by the main word of its name."""

import re

from gamenight.games.d20.state.terms import Boost

_WEAPONS = (
    "sword|blade|dagger|knife|axe|pick|mace|hammer|club|flail|spear|halberd|rapier|scimitar"
    "|bow|sling|staff|wand"
)
_ARMOR = "shield|buckler|armou?r|mail|plate|helm|helmet"
_OTHER = (
    "rope|torch|lantern|lamp|key|map|letter|book|scroll|potion|ring|amulet|necklace|cloak|boots"
    "|coat|robe|gloves|belt|crown|gem|rations"
)


def _is_one_of(nouns: str, name: str) -> bool:
    """
    >>> [_is_one_of("sword", name) for name in ("Old longsword", "Sword of Pell", "Is by a sword")]
    [True, True, False]
    """
    form = (
        rf"(?:[\w'’-]+ )?(?:long|short|great|broad|cross|war|battle|chain)?(?:{nouns})(?: of .+)?"
    )
    return bool(re.fullmatch(form, name, re.IGNORECASE))


def is_gear(name: str) -> bool:
    return _is_one_of(f"{_WEAPONS}|{_ARMOR}|{_OTHER}", name)


def usual_boosts(name: str) -> tuple[Boost, ...]:
    """What a bare "+1" is for, on a weapon or on armor."""
    if _is_one_of(_WEAPONS, name):
        return "attack", "damage"
    return ("armor_class",) if _is_one_of(_ARMOR, name) else ()
