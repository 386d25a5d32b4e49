"""Small pieces of English for log lines and refusals."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import count as count_from

# Control characters, lone surrogates, and marks that are invisible or reorder what follows.
UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return not (category in ("Cc", "Cf") or category[0] in "ZM" or character in _BLANK_LETTERS)


def printable(text: str) -> str:
    r"""Users' text without what would hide or reorder it. Tabs and line ends stay.

    >>> printable("a\x1b[2J\u202eb\r\nc"), printable("\u3164\u2060")
    ('a[2Jb\nc', '')
    """
    if text.isascii() and text.isprintable():
        return text
    kept = UNPRINTABLE.sub(lambda found: found[0] if found[0] in "\t\n" else "", text)
    return kept if any(map(_is_visible, kept)) else ""


def one_line(text: str) -> str:
    """Users' text made fit for a name, which is shown in terminals and titles too."""
    return " ".join(printable(UNPRINTABLE.sub(" ", text)).split())


def counted(count: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "bennie"), counted(2, "penny", "pennies")
    ('1 bennie', '2 pennies')
    """
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["rope", "lamp", "map"])
    'rope, lamp and map'
    """
    *rest, final = list(things) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def distinct_initials(names: Iterable[str]) -> list[str]:
    """Two or three characters for each name, no two alike.

    Earlier names choose first, so a newcomer changes nobody else's. Pass only the names that the
    viewer may know, or a second choice would give a hidden name away.

    >>> distinct_initials(["Hana", "Harry", "Hal", "Ida Marsh", "Ivo Moss", "the old ferryman"])
    ['Ha', 'Hr', 'Hl', 'IM', 'Iv', 'OF']
    >>> distinct_initials(["Guard", "Guard", "Rat 12", "Q", "q", "李小龙", "🐉", ""])
    ['Gu', 'G2', 'R12', 'Q', 'Q2', '李小', '🐉', '?']
    """
    return list(_distinct_initials(tuple(names)))


@lru_cache(maxsize=1024)  # Every view asks again, and the names seldom change.
def _distinct_initials(names: tuple[str, ...]) -> tuple[str, ...]:
    chosen = []
    taken: set[str] = set()
    met: set[str] = set()
    for name in names:
        choices = _initials_for(name, is_repeat=name in met)
        initials = next(choice for choice in choices if choice.casefold() not in taken)
        chosen.append(initials)
        taken.add(initials.casefold())
        met.add(name)
    return tuple(chosen)


def _initials_for(name: str, is_repeat: bool) -> Iterator[str]:
    """Yields a name's possible initials, best first and without end."""
    name = unicodedata.normalize("NFC", one_line(name))
    spelled = ("".join(filter(str.isalnum, word)) for word in name.split())
    words = [word for word in spelled if word] or [name[:1] or "?"]
    if len(words) > 1 and words[0].casefold() == "the":
        del words[0]
    letters = "".join(words)
    first = letters[0].title()[0]
    if not is_repeat:
        if len(words) > 1:
            last = words[-1]
            yield first + (last[-2:] if last.isdigit() else last[0].title()[0])
        if len(letters) == 1:
            yield first
        for letter in letters[1:]:
            yield first + letter.lower()[0]
    for number in count_from(2):
        yield f"{first}{number}"


def signed(value: int) -> str:
    """
    >>> signed(2), signed(0), signed(-1)
    ('+2', '+0', '−1')
    """
    return f"+{value}" if value >= 0 else f"−{-value}"


def percent(chance: Fraction | float, places: int = 1) -> str:
    """Only what is certain or impossible reads as 100% or 0%.

    >>> percent(Fraction(7, 24)), percent(0.0001), percent(0.999, places=0), percent(1, places=0)
    ('29.2%', '<0.1%', '>99%', '100%')
    """
    least = 10.0 ** -(places + 2)
    if 0 < chance < least:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least < chance < 1 else f"{float(chance):.{places}%}"


def as_markdown(text: str) -> str:
    r"""Users' text as one line of Markdown that shows just what they typed.

    >>> print(as_markdown("1. *Bold* <b>[x](http://y)"))
    1\. \*Bold\* &lt;b&gt;\[x\](http\://y)
    """
    marks = r"[\\`*_\[\]#|~$^@]|==|%%|:(?=//)|(?<=www)\.|^[-+=]"
    line = re.sub(marks, lambda found: "".join(f"\\{mark}" for mark in found[0]), one_line(text))
    return html.escape(re.sub(r"^(\d+)([.)])", r"\1\\\2", line), quote=False)
