"""The characters that matter in a line, and where each stood in what was typed."""

import re
from string import ascii_uppercase

from gamenight.dice._errors import MAX_DIGITS, DiceError, Doubt, Spelling

_DIGITS = re.compile(r"[0-9]+")
_SPELLINGS = (
    dict.fromkeys("−–—\u2010\u2011\uff0d", "-")
    | {"\uff0b": "+", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="}
    | {letter: letter.lower() for letter in ascii_uppercase}
)
_FOLDED = str.maketrans({letter: spelling[0] for letter, spelling in _SPELLINGS.items()})
# Joiners hold emoji and some scripts together, though Python calls them unprintable.
_JOINERS = "\u200c\u200d"


def plain(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    if not text.isprintable():
        text = "".join(each if each.isprintable() or each in _JOINERS else " " for each in text)
    return " ".join(text.split())


def folded(text: str) -> str:
    """The text with small letters and plain signs, and every character in its place."""
    return text.translate(_FOLDED)


def subject(text: str, first: int, last: int) -> str:
    """The start of a sentence about `text[first:last]`."""
    typed = plain(text[first:last])
    if not typed or not typed.isprintable():
        typed = f"U+{ord(text[first]):04X}"
    if len(typed) > 30:
        typed = typed[:27] + "..."
    return f'"{typed}" at character {first + 1}'


def doubt(text: str, span: tuple[int, int], complaint: str, *spellings: Spelling) -> Doubt:
    return Doubt(f"{subject(text, *span)} {complaint}.", span, spellings)


def as_label(text: str, place: int) -> Spelling:
    """The line with everything from `place` on as its label."""
    return Spelling(f"{text[:place]} # {text[place:]}", "make it a label")


class Scanner:
    """`code` is `text[start:end]` in lower case, without its spaces and labels; `at` walks it."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text = text
        self.at = 0
        self.labels: list[tuple[int, str]] = []
        self.places: list[int] = []
        self.code = self._strip(start, end)

    def _strip(self, resume: int, end: int) -> str:
        text = self.text
        code = ""
        for place, letter in enumerate(text[:end]):
            if place < resume or letter.isspace():
                continue
            if letter == "[":
                resume = text.find("]", place) + 1
                if not resume:
                    raise DiceError(
                        f'The label at character {place + 1} is never closed, so add a "]".',
                        (place, place + 1),
                    )
                self.labels.append((len(code), plain(text[place + 1 : resume - 1])))
                continue
            for each in _SPELLINGS.get(letter, letter):
                code += each
                self.places.append(place)
        return code

    def peek(self) -> str:
        return self.code[self.at : self.at + 1]

    def sees(self, *words: str) -> bool:
        return self.code.startswith(words, self.at)

    def take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.code, self.at)
        if not found:
            return ""
        self.at = found.end()
        return found[0]

    def number(self) -> int | None:
        start = self.at
        digits = self.take(_DIGITS)
        if not digits:
            return None
        if self.places[self.at - 1] - self.places[start] >= len(digits):
            # Joining "2d6 3" into 2d63 would be a silent surprise.
            raise self.error(
                start, self.at, "is two numbers in a row, so join them or put + between them"
            )
        if len(digits.lstrip("0")) > MAX_DIGITS:
            raise self.error(
                start, self.at, f"is too big, as a number can have {MAX_DIGITS} digits"
            )
        return int(digits)

    def labels_passed(self) -> str:
        """The labels up to here that no term has claimed yet."""
        passed = [label for place, label in self.labels if place <= self.at]
        del self.labels[: len(passed)]
        return ", ".join(filter(None, passed))

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.places[start], self.places[end - 1] + 1

    def word_at(self, at: int) -> tuple[int, int]:
        """Where in `code` the typed word starts and ends that holds the letter at `at`."""

        def joined(left: int) -> bool:
            pair = self.code[left : left + 2]
            return (
                len(pair) == 2 and pair.isalpha() and self.places[left + 1] == self.places[left] + 1
            )

        start = at
        end = at + 1
        while start and joined(start - 1):
            start -= 1
        while joined(end - 1):
            end += 1
        return start, end

    def error(self, start: int, end: int, complaint: str) -> DiceError:
        """A sentence whose subject is `code[start:end]` as it was typed."""
        span = self.span(start, end)
        return DiceError(f"{subject(self.text, *span)} {complaint}.", span)

    def doubt(self, start: int, end: int, complaint: str, *spellings: Spelling) -> Doubt:
        return doubt(self.text, self.span(start, end), complaint, *spellings)

    def spaced(self, at: int) -> bool:
        """Whether a space was typed before `code[at]`."""
        return 0 < at < len(self.code) and self.text[self.places[at] - 1].isspace()

    def typed(self, start: int, end: int) -> str:
        return self.text[slice(*self.span(start, end))]

    def rewritten(self, start: int, end: int, new: str) -> str:
        """The whole line, with `new` for `code[start:end]` and the space before it."""
        first, last = self.span(start, end)
        before = self.text[:first]
        return (before.rstrip() if start else before) + new + self.text[last:]

    def bracketed(self, start: int, end: int) -> str:
        """The whole line, with `code[start:end]` in brackets."""
        first, last = self.span(start, end)
        return f"{self.text[:first]}({self.text[first:last]}){self.text[last:]}"

    def as_label(self, at: int) -> Spelling:
        return as_label(self.text, self.places[at])
