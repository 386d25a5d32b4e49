"""Parts a line of treasure that lists several things."""

import re
from contextlib import suppress

from gamenight.core import Malformed
from gamenight.games.d20.model.story.beats import treasure_of
from gamenight.games.d20.model.things.gear import is_gear
from gamenight.games.d20.state import State

_COUNTED = r"(?:\d|(?:an?|some|one|two|three|four|five|six|ten) )"
_BREAK = re.compile(rf"(?i)(?:([,;])(?!\d{{3}})(?: and(?= ))?| and(?= {_COUNTED}))(?![^(]*\))")


def things_in(state: State, line: str) -> list[str]:
    """A line for each thing. Words that may be a remark never become one, as players see things."""
    with suppress(Malformed):
        treasure_of(state, line)
        return [line]
    first, *rest = _BREAK.split(line)
    lines = [first]
    for mark, words in zip(rest[::2], map(str.strip, rest[1::2]), strict=True):
        if words and (mark == ";" or _begins_a_thing(state, words)):
            lines.append(words)
        else:
            lines[-1] += f", {words}"
    for each in lines:
        try:
            treasure_of(state, each)
        except Malformed as problem:
            raise Malformed(f"{problem} Semicolons part several things.") from None
    return lines


def _begins_a_thing(state: State, words: str) -> bool:
    try:
        thing = treasure_of(state, words)
    except Malformed:
        return False
    is_counted = bool(re.match(_COUNTED, words, re.IGNORECASE))
    return is_counted or thing.is_magic or is_gear(thing.name) or thing in state.adventure.treasure
