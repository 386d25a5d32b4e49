"""Everyday ways of writing a line, turned into the ones that the readers know."""

import re
from collections.abc import Callable, Iterable

from gamenight.core import Malformed
from gamenight.core.text.typed_lines import in_digits, quoted
from gamenight.games.minimus.model.equipment import armory

_QUOTED = re.compile(r'(["“„][^"“”]+["”“])')
_START = r"(^|[,;(] ?)"
_HAS = r"(?:has|have|carries|carry|wears?|wields?|holds|holding)"
_THING = r" ([^,;()!+]+)(?:[,;()]|$)"
_BEFORE_A_THING = rf" (?:(?:who )?{_HAS}|(but no|without))(?={_THING})"
_GEAR_WORDINGS = (
    (rf"{_START}{_HAS}(?={_THING})", r"\1with"),
    (rf"(?i){_START}(?:name|skills?|gear|equipment|items?|weapons?|armou?r): ?(?=[^\W\d])", r"\1"),
    (r"(?i)\blevel (\d+) (weapon|armou?r)\b", r"\2 \1"),
    (rf"(?i){_START}level (\d+) ([a-z][a-z ]*)", r"\1\3 level \2"),
    (rf"(?i){_START}(\d) (armou?r)(?= ?(?:[,;)]|$))", r"\1\3 \2"),
)
_NPC_WORDINGS = (
    (r"(?i)^(?:an? )?(?:pack|group|gang|band|squad|mob|swarm|patrol) of (?=\d+ )", ""),
    (r"(\+ ?\d+) (?:each|apiece)(?= ?(?:[,;)]|$))", r"\1"),
    (r"(?i)^([^,;(+]+),? (?:level|lvl|rank) (\d+)(?= ?(?:[,;(]|$))", r"\1 +\2"),
    (r"(?i)\b(?:special )?abilit(?:y|ies): ?([^,;()!]+)!?", r"\1!"),
)
_ONLY_SOME = re.compile(
    r"(?i)(?:\d+|some|half)(?: of them)?(?: is| are)? (?:with|has|have|hidden|hiding|unseen)\b.*"
)
_OTHER_GAMES = re.compile(
    r"(?i)(?:hp|hit points|ac|armou?r class):? ?\d+|\d+ ?(?:hp|hit points|ac)"
)


def _reworded(
    line: str, wordings: Iterable[tuple[str, str | Callable[[re.Match[str]], str]]]
) -> str:
    pieces = _QUOTED.split(line)
    for pattern, plain in wordings:
        pieces[::2] = [re.sub(pattern, plain, piece) for piece in pieces[::2]]
    return "".join(pieces)


def _link(found: re.Match[str]) -> str:
    """Rewords "has" and "without", but only before an item, or it would break up "Man without
    fear".
    """
    if not armory.kind_of(found[2]):
        return found[0]
    return ", no" if found[1] else " with"


def plain_gear(line: str) -> str:
    """Rewords a line of equipment.

    >>> plain_gear("weapon: sword but no shield, level 3 armor")
    'sword, no shield, armor 3'
    """
    return _reworded(line, (*_GEAR_WORDINGS, (_BEFORE_A_THING, _link)))


def plain_npc(line: str) -> str:
    """Rewords an NPC's line, and raises for what a line cannot say.

    >>> plain_npc("a pack of 4 wolves +1 each, ability: Howl")
    '4 wolves +1, Howl!'
    """
    for part in map(str.strip, re.split(r"[,;()\[\]]", _QUOTED.sub("", line))[1:]):
        if _ONLY_SOME.fullmatch(in_digits(part)):
            raise Malformed(f"A line adds NPCs that are all alike; give {quoted(part)} its own.")
        if _OTHER_GAMES.fullmatch(part):
            raise Malformed(
                f"Leave out {quoted(part)}: Minimus has no hit points or armor class. "
                'Write "Defense 3" for someone hard to hit, or "armor 2" for someone hard to hurt.'
            )
    return _reworded(plain_gear(line), _NPC_WORDINGS)
