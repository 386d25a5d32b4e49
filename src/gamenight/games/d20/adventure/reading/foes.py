"""Monster lines in a campaign: telling them from prose, and what is written under them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gamenight.core import Malformed
from gamenight.core.adventure import Block, Reading, Section
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.core.records import LINE_LENGTH
from gamenight.games.d20.adventure.reading.lines import Line, within
from gamenight.games.d20.model.monsters.bestiary import bestiary
from gamenight.games.d20.model.monsters.families import family_named
from gamenight.games.d20.model.monsters.lines.reading import read_monsters
from gamenight.games.d20.model.monsters.lines.traits import traits_in
from gamenight.games.d20.state import Monster, State

MAX_LENGTH = 3 * LINE_LENGTH
MAX_PLAIN_NAME = 3
"""Words. A longer name without a level is more likely a sentence."""
_COUNTED = re.compile(
    r"(?i)(?:\d+ ?[x×]?|one|two|three|four|five|six|seven|eight|ego) |.* [x×] ?\d"
)
_LEVEL = re.compile(r"(?i)\b(?:level|lvl|lv) ?\d")
_SENTENCE = re.compile(r"(?i)\b(?:is|are|was|were|have|has|will|the|they|to|if)\b")

_COUNT_COLUMNS = ("count", "number", "no", "no.", "#", "qty", "quantity", "how many")
_NUMBER_COLUMNS = ("level", "lvl", "lv", "hp", "ac", "armor", "attack", "save", "damage")
_TRAIT_COLUMNS = ("traits", "special", "abilities", *NOTE_LABELS)


def _with_columns(words: str, block: Block | Section) -> tuple[str, list[Block]]:
    """A table's row as one line, and the cells that went into it."""
    cells = block.children if isinstance(block, Block) else []
    used = []
    for cell in cells:
        if cell.key in ("monster", "name") and words.isdecimal():
            words = f"{words} {cell.value}"
        elif cell.key in _COUNT_COLUMNS:
            words += f", x{cell.value.strip('x× ')}"
        elif cell.key in _NUMBER_COLUMNS and re.search(r"\d", cell.value):
            words += f", {cell.key} {cell.value}"
        elif cell.key in _TRAIT_COLUMNS and _are_traits(cell, block):
            words += f", {cell.value}"
        else:
            continue
        used.append(cell)
    return words, used


def _are_traits(cell: Block, row: Block | Section) -> bool:
    """A `Notes:` line under a monster is only ever a note, but a column of notes may be traits."""
    is_note = cell.key in NOTE_LABELS and cell.line != row.line
    return not is_note and all(map(traits_in, map(str.strip, cell.value.split(","))))


@dataclass
class Foes:
    """An invented monster is of this `level` unless its line gives one."""

    state: State
    level: int
    reading: Reading

    def _is_known(self, monster: Monster) -> bool:
        names = [kind.name for kind in bestiary().values()]
        return monster.name in (*names, *(saved.name for saved in self.state.saved))

    def _may_name_one(self, words: str) -> bool:
        stems = (saved.name[:-2].casefold() for saved in self.state.saved)
        return bool(family_named(words)) or any(stem in words.casefold() for stem in stems)

    def is_monster(self, line: Line) -> bool:
        """Whether a line with no label is plainly monsters, and nothing else."""
        words, _ = _with_columns(line.value, line.block)
        is_counted = bool(_COUNTED.match(words))
        has_level = bool(_LEVEL.search(words))
        is_short = len(words.partition(",")[0].split()) <= MAX_PLAIN_NAME + 2
        if line.block.kind != "text" or line.block.key in NOTE_LABELS or len(words) > MAX_LENGTH:
            return False
        # Reading a line is slow, and most prose names no creature at all.
        if not has_level and not ((is_counted or is_short) and self._may_name_one(words)):
            return False
        try:
            monsters = read_monsters(words, self.state.house, self.level, self.state.saved)
        except Malformed as problem:
            if is_counted and (has_level or family_named(words)) and not _SENTENCE.search(words):
                self.reading.doubt(line.block, str(problem))
            return False

        def is_plain(monster: Monster) -> bool:
            *start, noun = monster.name.split()
            if _SENTENCE.search(monster.name.removeprefix("The ")) or ":" in monster.name:
                return False
            is_creature = len(start) < MAX_PLAIN_NAME and bool(family_named(noun))
            return (has_level and (is_counted or bool(family_named(monster.name)))) or (
                is_counted and is_creature
            )

        return all(self._is_known(monster) or is_plain(monster) for monster in monsters)

    def read(self, block: Block | Section, words: str, *, use_saved: bool = True) -> list[Monster]:
        words, cells = _with_columns(words, block)
        words = within(words, MAX_LENGTH, "A monster's line")
        known = self.state.saved if use_saved else ()
        monsters = read_monsters(words, self.state.house, self.level, known)
        for cell in cells:
            self.reading.understood(cell, f"The monster's {cell.key}")
        if not _LEVEL.search(words):
            for name in {each.name: 0 for each in monsters if not self._is_known(each)}:
                self.reading.remark(
                    block,
                    f"“{name}” is not in the bestiary, so it is a plain monster of level "
                    f"{self.level}. Give it a level if that is meant.",
                )
        return monsters

    def describe(self, monsters: Sequence[Monster], blocks: Sequence[Block]) -> None:
        """Takes their picture and the GM's notes on them from the blocks under their line."""
        has_notes = False
        for block in blocks:
            if self.reading.is_read(block):
                continue
            if block.kind == "picture":
                picture = self.reading.picture(block, "The monster's picture")
                for monster in monsters:
                    monster.picture = picture or monster.picture
            elif block.key in NOTE_LABELS and len(block.prose) <= LINE_LENGTH and not has_notes:
                has_notes = True
                notes = self.reading.prose(block, "A private note on the monster")
                for monster in monsters:
                    monster.notes = notes
