"""Adding words and numbers to a kit, within its limits."""

import re
from dataclasses import dataclass, field
from typing import Any

from gamenight.core import Malformed
from gamenight.core.text.typed_lines import quoted
from gamenight.games.minifigz.model.kits.gadgets import (
    BODIES,
    DEFLECTION,
    EVERYDAY_NAMES,
    GADGETS,
    astride,
)
from gamenight.games.minifigz.model.kits.spelling import name_of, spelled
from gamenight.games.minifigz.model.kits.vocabulary import word_for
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
    MAX_SEATS,
    STATS,
    BigWeapon,
    Item,
    Kit,
)

STAT = r"(?P<stat>attack|defense|armor|damage|move)(?:ment|s)?(?:powers?)?"
_INCHES = r"(?:in|inch|inches)?"
_POWERS = (re.compile(rf"(?P<n>[+-]\d+){STAT}"), re.compile(rf"{STAT}(?P<n>[+-]\d+)"))
_BLOCKS = re.compile(r"(\d+)x?(?:block|heart)s?|(?:block|heart)s?x?(\d+)")
_MOVE = re.compile(rf"move(?:ment|s)?(\d+){_INCHES}")
_PRICE = re.compile(r"(?:\$(\d+)(?:\.0+)?|(\d+)(?:\.0+)?(?:\$|dollars?))(?:each)?")
_BIG_WEAPON = re.compile(rf"bigweapons?(\d+)(?:d6?|dice|die)(?:range(\d+){_INCHES})?")
_SEATS = re.compile(r"(\d+|no)seats?|seats?(\d+)")
MOUNTS = ("horse", "cycle")
"""The bodies that may mean a rider too."""


def _within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        given = number if number < 10**9 else "that many"
        raise Malformed(f"{what} must be from {least} to {most}, not {given}.")
    return number


@dataclass
class Draft:
    """A kit, part of the way through. Each `key` is a squeezed phrase."""

    items: list[Item] = field(default_factory=list)
    big_weapons: list[BigWeapon] = field(default_factory=list)
    totals: dict[str, int] = field(default_factory=dict)
    settled: dict[str, Any] = field(default_factory=dict)
    ammunition: bool = False
    mount: Kit | None = None

    def read_several(self, key: str, times: int, phrase: str) -> None:
        if word_for(key) == "ammunition":
            times = 1
        if times > 1 and word_for(key) in (*BODIES, "mounted", "hero", "leader"):
            raise Malformed(f"A kit describes one figure, so it cannot hold {quoted(phrase)}.")
        for _ in range(_within(times, 1, MAX_ITEMS, f"The number in {quoted(phrase)}")):
            self.read_one(key)

    def read_size(self, key: str) -> bool:
        if found := _BLOCKS.fullmatch(key):
            blocks = _within(int(found[1] or found[2]), 1, MAX_BLOCKS, "Blocks")
            self.settle("blocks", blocks, "numbers of blocks")
        elif found := _MOVE.fullmatch(key):
            self.settle("agreed_move", _within(int(found[1]), 0, MAX_INCHES, "A move"), "moves")
        elif found := _SEATS.fullmatch(key):
            seats = 0 if found[1] == "no" else int(found[1] or found[2])
            self.settle("seats", _within(seats, 0, MAX_SEATS, "Seats"), "numbers of seats")
        elif found := _PRICE.fullmatch(key):
            dollars = _within(int(found[1] or found[2]), 0, MAX_PRICE, "A price")
            self.settle("agreed_price", dollars, "prices")
        return found is not None

    def read_one(self, key: str) -> bool:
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
            self.settle("body", word, "bodies")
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

    def settle(self, name: str, value: object, plural: str) -> None:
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
        mount = self.mount or (Kit("horse") if fields.get("mounted") else None)
        if mount and fields.get("body") in MOUNTS:
            body = fields.pop("body")
            if self.mount and self.mount != Kit(body):
                raise Malformed(f"This kit gives two mounts, {name_of(mount)} and {body}.")
            mount = Kit(body)
        kit = Kit(items=tuple(self.items), big_weapons=tuple(self.big_weapons), **fields)
        if mount is None:
            return kit
        if kit.body != "minifig":
            raise Malformed(f"Only a minifig can be mounted, and this kit's body is {kit.body}.")
        if kit.seats:
            raise Malformed("A rider has no seats; put them in the mount's kit, in braces.")
        kit = astride(kit, mount)
        if len(spelled(kit)) > KIT_LENGTH:
            raise Malformed(f"A rider and its mount must fit in {KIT_LENGTH} characters.")
        return kit
