"""Plain values in notes: quoted ones, marks of who may see them, and lists."""

import json
import re
from typing import Literal

from gamenight.core.text.words import printable
from gamenight.games.minimus.adventure.words.vocabulary import (
    SHORT_TITLES,
    TRADE_ADJECTIVES,
    TRADES,
)

Shown = Literal["public", "private", ""]

_MARK = re.compile(
    r"(?i)[(\[](?:(?P<public>public|known|open|revealed|known to all|players know)"
    r"|(?:(?:it['’]?s |this is )?(?:a |top |big )?secret|secretly|in secret|hidden|private"
    r"|not public|unknown|[gd]m|[gd]m only|spoilers?|shh+)[.!]*)[)\]]\.?$"
)
_NOT_SHORT_FOR = "".join(rf"(?<!\b{each}\.)" for each in (*SHORT_TITLES, "[A-Z]"))
_SENTENCE_END = re.compile(rf"(?<=[.!?]){_NOT_SHORT_FOR} +")
SECRETIVE = re.compile(
    r"(?i)\b(?:secret(?:ly|s)?|in truth|really|actually|spoiler|twist|unknown to|unbeknownst|"
    r"gm|(?:nobody|no one|players? (?:don['’]t|do not)) knows?)\b"
)
"""Words which show that a text is not for the players, whatever heading it is under."""
CONFIDING = re.compile(
    r"(?i)\b(?:secretly|in secret|unbeknownst|unknown to|(?:gm|dm|spoiler)(?: only| note)?:|"
    r"players (?:don['’]t|do not) know)(?!\w)"
)
"""Those of them that keep a line back even where its label, such as "Flaw", is a public one."""


def literal(text: str) -> str | None:
    """What is inside quotation marks, which is taken exactly as it is.

    >>> literal('"Tom and Jerry"'), literal('"Tom" and "Jerry"')
    ('Tom and Jerry', None)
    """
    if not text.startswith('"'):
        return None
    try:
        return printable(json.loads(text))
    except ValueError:
        return None


def exact(text: str) -> str:
    inside = literal(text)
    return text if inside is None else inside


def quoted(text: str) -> str:
    """The reverse of `literal`."""
    inside = json.dumps(text, ensure_ascii=False)
    return re.sub(r"[^\S ]", lambda space: f"\\u{ord(space[0]):04x}", inside)


def without_mark(text: str) -> tuple[str, Shown]:
    """
    >>> without_mark("People (public)"), without_mark("Kesh [GM only]")
    (('People', 'public'), ('Kesh', 'private'))
    """
    if found := _MARK.search(text):
        return text[: found.start()].rstrip(), "public" if found["public"] else "private"
    return text, ""


def is_a_trade(text: str) -> bool:
    """Whether words say only what somebody does for a living, which is safe for all to read.

    >>> [is_a_trade(each) for each in ("Ship’s doctor", "fake priest", "the killer")]
    [True, False, False]
    """
    *others, last = re.split(r"[ -]", re.sub(r"['’]s\b", "", text.casefold()))
    return last in TRADES and all(each in TRADES or each in TRADE_ADJECTIVES for each in others)


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if each]


def parts_of_list(text: str) -> list[str]:
    """
    >>> parts_of_list("Ann, Bo, and Cy.")
    ['Ann', 'Bo', 'Cy']
    """
    parts = re.split(r"(?i)[,;] ?(?:and |& )?| (?:and|&|\+) ", text.rstrip("."))
    return [each.strip() for each in parts if each.strip()]


def is_nothing(text: str) -> bool:
    return text.casefold().strip(". ") in ("none", "nobody", "no one", "nothing", "n/a", "-", "—")


def are_alike(one: str, other: str) -> bool:
    """Whether one text is most likely the other, edited."""
    first, second = (set(re.findall(r"\w+", each.casefold())) for each in (one, other))
    return len(first & second) > 0.6 * len(first | second)
