"""Comparisons that other rollers read another way: of a pool's total, and of a lone die."""

import re

from gamenight.dice._errors import Doubt, Spelling
from gamenight.dice._reading.scanner import Scanner
from gamenight.dice._tree import (
    Bracketed,
    Chain,
    Count,
    Dice,
    Explode,
    Labelled,
    Modifier,
    Node,
    Number,
    Pool,
    kept,
)

_TEST = re.compile(r"(<=|>=|==|!=|<|>|=)(-?[0-9]++)(?!d)")
_COUNTING = re.compile(r"cs[<>=!]*-?[0-9]+$")
_BONUS = re.compile(r"[-+]+[0-9]++(?!d)")
_LOWEST_CRITICAL = 17


def pool_doubt(scanner: Scanner, left: Node, start: int, at: int) -> Doubt | None:
    """Three or more dice, `code[start:at]`, are compared with a number that each can show."""
    test = _TEST.match(scanner.code, at)
    handfuls = _handfuls(left)
    if not test or not handfuls:
        return None
    sign = test[1]
    target = int(test[2])
    count = sum(kept(dice.count, dice.modifiers) for dice in handfuls)
    # In braces, Roll20 counts the compounded dice that reach a number of any size.
    unbounded = isinstance(left, Bracketed) and all(map(_compounds, handfuls))
    if count < 3 or not (unbounded or all(target in dice.faces for dice in handfuls)):
        return None

    def counting(sign: str) -> str:
        line = scanner.rewritten(at, test.end(), "")
        for dice in reversed(handfuls):
            line = f"{line[: dice.end]}cs{sign}{target}{line[dice.end :]}"
        return line

    spellings = [
        Spelling(scanner.bracketed(start, at), "compare the total"),
        Spelling(counting(sign), "count the dice"),
    ]
    if sign in ("<", ">"):  # Roll20 counts a tie
        spellings.append(Spelling(counting(f"{sign}="), f"count each {target} too"))
    if sign == "!=" and isinstance(left, Dice):  # Roll20 reads ! and then =
        line = scanner.rewritten(at, test.end(), f"e={target}")
        spellings.append(Spelling(line, f"explode on {target}"))
    return scanner.doubt(at, test.end(), "could test the total or each die", *spellings)


def _handfuls(node: Node) -> list[Dice]:
    """The dice of a plain sum. Round brackets say that the total is meant."""
    match node:
        case Dice():
            return [] if _counts(node.modifiers) else [node]
        case Labelled():
            return _handfuls(node.inner)
        case Bracketed(braces=True):
            return _handfuls(node.inner)
        case Pool() if not node.modifiers:
            terms = list(node.members)
        case Chain() if all(step.sign == "+" for step in node.rest):
            terms = [node.first, *(step.operand for step in node.rest)]
        case _:
            return []
    found = [_handfuls(term) for term in terms if not isinstance(term, Number)]
    return [dice for each in found for dice in each] if all(found) else []


def _counts(modifiers: tuple[Modifier, ...]) -> bool:
    return any(isinstance(each, Count) for each in modifiers)


def _compounds(dice: Dice) -> bool:
    return any(isinstance(each, Explode) and each.compound for each in dice.modifiers)


def critical_doubt(scanner: Scanner, dice: Dice, start: int) -> Doubt | None:
    """On the lone die that was just read, Roll20's cs only marks a critical hit."""
    last = dice.modifiers[-1] if dice.modifiers else None
    end = scanner.at
    if not isinstance(last, Count) or kept(dice.count, dice.modifiers) != 1:
        return None
    explodes = any(isinstance(each, Explode) for each in dice.modifiers)
    bonus = _BONUS.match(scanner.code, end)
    critical = dice.sides == 20 and last.when.target >= _LOWEST_CRITICAL
    critical = critical and last.when.sign in (">", ">=", "=") and not scanner.sees(")")
    counting = _COUNTING.search(scanner.code, 0, end)
    if not counting or not (critical or (bonus and not explodes)):
        return None
    at = counting.start()
    test = f"{last.when.sign}{last.when.target}"
    spellings = [Spelling(scanner.rewritten(at, end, ""), "roll the die")]
    if bonus:
        line = scanner.rewritten(at, bonus.end(), bonus[0] + test)
        spellings.append(Spelling(line, "compare the total"))
    spellings.append(Spelling(scanner.bracketed(start, end), "count 1 or 0"))
    return scanner.doubt(at, end, "counts a lone die as 1 or 0, and marks no critical", *spellings)
