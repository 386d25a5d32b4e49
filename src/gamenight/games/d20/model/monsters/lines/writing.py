"""Writes monsters as the lines that make them again."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from gamenight.core import Malformed
from gamenight.core.text.verbatim import in_quotes
from gamenight.games.d20.model.monsters.bestiary import Kind, bestiary, fresh_copy, invent
from gamenight.games.d20.model.monsters.lines.reading import read_monsters
from gamenight.games.d20.model.monsters.lines.traits import VERBS, usual_condition
from gamenight.games.d20.state import Monster
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.terms import MONSTER_STATS

_STAT_WORDS = {
    "max_hp": "hp",
    "attack": "attack",
    "special_attack": "special attack",
    "armor_class": "armor",
    "save": "save",
}


def as_written(monster: Monster) -> Monster:
    """What a line can say of a monster: not its id, its picture or what befell it."""
    placing = {key: getattr(monster, key) for key in ("hidden", "out_of_reach", "arrives")}
    typed = {*monster.typed, *(("dice", "die") if {"dice", "die"} & {*monster.typed} else ())}
    in_order = [stat for stat in MONSTER_STATS if stat in typed]
    return replace(fresh_copy(monster, ""), picture="", typed=in_order, **placing)


def monster_lines(house: HouseRules, monsters: Sequence[Monster]) -> list[str]:
    """A line for each run of like monsters."""
    return [_line(house, list(run)) for _, run in groupby(map(as_written, monsters))]


def _line(house: HouseRules, run: list[Monster]) -> str:
    """The plainest line that reads back, with quotation marks only where they are needed."""
    monster = run[0]
    kind = next((each for each in bestiary().values() if each.name == monster.name), None)
    usual = invent(house, kind or Kind(monster.name, monster.level))
    count = f"{len(run)} " if len(run) > 1 else ""
    names = [f"{count}{monster.name}", f"{count}{in_quotes(monster.name)}"]
    if count:
        names.insert(0, f"{count}{_plural(monster.name)}")
    lines = [
        ", ".join([name, *_traits(monster, usual, is_known=bool(kind), quote=quote)])
        for quote in (False, True)
        for name in names
    ]
    return next((line for line in lines if _reads_as(line, house, run)), lines[-1])


def _plural(name: str) -> str:
    if re.search(r"(?i)^the | of ", name):
        return name
    for ending, plural in (("man", "men"), ("(?<=[^aeiou])y", "ies"), ("(?<=l)f", "ves")):
        if re.search(f"{ending}$", name):
            return re.sub(f"{ending}$", plural, name)
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


def _reads_as(line: str, house: HouseRules, run: list[Monster]) -> bool:
    try:
        return read_monsters(line, house, run[0].level) == run
    except Malformed:
        return False


def _traits(monster: Monster, usual: Monster, *, is_known: bool, quote: bool) -> Iterator[str]:
    def text(words: str) -> str:
        return in_quotes(words) if quote or not words else words

    if not is_known or monster.level != usual.level:
        yield f"level {monster.level}"
    if monster.size != usual.size:
        yield f"ego {monster.size}"
    yield from _numbers(monster, usual)
    if (monster.special, monster.inflicts) != (usual.special, usual.inflicts):
        would_inflict = usual.inflicts != "none" or usual_condition(monster.special)
        if (usual.special and not monster.special) or (
            would_inflict and monster.inflicts == "none"
        ):
            yield "no special"
        verb = "" if monster.inflicts == "none" else VERBS[monster.inflicts]
        if monster.special:
            yield f"special: {text(monster.special)}" + (f" ({verb})" if verb else "")
        elif verb:
            yield verb
    if monster.hidden:
        yield "hidden"
    if monster.out_of_reach:
        yield "out of reach"
    if monster.arrives:
        yield f"arrives after round {monster.arrives}"
    if monster.family:
        yield f"looks like {monster.family}"
    if monster.notes != usual.notes:
        yield f"note: {text(monster.notes)}"


def _numbers(monster: Monster, usual: Monster) -> Iterator[str]:
    if monster.quirks.bulk != usual.quirks.bulk:
        yield f"hp {monster.quirks.bulk}%"
    for stat, word in _STAT_WORDS.items():
        if difference := getattr(monster.quirks, stat, 0) - getattr(usual.quirks, stat, 0):
            yield f"{word} {difference:+}"
        if stat in monster.typed:
            yield f"{word} {getattr(monster, stat)}"
    if "dice" in monster.typed:
        yield f"damage {monster.dice}d{monster.die}"
