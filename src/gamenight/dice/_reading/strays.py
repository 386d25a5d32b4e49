"""What to say about text that the notation has no place for."""

import re

from gamenight.dice._errors import DiceError, Spelling
from gamenight.dice._reading.scanner import Scanner
from gamenight.dice._tree import Dice

# Other rollers' modifiers: what each does there, the nearest thing here, and what that does.
_FOREIGN = [
    (r"!!?p(?![hl])", "penetrates", "!", "explode in the plain way"),
    (r"!o|xo|ra(?=[<>0-9])", "explodes only once", "!", "explode in the plain way"),
    (r"(?:c?f|df|sf)[<>=]*[0-9]+", "looks for failures", "", "leave that out"),
    (r"s[ad]?(?![a-z])", "sorts the dice", "", "leave that out"),
    (r"p[<>=]*(?=[0-9])", "drops dice by their faces", "dl", "drop that many of the lowest"),
]
_ANY_FOREIGN = re.compile("|".join(f"({pattern})" for pattern, *_ in _FOREIGN))
_MODIFIER = re.compile(r"(?:[kdp][hl]|r[or]|min?|max?|cs|[kdre]|!!?)(?:[<>=]*[0-9]+)?(?![a-z])")
_BEST_OR_WORST = re.compile(r"[hblw](?![a-z])")
_DROPPED = re.compile(r"-[lh](?![a-z])")


def foreign(scanner: Scanner) -> DiceError | None:
    found = _ANY_FOREIGN.match(scanner.code, scanner.at)
    if not found or not found.lastindex:
        return None
    _, does, nearest, purpose = _FOREIGN[found.lastindex - 1]
    spelling = Spelling(scanner.rewritten(*found.span(), nearest), purpose)
    return scanner.doubt(*found.span(), f"{does}, which is not known here", spelling)


def missing_term(scanner: Scanner) -> DiceError:
    at = scanner.at
    if not scanner.peek():
        return scanner.error(at - 1, at, "needs a number or dice after it")
    if at and not scanner.spaced(at - 1) and _DROPPED.match(scanner.code, at - 1):
        drop = f"d{scanner.peek()}1"
        spelling = Spelling(scanner.rewritten(at - 1, at + 1, drop), "drop a die")
        return scanner.doubt(at - 1, at + 1, "is not how a die is dropped here", spelling)
    return scanner.error(*scanner.word_at(at), "stands where a number or dice should, such as 2d6")


def unexpected(scanner: Scanner, last: Dice | None, nested: bool) -> DiceError:
    """`last` is the latest dice, and `nested` says that a bracket is open."""
    at = scanner.at
    letter = scanner.peek()
    if unknown := last and foreign(scanner):
        return unknown
    if letter in ")}]":
        return scanner.error(at, at + 1, "closes nothing, so remove it")
    if not letter.isprintable():
        return scanner.error(at, at + 1, "cannot be seen or rolled, so remove it")
    if letter == ",":
        return scanner.error(at, at + 1, "belongs in a pool, as in {d8,d6}kh1")
    if letter == ".":
        return scanner.error(
            at, at + 1, "cannot be used, as numbers are whole, so write *3/2 for one and a half"
        )
    if letter in "({0123456789":
        return scanner.doubt(
            at,
            at + 1,
            "needs a sign before it",
            Spelling(scanner.rewritten(at, at + 1, f"+{letter}"), "add"),
            Spelling(scanner.rewritten(at, at + 1, f"*{letter}"), "multiply"),
            scanner.as_label(at),
        )
    modifier = _MODIFIER.match(scanner.code, at)
    if last and modifier:
        line = scanner.rewritten(at, modifier.end(), "")
        moved = Spelling(line[: last.end] + modifier[0] + line[last.end :], "use it on the dice")
        complaint = "does not come straight after dice"
        return scanner.doubt(at, modifier.end(), complaint, moved, scanner.as_label(at))
    end = scanner.word_at(at)[1]
    if nested or scanner.code.startswith(("+", "-", "*", "/"), end):
        line = scanner.rewritten(at, end, f"[{scanner.typed(at, end)}]")
        label = Spelling(line, "make it a label")
    else:
        label = scanner.as_label(at)
    spellings = [label]
    if last and last.count > 1 and _BEST_OR_WORST.match(scanner.code, at):
        keep, which = ("kh", "highest") if letter in "hb" else ("kl", "lowest")
        spellings.insert(0, Spelling(scanner.rewritten(at, end, keep), f"keep the {which}"))
    return scanner.doubt(at, end, "is no modifier, such as kh, ro or !", *spellings)
