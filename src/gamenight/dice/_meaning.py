"""Says in words how a line was read."""

from collections.abc import Sequence

from gamenight.dice._errors import MAX_TOTAL
from gamenight.dice._tree import (
    PLACES,
    Bracketed,
    Chain,
    Clamp,
    Condition,
    Count,
    Dice,
    Explode,
    Keep,
    Labelled,
    Modifier,
    Negated,
    Node,
    Number,
    Pool,
    Reroll,
)

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ARITHMETIC = {"+": "plus {}", "-": "minus {}", "*": "times {}", "/": "divided by {} (round down)"}
_CONDITIONS = {
    "=": "{}",
    "!=": "anything but {}",
    "<": "less than {}",
    "<=": "{} or less",
    ">": "more than {}",
    ">=": "{} or more",
}
_COMPARISONS = _CONDITIONS | {"=": "exactly {}", "<=": "at most {}", ">=": "at least {}"}


def meaning(node: Node) -> str:
    match node:
        case Number():
            return str(node.value)
        case Dice():
            return _dice(node)
        case Pool():
            members = "; ".join(map(meaning, node.members))
            return f"the pool {{{members}}}" + _aside([_modifier(m, None) for m in node.modifiers])
        case Bracketed():
            return f"({meaning(node.inner)})"
        case Negated():
            return f"negative {meaning(node.inner)}"
        case Labelled():
            return f"{meaning(node.inner)} [{node.label}]"
        case Chain():
            return _chain(node)


def _chain(node: Chain) -> str:
    first = node.first
    step = node.rest[0]
    if step.sign in _COMPARISONS:
        test = _COMPARISONS[step.sign].format(meaning(step.operand))
        return f"1 if {meaning(first)} is {test}, otherwise 0"
    steps = (_ARITHMETIC[each.sign].format(_operand(each.operand)) for each in node.rest)
    return " ".join([_operand(first), *steps])


def _operand(node: Node) -> str:
    """Words have no precedence, so a product within a sum gets brackets."""
    return f"({meaning(node)})" if isinstance(node, Chain) else meaning(node)


def _dice(dice: Dice) -> str:
    words = []
    faces = dice.faces
    if places := PLACES.get(dice.sides):
        words.append(f"6-sided dice for {', '.join(places[:-1])} and {places[-1]}")
    for modifier in dice.modifiers:
        words.append(_modifier(modifier, faces))
        if isinstance(modifier, Clamp) and modifier.limit not in faces:
            faces = range(min(faces[0], modifier.limit), max(faces[-1], modifier.limit) + 1)
        if isinstance(modifier, Explode) and modifier.compound:
            faces = range(-MAX_TOTAL if dice.fudge else faces[0], MAX_TOTAL)
    if dice.twice:
        words.append(f"roll twice and keep the {'higher' if dice.twice.highest else 'lower'}")
    return _handful(dice) + _aside(words)


def _handful(dice: Dice) -> str:
    kind = "Fudge" if dice.fudge else f"{dice.sides}-sided"
    one = f"{kind} die"
    several = f"{kind} dice"
    if dice.sides in PLACES:
        one = several = f"d{dice.sides}"
    if dice.rolled_count:
        return f"a number of {several} set by {meaning(dice.rolled_count)}"
    count = _SMALL[dice.count] if dice.count < len(_SMALL) else dice.count
    return f"{count} {one if dice.count == 1 else several}"


def _aside(words: list[str]) -> str:
    return f" ({', then '.join(words)})" if words else ""


def _modifier(modifier: Modifier, faces: Sequence[int] | None) -> str:
    match modifier:
        case Keep(drop, highest, count):
            words = f"{'drop' if drop else 'keep'} the {'highest' if highest else 'lowest'}"
            return words if count == 1 else f"{words} {count}"
        case Reroll(when, once):
            often = "once" if once else "as often as it takes"
            return f"reroll {often} on {_condition(when, faces)}"
        case Explode(when, compound=True):
            return f"explode on {_condition(when, faces)}, adding to the same die"
        case Explode(when):
            return f"explode on {_condition(when, faces)}"
        case Clamp(floor, limit):
            return f"treat anything {'below' if floor else 'above'} {limit} as {limit}"
        case Count(when):
            return f"count those that show {_condition(when, faces)}"


def _condition(when: Condition, faces: Sequence[int] | None) -> str:
    words = _CONDITIONS[when.sign].format(when.target)
    return f"{words}, which never comes up" if faces and not when.count_in(faces) else words
