"""Throws the dice of a tree, and keeps what became of each."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gamenight.dice._errors import MAX_THROWS, MAX_WAVES, DiceError, check_size
from gamenight.dice._tree import (
    COMPARISONS,
    OPERATIONS,
    PLACES,
    Bracketed,
    Chain,
    Clamp,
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

Source = Callable[[int, int], Sequence[int]]
Ask = Callable[[int, int, str], Sequence[int]]
"""A source that is also given a note for whoever throws real dice, such as "tens"."""

_FUDGE_NOTE = "on a Fudge die, 1 is minus, 2 is blank and 3 is plus"
_PRINTED = {"=": "=="}  # a lone = introduces the total


class Die:
    """A die, or a pool's member.

    `face` is what fell, `added` what compounding added, and `value` their sum after `mi` and `ma`.
    """

    __slots__ = ("added", "face", "marks", "value")

    def __init__(self, face: int) -> None:
        self.face = self.value = face
        self.added: tuple[int, ...] = ()
        self.marks: tuple[str, ...] = ()


@dataclass(slots=True)
class Handful:
    dice: Dice
    thrown: list[Die]


@dataclass(slots=True)
class Member:
    parts: list["Part"]
    outcome: Die


Part = str | Handful | Member


class Roller:
    """`parts` grows into the written-out roll as `total` walks the tree."""

    def __init__(self, ask: Ask, throws: int = 0) -> None:
        self.ask = ask
        self.throws = throws
        self.waves = 0
        self.parts: list[Part] = []

    def total(self, node: Node) -> int:
        match node:
            case Dice():
                return self.total(node.doubled(node.twice)) if node.twice else self._dice(node)
            case Number():
                self.parts.append(str(node.value))
                return node.value
            case Chain():
                return self._chain(node)
            case Pool():
                return self._pool(node)
            case Negated():
                self.parts.append("-")
                return -self.total(node.inner)
            case Bracketed():
                self.parts.append("(")
                total = self.total(node.inner)
                self.parts.append(")")
            case Labelled():
                total = self.total(node.inner)
                self.parts.append(f" [{node.label}]")
        return total

    def _chain(self, node: Chain) -> int:
        total = self.total(node.first)
        for step in node.rest:
            self.parts.append(f" {_PRINTED.get(step.sign, step.sign)} ")
            operand = self.total(step.operand)
            if step.sign == "/" and not operand:
                raise DiceError(
                    f"The divisor at character {step.span[0] + 1} came to zero, "
                    "so use one that cannot.",
                    step.span,
                )
            total = check_size(int(OPERATIONS[step.sign](total, operand)))
        return total

    def _pool(self, pool: Pool) -> int:
        outer = self.parts
        live = []
        for index, node in enumerate(pool.members):
            self.parts = []
            live.append(Die(self.total(node)))
            outer += [", " if index else "{", Member(self.parts, live[-1])]
        self.parts = outer
        outer.append("}" + pool.suffix)
        for modifier in pool.modifiers:
            live = _judge(modifier, live)
        return _score(pool.modifiers, live)

    def _dice(self, dice: Dice) -> int:
        if dice.rolled_count:
            dice = dice.numbering(self.total(dice.rolled_count))
            self.parts.append(" as ")
        thrown: list[Die] = []
        self.parts.append(Handful(dice, thrown))
        live = self._throw(dice, dice.count, thrown)
        for modifier in dice.modifiers:
            if isinstance(modifier, Explode) and modifier.compound:
                self._compound(modifier, dice, live)
            elif isinstance(modifier, Reroll | Explode):
                live = self._throw_more(modifier, dice, live, thrown)
            else:
                live = _judge(modifier, live)
        return _score(dice.modifiers, live)

    def _compound(self, explode: Explode, dice: Dice, live: list[Die]) -> None:
        going = [die for die in live if explode.when.holds(die.value)]
        for die in going:
            die.marks += ("exploded",)
        while going:
            for die, new in zip(going, self._throw(dice, len(going), []), strict=True):
                die.added += (new.face,)
                die.value += new.face
            going = [die for die in going if explode.when.holds(die.added[-1])]

    def _throw_more(
        self, modifier: Reroll | Explode, dice: Dice, fresh: list[Die], thrown: list[Die]
    ) -> list[Die]:
        """Each wave of new dice is one request, as a player would throw them together."""
        holds = COMPARISONS[modifier.when.sign]
        target = modifier.when.target
        explodes = isinstance(modifier, Explode)
        once = isinstance(modifier, Reroll) and modifier.once
        mark = ("exploded",) if explodes else ("rerolled",)
        live = []
        while fresh:
            matched = 0
            for die in fresh:
                if holds(die.value, target):
                    die.marks += mark
                    matched += 1
                    if not explodes:
                        continue
                live.append(die)
            fresh = self._throw(dice, matched, thrown)
            if once:
                break
        return live + fresh

    def _throw(self, dice: Dice, count: int, thrown: list[Die]) -> list[Die]:
        if not count:
            return []
        self.throws += count
        self.waves += 1
        if self.throws > MAX_THROWS or self.waves > MAX_WAVES:
            raise DiceError(
                f"That went past {MAX_THROWS:,} dice or {MAX_WAVES:,} throws in a row, "
                "so make its rerolls and explosions rarer."
            )
        fresh = list(map(Die, self._faces(dice, count)))
        thrown += fresh
        return fresh

    def _faces(self, dice: Dice, count: int) -> Sequence[int]:
        if dice.fudge:
            return [face - 2 for face in self.ask(3, count, _FUDGE_NOTE)]
        if dice.sides in PLACES:
            columns = [self.ask(6, count, place) for place in PLACES[dice.sides]]
            return [int("".join(map(str, digits))) for digits in zip(*columns, strict=True)]
        return self.ask(dice.sides, count, "")


def _judge(modifier: Modifier, live: list[Die]) -> list[Die]:
    """Applies a modifier that throws nothing, and returns the dice that still count."""
    match modifier:
        case Keep():
            ranked = sorted(live, key=operator.attrgetter("value"))
            window = modifier.window(len(ranked))
            for die in ranked[: window.start] + ranked[window.stop :]:
                die.marks += ("dropped",)
            return ranked[window]
        case Clamp(floor, limit):
            for die in live:
                if die.value < limit if floor else die.value > limit:
                    die.value = limit
        case Count(when):
            live = [die for die in live if when.holds(die.value)]
            for die in live:
                die.marks += ("counted",)
    return live


def _score(modifiers: tuple[Modifier, ...], live: list[Die]) -> int:
    if modifiers and isinstance(modifiers[-1], Count):
        return len(live)
    return check_size(sum([die.value for die in live]))
