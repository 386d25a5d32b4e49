"""The kit notation: one comma-separated phrase describes a figure."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any, get_args

from gamenight.core import Malformed
from gamenight.core.text.typed_lines import Phrase, phrases_in, quoted, without_prices
from gamenight.games.minifigz.model.kits.gadgets import BODIES, DEFLECTION, EVERYDAY_NAMES, GADGETS
from gamenight.games.minifigz.model.kits.vocabulary import nearest_word, squeezed, word_for
from gamenight.games.minifigz.state.kit import (
    KIT_LENGTH,
    MAX_BIG_DICE,
    MAX_BIG_WEAPONS,
    MAX_BLOCKS,
    MAX_BONUS,
    MAX_DISPOSABLES,
    MAX_INCHES,
    MAX_ITEMS,
    MAX_PRICE,
    STATS,
    BigWeapon,
    Item,
    Kit,
    Mount,
)

GLANCE = 100
"""How many characters of a text are searched for a kit word."""

_STAT = r"(?P<stat>attack|defense|armor|damage|move)(?:ment|s)?(?:powers?)?"
_INCHES = r"(?:in|inch|inches)?"
_POWERS = (re.compile(rf"(?P<n>[+-]\d+){_STAT}"), re.compile(rf"{_STAT}(?P<n>[+-]\d+)"))
_BLOCKS = re.compile(r"(\d+)x?blocks?|blocks?x?(\d+)")
_MOVE = re.compile(rf"move(?:ment|s)?(\d+){_INCHES}")
_PRICE = re.compile(r"(?:\$(\d+)(?:\.0+)?|(\d+)(?:\.0+)?(?:\$|dollars?))(?:each)?")
_BIG_WEAPON = re.compile(rf"bigweapons?(\d+)(?:d6?|dice|die)(?:range(\d+){_INCHES})?")
_SEVERAL = (re.compile(r"(?P<n>\d+)[x*]?(?P<what>\D.*)"), re.compile(r"(?P<what>.+)[x*](?P<n>\d+)"))
_ALONE = re.compile(r"(?:riderless|armed|spare)(.+)")
MOUNTS = get_args(Mount)


class _UnknownWord(Malformed):
    """A phrase that is no kit word. The slow search for a near one waits until it is shown."""

    def __str__(self) -> str:
        (phrase,) = self.args
        if re.fullmatch(r"x?\d+x?", squeezed(phrase)):
            return (
                f'{quoted(phrase)} is not a kit word; a count goes before a name, as in "3x Guard".'
            )
        if ":" in phrase:
            return f"{quoted(phrase)} is not a kit word; leave the name and its colon out of a kit."
        words = phrase.split()
        if len(words) > 1 and all(map(_is_phrase, words)):
            return f"{quoted(phrase)} is not a kit word; did you mean {quoted(', '.join(words))}?"
        if squeezed(phrase).lstrip("1").removesuffix("s") == "tank":
            return f'{quoted(phrase)} is unclear: write "old tank" or "modern tank".'
        if nearest := _reworded(phrase) or _nearest(phrase):
            return f'{quoted(phrase)} is not a kit word; did you mean "{nearest}"?'
        return (
            f"{quoted(phrase)} is not a kit word; write what it counts as, such as "
            '"small weapon", "large weapon", "pistol" or "armor", or leave it out.'
        )


def _reworded(phrase: str) -> str | None:
    """What "attack 2" or "a wooden shield" comes to."""
    if power := re.fullmatch(rf"{_STAT}(?P<n>\d+)", squeezed(phrase)):
        return f"+{power['n']} {power['stat']}"
    described = re.fullmatch(r"(?i)(?:an? )?(?!no |not |without )[a-z]+ ([a-z]+)", phrase)
    word = described and word_for(squeezed(described[1]))
    return word if word in GADGETS or word in EVERYDAY_NAMES else None


def _nearest(phrase: str) -> str | None:
    return nearest_word(re.sub(r"^\d+x?", "", squeezed(phrase)))


def _is_phrase(text: str) -> bool:
    try:
        _Draft().read(Phrase(text, "comma"))
    except _UnknownWord:
        return False
    except Malformed:
        return not squeezed(text).startswith("bigweapon")
    return True


def kit_phrases(text: str) -> list[Phrase]:
    phrases = []
    for part in re.split(r"[,;\n\t\uff0c]", text):
        if _is_phrase(part):  # even "($12)", which no item is there to own
            phrases.append(Phrase(part.strip(), "comma"))
        else:
            phrases += phrases_in(without_prices(part), _is_phrase, plain=["colon"])
    return [phrase for phrase in phrases if squeezed(phrase.text) not in ("", "-")]


def mentions_kit(text: str, or_nearly: bool = False) -> bool:
    """Whether a text starts with kit words. The rest is skipped, since it may be pages of prose."""
    phrases = [phrase.text for phrase in kit_phrases(text[:GLANCE])]
    return any(_is_phrase(each) or (or_nearly and _nearest(each)) for each in phrases)


def says_riderless(text: str) -> bool:
    return any(_ALONE.fullmatch(squeezed(phrase.text)) for phrase in kit_phrases(text))


@lru_cache(maxsize=4096)
def parse_kit(text: str) -> Kit:
    """Reads a kit as people type it.

    >>> format_kit(parse_kit("Armour, 2 PISTOLS, attack +1"))
    'armor, 2x pistol, +1 attack'
    >>> format_kit(parse_kit("a bow and arrows, on a horse"))
    'mounted, bow'
    """
    if len(text) > KIT_LENGTH:
        raise Malformed(f"A kit can be at most {KIT_LENGTH} characters long.")
    draft = _Draft()
    for phrase in kit_phrases(text):
        draft.read(phrase)
    return draft.finished()


def _within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        given = number if number < 10**9 else "that many"
        raise Malformed(f"{what} must be from {least} to {most}, not {given}.")
    return number


@dataclass
class _Draft:
    """A kit, part of the way through its phrases."""

    items: list[Item] = field(default_factory=list)
    big_weapons: list[BigWeapon] = field(default_factory=list)
    totals: dict[str, int] = field(default_factory=dict)
    settled: dict[str, Any] = field(default_factory=dict)
    ammunition: bool = False

    def read(self, typed: Phrase) -> None:
        phrase = typed.text.removesuffix(" each")
        key = squeezed(phrase)
        if typed.link == "on" and self._read_mount(key):
            return
        if (alone := _ALONE.fullmatch(key)) and word_for(alone[1]) in MOUNTS:
            key = alone[1]
        if self._read_size(key) or self._read_one(key):
            return
        counted = squeezed(re.sub(r"[(\[](\d+)[)\]]$", r"x\1", phrase))
        for pattern in _SEVERAL:
            if (several := pattern.fullmatch(counted)) and _Draft()._read_one(several["what"]):
                self._read_several(several["what"], int(several["n"]), phrase)
                return
        if key.startswith("bigweapon"):
            raise Malformed(
                f'{quoted(phrase)} should read like "big weapon 2d" or "big weapon 3d range 24".'
            )
        raise _UnknownWord(phrase)

    def _read_mount(self, key: str) -> bool:
        """Reads what follows "on"."""
        word = word_for(key.removeprefix("1"))
        if word in MOUNTS:
            self.settled["mounted"] = True
            self._settle("mount", word, "mounts")
        elif word in BODIES:
            raise Malformed(
                f"A figure can start on a horse or a cycle; give the {word} a line of its own, "
                "and get on during the battle."
            )
        return word in MOUNTS or key == "foot"

    def _read_several(self, key: str, times: int, phrase: str) -> None:
        if word_for(key) == "ammunition":
            times = 1
        if times > 1 and word_for(key) in (*BODIES, "mounted", "hero", "leader"):
            raise Malformed(f"A kit describes one figure, so it cannot hold {quoted(phrase)}.")
        for _ in range(_within(times, 1, MAX_ITEMS, f"The number in {quoted(phrase)}")):
            self._read_one(key)

    def _read_size(self, key: str) -> bool:
        if found := _BLOCKS.fullmatch(key):
            blocks = _within(int(found[1] or found[2]), 1, MAX_BLOCKS, "Blocks")
            self._settle("blocks", blocks, "numbers of blocks")
        elif found := _MOVE.fullmatch(key):
            self._settle("agreed_move", _within(int(found[1]), 0, MAX_INCHES, "A move"), "moves")
        elif found := _PRICE.fullmatch(key):
            dollars = _within(int(found[1] or found[2]), 0, MAX_PRICE, "A price")
            self._settle("agreed_price", dollars, "prices")
        return found is not None

    def _read_one(self, key: str) -> bool:
        if word := word_for(key):
            self._read_word(word)
        elif found := _POWERS[0].fullmatch(key) or _POWERS[1].fullmatch(key):
            self._add(found["stat"], _within(int(found["n"]), 0, MAX_BONUS, "A power's bonus"))
        elif found := _BIG_WEAPON.fullmatch(key):
            dice = _within(int(found[1]), 1, MAX_BIG_DICE, "A big weapon's dice")
            reach = _within(int(found[2] or 0), 0, MAX_INCHES, "A big weapon's range")
            self.big_weapons.append(BigWeapon(dice, reach))
        else:
            return False
        return True

    def _read_word(self, word: str) -> None:
        if word in BODIES:
            self._settle("body", word, "bodies")
        elif word in GADGETS:
            self.items.append(Item(word))
        elif word in EVERYDAY_NAMES:
            self.items.append(Item(EVERYDAY_NAMES[word], word))
        elif word == "disposable":
            self._add("disposables", 1)
        elif word == "ammunition":
            self.ammunition = True
        elif word != "bare hands":
            if word == "deflect":
                self._add("defense", DEFLECTION)
            self.settled[word.replace(" ", "_")] = True

    def _add(self, name: str, amount: int) -> None:
        self.totals[name] = self.totals.get(name, 0) + amount

    def _settle(self, name: str, value: object, plural: str) -> None:
        earlier = self.settled.setdefault(name, value)
        if earlier != value:
            riding = {earlier, value} == {"minifig", "horse"}
            hint = ' (for a rider, write "mounted")' if riding else ""
            raise Malformed(f"This kit gives two {plural}, {earlier} and {value}{hint}.")

    def finished(self) -> Kit:
        if self.totals.get("disposables", 0) > MAX_DISPOSABLES:
            raise Malformed(f"A figure can have at most {MAX_DISPOSABLES} disposable powers.")
        if len(self.items) > MAX_ITEMS:
            raise Malformed(f"A figure can carry at most {MAX_ITEMS} gadgets.")
        if len(self.big_weapons) > MAX_BIG_WEAPONS:
            raise Malformed(f"A figure can have at most {MAX_BIG_WEAPONS} big weapons.")
        for stat in STATS:
            _within(self.totals.get(stat, 0), 0, MAX_BONUS, f"All {stat} powers together")
        shoots = any(GADGETS[item.gadget].kind == "ranged" for item in self.items)
        if self.ammunition and not (shoots or self.big_weapons):
            raise Malformed('This kit has ammunition and nothing to shoot it with, such as "bow".')
        fields: dict[str, Any] = {**self.settled, **self.totals}
        if fields.get("mounted") and fields.get("body") in MOUNTS:
            self._settle("mount", fields.pop("body"), "mounts")
            fields["mount"] = self.settled["mount"]
        kit = Kit(items=tuple(self.items), big_weapons=tuple(self.big_weapons), **fields)
        if kit.mounted and kit.body != "minifig":
            raise Malformed(f"Only a minifig can be mounted, and this kit's body is {kit.body}.")
        return kit


def big_weapon_phrase(weapon: BigWeapon) -> str:
    return f"big weapon {weapon.dice}d" + (f" range {weapon.range}" if weapon.range else "")


def _several(count: int, phrase: str) -> str:
    return phrase if count == 1 else f"{count}x {phrase}"


@lru_cache(maxsize=2048)
def format_kit(kit: Kit) -> str:
    """The phrase that `parse_kit` reads back as this kit. Items keep their order."""
    deflect = kit.deflect and kit.defense >= DEFLECTION
    bonuses = {stat: getattr(kit, stat) for stat in STATS}
    if deflect:
        bonuses["defense"] -= DEFLECTION
    phrases = [
        kit.body != "minifig" and kit.body,
        kit.hero and "hero",
        kit.leader and "leader",
        kit.mounted and ("mounted" if kit.mount == "horse" else f"on a {kit.mount}"),
        *(_several(len(list(same)), item.name) for item, same in groupby(kit.items)),
        *map(big_weapon_phrase, kit.big_weapons),
        kit.blocks > 1 and f"{kit.blocks} blocks",
        kit.kung_fu and "kung fu",
        deflect and "deflect",
        *(f"+{bonus} {stat}" for stat, bonus in bonuses.items() if bonus),
        kit.disposables > 0 and _several(kit.disposables, "disposable"),
        kit.fistproof and "fistproof",
        kit.agreed_move is not None and f"move {kit.agreed_move}",
        kit.agreed_price is not None and f"${kit.agreed_price}",
    ]
    text = ", ".join(phrase for phrase in phrases if isinstance(phrase, str))
    # A spreadsheet would take a leading "+" for a formula, and "$" for money.
    return f"minifig, {text}" if text.startswith(("+", "$")) else text or "minifig"
