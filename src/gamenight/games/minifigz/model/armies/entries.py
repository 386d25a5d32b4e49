"""What typed lists and spreadsheets share: reading a count, a name and a kit into a squad."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal

from gamenight.core import Malformed, one_line
from gamenight.core.records import NAME_LENGTH
from gamenight.core.text.typed_lines import in_digits, quoted, without_prices
from gamenight.games.minifigz.model.armies.toy_lines import (
    ToyLine,
    adds_gadgets,
    kit_from_a_toy,
    squad_of,
)
from gamenight.games.minifigz.model.kits.notation import format_kit, is_kit
from gamenight.games.minifigz.model.kits.riders import with_rider
from gamenight.games.minifigz.model.kits.toys import toy_for
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.army import MAX_ARMY_SIZE, Squad
from gamenight.games.minifigz.state.looks import PERSON_LOOKS

MAX_HEADINGS = 100

_COUNT = re.compile(r"[x×]? ?\+?(\d{1,12}(?:[.,]\d{0,20})?(?:e[+-]?\d\d?)?) ?[x×]?")
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]000")
_NO_GEAR = re.compile(r"(?i)\s*(?:(?:on|riding) (?!foot)[\w ]+)?")
_ON_ONE = re.compile(r"(?i)(?:on|riding) (?:an?|one|1|the) ")
_FLIES = re.compile(r"(?i)\b(?:flying|flies|wings|winged|jetpack)\b")
_TOTAL = re.compile(r"(?:grand |sub-? ?)?(?:totals?|sum)(?: cost| price)?:?", re.IGNORECASE)


@dataclass
class Reading:
    """An army file, part of the way through."""

    title: str = ""
    squads: list[Squad] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    size: int = 0

    def add(self, number: int, name: str, count: int, kit_text: str) -> None:
        """Adds the squad on line `number`, with a note on whatever had another meaning."""
        kit_text = without_prices(kit_text)
        if not is_kit(kit_text) and (of_a_toy := kit_from_a_toy(kit_text)):
            self.add_exactly(Squad(one_line(name) or "Figure", count, format_kit(of_a_toy)))
            return
        read, about_riding = with_rider(name, kit_text)
        kit = format_kit(read)
        if about_riding:
            self.notes.append(f"Line {number} {about_riding}")
        if _FLIES.search(name) and not read.flying:
            self.notes.append(f'Line {number} does not fly; for that, put "flying" in its kit.')
        toy = toy_for(squeezed(name))
        if toy and toy.look and _NO_GEAR.fullmatch(kit_text):
            rides = read.mounted and toy.look in PERSON_LOOKS
            armed = f"{toy.name}, {kit}" if rides else toy.name
            self.notes.append(
                f"Line {number} is unarmed; for the {toy.name} on the shelf, "
                f'write "{count}x {toy.name.capitalize()}: {armed}".'
            )
        if count > 1 and read.agreed_price and "each" not in kit_text.casefold():
            self.notes.append(
                f"Line {number}: ${read.agreed_price} is the price of each figure, "
                f"so {count} cost ${count * read.agreed_price}."
            )
        several = re.search(rf"\b{count} (?!block|di|d\b)[a-z]+", kit_text)
        if count > 1 and several and len(read.items) >= count:
            self.notes.append(f"Line {number}: Each of the {count} has {quoted(several[0])}.")
        self.add_exactly(Squad(one_line(name) or kit.partition(",")[0].capitalize(), count, kit))

    def add_toy(self, number: int, line: ToyLine) -> None:
        if not toy_for(squeezed(line.described)):
            self.notes.append(
                f"Line {number}: {quoted(line.described)} is the {line.toy.name} on the shelf."
            )
        squad = squad_of(line)
        if adds_gadgets(line):
            self.notes.append(
                f"Line {number} has the {line.toy.name}'s own kit too; "
                "for only what is listed, put it after a name and a colon."
            )
        if squad.count > 1 and _ON_ONE.match(line.more):
            self.notes.append(f"Line {number}: Each of the {squad.count} has a mount of its own.")
        self.add_exactly(squad)

    def add_exactly(self, squad: Squad) -> None:
        name = unicodedata.normalize("NFC", squad.name)
        if len(name) > NAME_LENGTH:
            raise Malformed(f"The name {quoted(name)} is over {NAME_LENGTH} characters long.")
        self.size += squad.count
        if self.size > MAX_ARMY_SIZE:
            raise Malformed(f"This makes {self.size} figures; an army holds {MAX_ARMY_SIZE}.")
        self.squads.append(Squad(name, squad.count, squad.kit))

    def skip(self, number: int, text: str, why: str) -> None:
        self.notes.append(f"Line {number}, {quoted(text)}, was left out as {why}.")

    def heading(self, number: int, text: str) -> None:
        """Takes the first line above the figures as the army's name, and skips any other."""
        if not self.squads and len(self.notes) >= MAX_HEADINGS:
            raise Malformed(f"There is no figure in the first {MAX_HEADINGS} lines of text.")
        if self.title or self.squads:
            self.skip(number, text, "a heading")
        else:
            self.title = one_line(text)[:NAME_LENGTH].strip()


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Malformed as problem:
        raise Malformed(f"Line {number}: {problem}") from None


def _count_in(text: str) -> re.Match[str] | None:
    plain = one_line(unicodedata.normalize("NFKC", text)).lstrip("'").lower()
    return _COUNT.fullmatch(plain)


def is_count(text: str) -> bool:
    return _count_in(text) is not None


def read_count(text: str, decimal_mark: str = "") -> int:
    """A count as a person or a spreadsheet writes it.

    >>> [read_count(each) for each in ("4", "4.0", "4,00", "x4", "'04")]
    [4, 4, 4, 4, 4]
    """
    if found := _count_in(in_digits(f"{text.strip()} ")):
        if _GROUPED.fullmatch(found[1]) and found[1][-4] != decimal_mark:
            small = found[1][:-4]
            raise Malformed(
                f"The count {quoted(text)} could be {small} or {small}000; write plain digits."
            )
        number = Decimal(found[1].replace(",", "."))
        if number <= MAX_ARMY_SIZE and number == int(number):
            return int(number)
    raise Malformed(f"The count {quoted(text)} is not a whole number from 1 to {MAX_ARMY_SIZE}.")


def is_total(name: str) -> bool:
    return _TOTAL.fullmatch(name.strip()) is not None
