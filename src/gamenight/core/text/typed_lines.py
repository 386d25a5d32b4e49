"""The grammar of typed lines such as `3 guards (hidden) with spears`. Each game adds its words."""

import re
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from typing import NamedTuple

from gamenight.core.errors import Malformed
from gamenight.core.text.plurals import is_plural
from gamenight.core.text.words import one_line

QUOTED_LENGTH = 40
LONGEST_RUN = 4  # of pieces that can make one phrase
CLOSE = 0.8  # of difflib's ratio: one wrong letter in five

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{word: number for number, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    "pair": 2,
    "couple": 2,
    "trio": 3,
    "half a dozen": 6,
    "dozen": 12,
    "hundred": 100,
}
_NUMBER_WORDS = re.compile(
    rf"(?:a )?(?P<group>pair|couple|trio) of |(?:a |one )?(?P<round>dozen|hundred) "
    rf"|(?P<times>{'|'.join(_NUMBERS)})"
    rf"(?:[ -](?P<more>{_UNITS.replace(' ', '|')}|dozen|hundred))? ",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"""(?P<quote>(?<!\w)["“„][^"“”]+["”“](?!\w))
    |(?P<comma>[,;\n\t\uff0c])
    |(?P<open>[(\[{]) | (?P<close>[)\]}])
    |(?P<colon>[:\uff1a])
    |(?<!\S)(?:
        (?P<with>(?:(?:each|all|both)\s)?(?:(?:armed\s|equipped\s)?with|w/|carrying|wielding|wearing))
        |(?P<and>and|&|plus|\+(?!\s*\d))
        |(?P<on>(?:mounted\s|riding\s)?on|riding)
        |(?P<dash>[|/\u2013\u2014-](?!\s*\d+\s*(?:$|,)))
    )(?=\s)
    |(?P<stop>(?<=\w{5})\.|(?<=\d)\.|(?<=\s[a-z]{3})\.|(?<=\s[a-z]{4})\.)(?=\s)""",
    re.IGNORECASE | re.VERBOSE,
)
_AMOUNT = (
    r"(?:(?:cost|price):? ?)?(?:[$€£] ?\d[\d.,]*|\d[\d.,]* ?"
    r"(?:[$€£]|pts?\.?|points?|dollars?|gp|gold|PL|CP))(?: each| total)?|(?:cost|price):? ?\d+"
)
_PRICE = re.compile(rf"\s?[(\[] ?(?:{_AMOUNT})(?: ?[,/] ?(?:{_AMOUNT})){{0,3}} ?[)\]]", re.I)
_COUNT_FIRST = re.compile(
    r"(?:[(\[] ?[x×]?(\d+) ?[x×]? ?[)\]] ?|[x×] ?(\d+)(?: |$)"
    r"|([+-]?\d[\d.,]*)(?: ?[x×*](?: |$)|(?-i:[x×*])| |$))(.*)",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(
    r"(.+?)(?:(?: [x*]| ?×) ?(\d+)| (\d+) ?[x×]| ?[(\[] ?[x×]? ?(\d+) ?[x×]? ?[)\]])", re.IGNORECASE
)
# "3knights", or a count behind an emoji or "the".
_COUNT_BURIED = re.compile(r"""[^\w"“„#]*(\d{1,3})(?: |(?!st|nd|rd|th))([^\W\d]{3}.*)""")
_NO_NUMBER = re.compile(
    r"(?:\d*d\d+(?: ?\+ ?\d+)?|\d+ ?(?:-|–|to|or) ?\d+|some|several|a few) (.+)"
)
_PART_OF_A_NAME = re.compile(r"(?:eye|hand|head|legg|fac|finger)ed\b", re.IGNORECASE)
_NUMBER_LAST = re.compile(r"(.*?)(?: ?(\+) ?|(?:^| )([−–-]) ?|^|[ =])(\d{1,9})")


class Phrase(NamedTuple):
    text: str
    link: str
    """What led to it: "comma", "and", "with", "on", "colon", "open", "close", "dash" or "stop"."""
    bracketed: bool = False


class Counted(NamedTuple):
    number: int | None
    what: str


class Numbered(NamedTuple):
    what: str
    number: int
    signed: bool


def quoted(text: str) -> str:
    """Users' text made fit to quote in a refusal."""
    text = one_line(text)
    return f'"{text if len(text) <= QUOTED_LENGTH else text[: QUOTED_LENGTH - 3] + "..."}"'


def doubt(text: str, *readings: tuple[str, str]) -> Malformed:
    """The refusal of something with several meanings. A reading is a meaning and its spelling."""
    ways = ", or ".join(f"{spelling} for {meaning}" for meaning, spelling in readings)
    return Malformed(f"{quoted(text)} is unclear: write {ways}.")


def phrases_in(
    line: str, is_whole: Callable[[str], bool] = lambda _: False, plain: Collection[str] = ()
) -> list[Phrase]:
    """Splits a line into phrases, though never inside quotation marks.

    What `is_whole` stays together unless it holds a comma. Links named in `plain` do not split.

    >>> [each.text for each in phrases_in("King (old) with a sword and shield, on a horse")]
    ['King', 'old', 'a sword', 'shield', 'a horse']
    """
    pieces = _pieces(line, plain)
    phrases = []
    while pieces:
        start, _, first = pieces[0]
        text = first.text
        taken = 1
        for length, (_, end, later) in enumerate(pieces[1:LONGEST_RUN], 2):
            if "," in line[start:end] or later.link == "comma":
                break
            closed = later.bracketed and not first.bracketed
            if is_whole(run := one_line(line[start : end + 1 if closed else end])):
                text = run
                taken = length
        phrases.append(first._replace(text=text))
        del pieces[:taken]
    return phrases


def _pieces(line: str, plain: Collection[str]) -> list[tuple[int, int, Phrase]]:
    """Each piece between two breaks, with where it starts and ends."""
    pieces = []
    start = 0
    link = "comma"
    bracketed = False
    for found in _BREAK.finditer(f"{line}\n"):
        kind = found.lastgroup or ""
        if kind == "quote" or kind in plain:
            continue
        if text := one_line(line[start : found.start()]):
            pieces.append((start, found.start(), Phrase(text, link, bracketed)))
        start = found.end()
        link = kind
        if kind in ("open", "close"):
            bracketed = kind == "open"
    return pieces


def without_prices(text: str) -> str:
    """
    >>> without_prices("Chief [9pts]: lance ($1), $12")
    'Chief: lance, $12'
    """
    return _PRICE.sub("", text)


def unquoted(text: str) -> str | None:
    """What is inside, if the whole text is in quotation marks."""
    found = re.fullmatch(r'["“„]([^"“”]+)["”“]', text)
    return found[1].strip() if found else None


def without_article(text: str) -> str:
    return re.sub(r"(?i)^(?:an?|the|his|her|its|their) (?=\S)", "", text)


def in_digits(text: str) -> str:
    """
    >>> in_digits("Twenty-one rats"), in_digits("a pair of pistols"), in_digits("two dozen eggs")
    ('21 rats', '2 pistols', '24 eggs')
    """
    if not (found := _NUMBER_WORDS.match(text)):
        return text
    number = _NUMBERS[(found["group"] or found["round"] or found["times"]).casefold()]
    more = _NUMBERS.get((found["more"] or "").casefold(), 0)
    if more > 9:
        number *= more
    elif number >= 20:
        number += more
    elif more:
        return f"{number} {text[found.start('more') :]}"
    return f"{number} {text[found.end() :]}"


def counted_name(text: str) -> Counted:
    """Takes the count from before or after a name, and refuses one that may be part of the name.

    >>> {counted_name(each) for each in ("4x Rats", "(4) Rats", "Rats [4]", "four Rats", "Rats x4")}
    {Counted(number=4, what='Rats')}
    >>> counted_name("One Eye")
    Counted(number=None, what='One Eye')
    """
    if (vague := _NO_NUMBER.fullmatch(text)) and is_plural(vague[1]):
        raise Malformed(f"{quoted(text)} needs an exact number, as in {quoted('3x ' + vague[1])}.")
    for other in re.split(" (?:and|&|plus) ", text)[1:]:
        if re.match(r"\d+ ?[x×]? ", in_digits(other)) and is_plural(other):
            raise Malformed(f"A line holds one name; give {quoted(other)} its own.")
    if first := _COUNT_FIRST.fullmatch(text):
        found = Counted(_whole(first[1] or first[2] or first[3]), first[4].strip())
        if found.what.startswith("of ") or _COUNT_LAST.fullmatch(found.what):
            raise _count_or_name(text, found._replace(what=_without_counts(found.what)))
        return found
    if last := _COUNT_LAST.fullmatch(text):
        return Counted(_whole(last[2] or last[3] or last[4]), last[1])
    if (bare := re.fullmatch(r"(.+?)(?: [-–=])? (\d{1,3})", text)) and is_plural(bare[1]):
        raise _count_or_name(text, Counted(int(bare[2]), bare[1]))
    buried = _COUNT_BURIED.fullmatch(in_digits(text.removeprefix("the ")))
    if buried and is_plural(buried[2]) and in_digits(text) == text:
        raise _count_or_name(text, Counted(int(buried[1]), buried[2]))
    return _counted_in_words(text)


def _without_counts(text: str) -> str:
    return last[1] if (last := _COUNT_LAST.fullmatch(text)) else text.removeprefix("of ")


def _counted_in_words(text: str) -> Counted:
    if (digits := in_digits(text)) == text:
        return Counted(None, text)
    number, what = digits.split(" ", 1)
    found = Counted(int(number), what)
    if what.startswith("of "):
        if is_plural(what.removeprefix("of ")):
            raise _count_or_name(text, found._replace(what=what.removeprefix("of ")))
        return Counted(None, text)
    if is_plural(what):
        return found
    if _PART_OF_A_NAME.match(what) or (found.number == 1 and what[0].isupper()):
        return Counted(None, text)
    if found.number != 1 and what[0].isupper():
        raise _count_or_name(text, found)
    return found


def _count_or_name(text: str, found: Counted) -> Malformed:
    several = (f"{found.number} of them", f"{found.number}x {found.what}")
    return doubt(text, several, ("one of that name", f'"{text}" in quotation marks'))


def _whole(count: str) -> int:
    if not (found := re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{0,2})?", count)):
        raise Malformed(f"The count {quoted(count)} is not a whole number in plain digits.")
    return int(found[1])


def numbered(text: str) -> Numbered | None:
    """Takes a number from the end of a phrase, or a signed one from its start.

    >>> numbered("Thug+2"), numbered("+3 Defense")
    (Numbered(what='Thug', number=2, signed=True), Numbered(what='Defense', number=3, signed=True))
    >>> numbered("T-800")
    """
    if first := re.fullmatch(r"([+−-] ?\d+) (\D.*)", text):
        text = f"{first[2]} {first[1]}"
    if not (found := _NUMBER_LAST.fullmatch(text)):
        return None
    number = -int(found[4]) if found[3] else int(found[4])
    return Numbered(found[1].strip(" ="), number, signed=bool(found[2] or found[3]))


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this may be a slip for, if one is really close.

    >>> closest("sheild", ["shield"]), closest("blaster", ["leader"])
    ('shield', None)
    """
    near = get_close_matches(word[:QUOTED_LENGTH], list(known), n=5, cutoff=CLOSE - 0.2)
    return next((each for each in near if _is_slip(word, each)), None)


def _is_slip(word: str, known: str) -> bool:
    if get_close_matches(word, [known], cutoff=CLOSE):
        return word[0] == known[0] and abs(len(word) - len(known)) <= max(1, len(known) // 4)
    # Misheard endings and swapped letters: "pistle", "bwo".
    return sorted(word) == sorted(known) or (word[:4] == known[:4] and len(word) == len(known))
