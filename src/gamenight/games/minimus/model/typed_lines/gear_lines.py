"""Equipment as people type it: `bow and arrows, claws weapon 4, a sword (rusty)`."""

import re
from collections.abc import Sequence

from gamenight.core import Malformed
from gamenight.core.text.typed_lines import Phrase, phrases_in, quoted, unquoted, without_prices
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.typed_lines.everyday_words import plain_gear
from gamenight.games.minimus.state.item_kinds import ItemKind

MAX_NAME_LENGTH = 76  # leaves room for the number of an NPC
_TWO_HANDED = r"(?:two|2)[- ]?handed"
_LEVEL = re.compile(
    rf"(?P<name>.*?) ?\b(?P<sort>weapon|armou?r)(?: level)?:? ?(?P<level>[+-]?\d{{1,9}})"
    rf"(?P<hands> {_TWO_HANDED})?",
    re.IGNORECASE,
)
_NOTHING = re.compile(r"(?i)(?:no|without) .+|unarmed|unarmou?red|none|nothing|(?:bare )?fists")


def in_range(number: int, most: int, what: str) -> int:
    if not 0 <= number <= most:
        raise Malformed(f"{what} must be from 0 to {most}, not {number}.")
    return number


def as_name(text: str) -> str:
    if len(text) > MAX_NAME_LENGTH:
        raise Malformed(f"{quoted(text)} is too long for a name. Put commas between the parts.")
    return text


def gives_level(text: str) -> bool:
    return _LEVEL.fullmatch(text) is not None


def is_one_item(text: str) -> bool:
    """Whether words that look like two phrases are one: "flint and steel", "armor: 2"."""
    if text.casefold() in armory.KINDS:
        return True
    found = re.fullmatch(rf"(?i)(.*(?:weapon|armou?r)): ?[+-]?\d+(?: {_TWO_HANDED})?", text)
    return found is not None and len(phrases_in(found[1])) == 1


def add_phrase(
    gear: list[Gear], phrase: Phrase, known_kinds: Sequence[ItemKind], follows: bool
) -> None:
    """Adds an item, or says more about the last one if the phrase `follows` it."""
    text = phrase.text.rstrip(".")
    if not text or _NOTHING.fullmatch(text):
        return
    last = gear[-1] if follows and gear else None
    about_last = last if phrase.bracketed or phrase.link in ("colon", "dash") else None
    if last and re.fullmatch(_TWO_HANDED, text, re.IGNORECASE):
        last.two_handed = True
    elif level := _LEVEL.fullmatch(text):
        if level["name"] or not about_last:
            gear.append(Gear(as_name(level["name"] or level["sort"].title())))
        _set_level(gear[-1], level)
    elif last and (about_last or phrase.link == "with") and not armory.kind_of(text, known_kinds):
        last.name = as_name(_described(last.name, text, phrase))
    elif exact := unquoted(text):
        gear.append(Gear(as_name(exact)))
    else:
        gear += [
            Gear(as_name(re.sub(r"^an? (?=\S)", "", name)))
            for name in _things_in(text, known_kinds)
        ]


def _things_in(text: str, known_kinds: Sequence[ItemKind]) -> list[str]:
    """Splits words that name several items.

    A name goes by its ending, so "bow or knife" and "sword shield" would lose a weapon.
    """
    either = re.split(r" or |/", text)
    if all(armory.kind_of(each, known_kinds) for each in either) and len(either) > 1:
        return either
    first, _, rest = text.partition(" ")
    arms = armory.KINDS.get(first.casefold(), armory.NEITHER).weapon
    guards = rest.casefold() == "shield" or armory.KINDS.get(rest.casefold(), armory.NEITHER).armor
    return [first, rest] if arms and guards else [text]


def _set_level(item: Gear, level: re.Match[str]) -> None:
    if level["sort"].casefold() == "weapon":
        item.weapon = in_range(int(level["level"]), 5, "A weapon's level")
        item.two_handed = True if level["hands"] else None
    else:
        item.armor = in_range(int(level["level"]), 4, "Armor's level")


def _described(name: str, text: str, phrase: Phrase) -> str:
    if phrase.link == "with" and not phrase.bracketed:
        return f"{name} with {text}"
    return f"{name[:-1]}, {text})" if name.endswith(")") else f"{name} ({text})"


def read_gear(line: str, known_kinds: Sequence[ItemKind] = ()) -> list[Gear]:
    """Reads a line of equipment.

    >>> [(each.name, each.weapon) for each in read_gear("a bow and arrows, claws (weapon 4)")]
    [('bow', None), ('arrows', None), ('claws', 4)]
    """
    gear: list[Gear] = []
    for phrase in phrases_in(plain_gear(without_prices(line)), is_one_item, plain=["on"]):
        add_phrase(gear, phrase, known_kinds, follows=True)
    return gear


def expand_entry(gear: Gear, known_kinds: Sequence[ItemKind]) -> list[Gear]:
    """The items that one entry stands for. One that is only a name may be a line of several."""
    if gear != Gear(gear.name):
        return [gear]
    return read_gear(gear.name, known_kinds) or [gear]
