"""A label never changes a roll, so one that looks as if it were meant to is asked about."""

import re
from collections.abc import Callable

from gamenight.dice._errors import Spelling
from gamenight.dice._reading.label import NAME, Label
from gamenight.dice._reading.scanner import as_label, doubt, folded
from gamenight.dice._tree import Dice

_PART_OF_IT = "could be part of the roll or of its label"
_PUNCTUATION = " ,:;()[]{}"
_DICE = r"[0-9]*d(?:[0-9]+|%|f\b)"
_AMOUNT = rf"\s*(?:{_DICE}|[0-9]++(?!\w))"
# A hyphen within a name, as in "AK-47", and a slash within a fraction are no signs.
_SIGN = re.compile(
    rf"(?:[+*<>=]=?|(?<!\w)[-x]|(?<![0-9])/|(?<=[^\W\d])-(?=[0-9]?d|[0-9]\b)){_AMOUNT}"
)
_SIGN_WORD = re.compile(rf"\b(plus|minus|times)\b(?={_AMOUNT})")
_SIGNS = {"plus": "+", "minus": "-", "times": "*"}
_MORE_DICE = re.compile(r"(?<!\w)(?:[0-9]*d(?:[0-9]+|%)|[0-9]+df\b)")
# A bare number that opens the label, as in "2d6 3"
_NUMBER = re.compile(r"(?!\([-+])[^\w\s]*\s*[0-9][-+*/.0-9]*(?=[\s,)]|$)")
_DIVISOR = re.compile(r"[-+(\s]*[0-9d]*[0-9](?:[-+*/<>=()0-9d]*[0-9)])?(?=[-+*\s\[]|$)")
_REPEATS = re.compile(r"([0-9]+)\s*(?:x|times)\b|twice\b")
# Notation that ends in a lone letter, or in a modifier's number after a space
_LOOSE_END = re.compile(r"(?:(?<=\s)[kdrex]|(?:(?<=\s)m[a-z]+|(?<=[a-z!]))\s+[0-9]+)\s+$")
# In "4d6 kh 3", "d 20" and "3d6 x 10", the number can only be part of the roll.
_FIRM_END = re.compile(r"(?:\sk|\s[kd][hl]|(?<![a-z])[dx])\s+[0-9]+\s+$")
TWICE = {
    "adv": re.compile(
        r"\b(?:with )?(?:adv|advantage|avantage|ventaja|vantagem|vantaggio|vorteil)\b(?!-)"
    ),
    "dis": re.compile(
        r"\b(?:with )?(?:dis|disadv?|disadvantage|d[eé]savantage|desventaja|desvantagem"
        r"|svantaggio|nachteil)\b(?!-)"
    ),
}
# Modifiers within the label, as in "4d6 stats kh3"
_MODIFIERS = re.compile(rf"(?<!\S)(?:(?:{NAME}[<>=]*[0-9]+|[kd][hl])!*)+(?=[\s,]|$)")
_IN_WORDS = [
    (re.compile(r"\bdrop(?: the)? low(?:est)?\b ?([0-9]*)"), r"dl\1"),
    (re.compile(r"\bdrop(?: the)? high(?:est)?\b ?([0-9]*)"), r"dh\1"),
    (re.compile(r"\bdrop ([0-9]+)\b(?: lowest)?"), r"dl\1"),
    (re.compile(r"\b(?:keep|take)(?: the)? (?:low|lowest|worst)\b ?([0-9]*)"), r"kl\1"),
    (re.compile(r"\b(?:keep|take)(?: the)? (?:high|highest|best)\b ?([0-9]*)"), r"kh\1"),
    (re.compile(r"\b(?:keep|best|highest) ([0-9]+)\b"), r"kh\1"),
    (re.compile(r"\bre-?roll ([0-9]+)s?\b"), r"ro\1"),
    (re.compile(r"\bre-?roll ones\b"), "ro1"),
    (re.compile(r"\bexplod(?:e|es|ing)\W*$"), "!"),
]

# A wargamer's "6d6 hitting on 4+", and the target of "10d10 t8"
_TARGET = re.compile(r"(?<!\S)(?:(?:hit(?:s|ting)? )?(?:on )?([0-9]+)\+|t([0-9]+))(?=\s|$)")


class LabelDoubts:
    """`reads` says whether a line's notation can be read. `last` is this line's last dice."""

    def __init__(
        self, text: str, label: Label, start: int, last: Dice | None, reads: Callable[[str], bool]
    ) -> None:
        self.text = text
        self.label = label
        self.start = start
        self.last = last
        self.reads = reads
        self.notation = text[: label.cut].rstrip()
        self.typed = text[label.start :]
        self.words = folded(self.typed).partition("#")[0]
        self.all_label = Spelling(f"{self.notation} # {self.typed}", "make it a label")

    def check(self) -> None:
        if self.label.mark == "//":
            self._division()
        if self.label.mark or not self.words.strip():
            return
        self._loose_end()
        self._repeats()
        self._modifiers()
        self._arithmetic()
        self._advantage()

    def _ask(self, found: re.Match[str], line: str, purpose: str) -> None:
        span = (self.label.start + found.start(), self.label.start + found.end())
        raise doubt(self.text, span, _PART_OF_IT, Spelling(line, purpose), self.all_label)

    def _without(self, found: re.Match[str]) -> str:
        rest = (self.typed[: found.start()] + self.typed[found.end() :]).strip(_PUNCTUATION)
        return f" {rest}" if rest else ""

    def _division(self) -> None:
        """Avrae divides with //."""
        if _DIVISOR.match(self.words):
            raise doubt(
                self.text,
                (self.label.cut, self.label.start),
                "could divide or start a label",
                Spelling(f"{self.notation}/{self.typed.lstrip()}", "divide"),
                self.all_label,
            )

    def _loose_end(self) -> None:
        """In "2d6 e poi" and "3d6! 2 orcs", the label may start a word sooner."""
        before = folded(self.text[: self.label.cut])
        found = _LOOSE_END.search(before, self.start)
        if found and not _FIRM_END.search(before):
            first = found.end() - len(found[0].lstrip())
            raise doubt(
                self.text,
                (first, len(self.notation)),
                _PART_OF_IT,
                Spelling(self.all_label.text, "use it in the roll"),
                as_label(self.text, first),
            )

    def _repeats(self) -> None:
        if found := _REPEATS.match(self.words):
            times = found[1] or "2"
            command = self.notation[: self.start]
            dice = self.notation[self.start :]
            self._ask(
                found, f"{command}{times}#{dice}{self._without(found)}", f"roll {times} times"
            )

    def _modifiers(self) -> None:
        if not self.last:
            return
        meant = [(found, found[0]) for found in _MODIFIERS.finditer(self.words)][:3]
        # After dice that have modifiers, "drop the lowest" only describes them.
        if not self.last.modifiers:
            for pattern, modifier in _IN_WORDS:
                if found := pattern.search(self.words):
                    meant.append((found, found.expand(modifier)))
        if self.last.count > 1 and (found := _TARGET.search(self.words)):
            target = int(found[1] or found[2])
            if target in self.last.faces:
                meant.append((found, f"cs>={target}"))
        for found, modifier in meant:
            line = self.notation[: self.last.end] + modifier + self.notation[self.last.end :]
            if not _MORE_DICE.match(found[0]) and self.reads(line):
                self._ask(found, line + self._without(found), "use it in the roll")

    def _arithmetic(self) -> None:
        patterns = (_SIGN, _SIGN_WORD, _MORE_DICE)
        matches = [_NUMBER.match(self.words), *(each.search(self.words) for each in patterns)]
        found = min(filter(None, matches), key=re.Match.start, default=None)
        if not found:
            return
        rest = self.typed[found.start() :]
        if found.re is _SIGN_WORD:
            rest = _SIGNS[found[1]] + self.typed[found.end() :]
        elif found.re is _SIGN:
            rest = re.sub("^[xX]", "*", rest)
        else:
            rest = f"+ {rest}"
        name = self.typed[: found.start()]
        if "(" in name and ")" not in name:
            rest = rest.replace(")", "", 1)
        name = re.sub(r"[\[\]]", "", name).strip(_PUNCTUATION)
        named = f" [{name}]" if name and name != "and" else ""
        self._ask(found, f"{self.notation}{named} {rest}", "use it in the roll")

    def _advantage(self) -> None:
        for word, pattern in TWICE.items():
            line = f"{self.notation} {word}"
            if (found := pattern.search(self.words)) and self.reads(line):
                self._ask(found, line + self._without(found), "roll the d20 twice")
