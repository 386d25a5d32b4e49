"""Words before the dice, as in "attack d20", "roll two d6" and "max(d20, d20)"."""

import re

from gamenight.dice._errors import Spelling
from gamenight.dice._reading.label_doubts import TWICE
from gamenight.dice._reading.scanner import doubt, folded

_WORDS = re.compile(r"\s*([^-+({\[\s0-9].*?)[\s:,]+(?=[({]*[0-9]*d[0-9%f])")
_NOT_WORDS = re.compile(r"d\s*[0-9%f]|[/\\!]")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_REQUEST = re.compile(rf"(?:r(?:oll)?\b\s*)?(?:a|({'|'.join(_COUNTS)}))?")
_FUNCTION = re.compile(r"\s*(floor|max|min)\((?=[^()]*\))")


def doubt_leading_words(text: str, start: int) -> None:
    lower = folded(text)
    if found := _FUNCTION.match(lower, start):
        raise doubt(text, found.span(1), "is not known here", _without_function(text, found))
    found = _WORDS.match(lower, start)
    if not found or _NOT_WORDS.match(found[1]):
        return
    command = text[:start]
    dice = text[found.end() :]
    label = Spelling(f"{command}{dice} # {text[slice(*found.span(1))]}", "make it a label")
    spellings = [label]
    if request := _REQUEST.fullmatch(found[1]):
        spellings = [_requested(command, request[1], dice)]
    for word, pattern in TWICE.items():
        if pattern.search(found[1]):
            line = command + re.sub(r"(?i)d20\b", rf"\g<0> {word}", dice, count=1)
            if line != command + dice:
                spellings.insert(0, Spelling(line, "roll the d20 twice"))
    raise doubt(text, found.span(1), "stands before the dice", *spellings)


def _requested(command: str, count_word: str | None, dice: str) -> Spelling:
    if not count_word:
        return Spelling(command + dice, "roll it")
    count = _COUNTS.index(count_word) + 1
    if dice[0] in "dD":
        return Spelling(f"{command}{count}{dice}", "roll that many dice")
    return Spelling(f"{command}{count}#{dice}", "roll that many times")


def _without_function(text: str, found: re.Match[str]) -> Spelling:
    before = text[: found.start(1)]
    inner, _, after = text[found.end() :].partition(")")
    if found[1] == "floor":
        return Spelling(f"{before}({inner}){after}", "round down, as division always does")
    if found[1] == "max":
        return Spelling(f"{before}{{{inner}}}kh1{after}", "keep the highest")
    return Spelling(f"{before}{{{inner}}}kl1{after}", "keep the lowest")
