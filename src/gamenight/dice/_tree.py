"""What a line of notation means, once read."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from gamenight.dice._errors import check_count

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    **COMPARISONS,
}
PLACES = {66: ("tens", "units"), 666: ("hundreds", "tens", "units")}
"""The dice that are a d6 for each digit."""
_DIGIT_FACES = {
    sides: [int("".join(digits)) for digits in product("123456", repeat=len(places))]
    for sides, places in PLACES.items()
}


@dataclass(slots=True)
class Condition:
    sign: str
    target: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.target)

    def count_in(self, faces: Sequence[int]) -> int:
        if not isinstance(faces, range):
            return sum(map(self.holds, faces))
        below = min(max(self.target - faces.start, 0), faces.stop - faces.start)
        equal = int(self.target in faces)
        above = faces.stop - faces.start - below - equal
        step = COMPARISONS[self.sign]
        return below * step(-1, 0) + equal * step(0, 0) + above * step(1, 0)


@dataclass(slots=True)
class Keep:
    """Keeps, or with `drop` drops, the `count` highest or lowest."""

    drop: bool
    highest: bool
    count: int

    def window(self, size: int) -> slice:
        """Which of `size` dice remain, when they are sorted from the lowest."""
        count = min(self.count, size)
        kept = size - count if self.drop else count
        return slice(size - kept, size) if self.highest != self.drop else slice(0, kept)


@dataclass(slots=True)
class Reroll:
    when: Condition
    once: bool


@dataclass(slots=True)
class Explode:
    """With `compound` the new faces join the die that exploded, and are no dice of their own."""

    when: Condition
    compound: bool = False


@dataclass(slots=True)
class Clamp:
    floor: bool
    limit: int

    def apply(self, value: int) -> int:
        return max(value, self.limit) if self.floor else min(value, self.limit)


@dataclass(slots=True)
class Count:
    when: Condition


Modifier = Keep | Reroll | Explode | Clamp | Count


def kept(count: int, modifiers: Iterable[Modifier]) -> int:
    """How many of `count` dice are left, if none explodes."""
    for modifier in modifiers:
        if isinstance(modifier, Keep):
            count = len(range(count)[modifier.window(count)])
    return count


@dataclass(slots=True)
class Number:
    value: int


@dataclass(slots=True)
class Dice:
    """`twice` is the choice between two rolls that `adv` or `dis` adds.

    Where other dice say how many to roll, they are `rolled_count`, and `count` is their most.
    `end` is where the dice and their modifiers end in the typed line.
    """

    count: int
    sides: int
    fudge: bool
    modifiers: tuple[Modifier, ...] = ()
    text: str = ""
    twice: Keep | None = None
    rolled_count: "Node | None" = None
    end: int = 0

    @property
    def faces(self) -> Sequence[int]:
        if self.fudge:
            return range(-1, 2)
        return _DIGIT_FACES.get(self.sides) or range(1, self.sides + 1)

    def numbering(self, count: int) -> "Dice":
        """These dice, once their `rolled_count` has come to `count`."""
        return replace(
            self, count=check_count(count), rolled_count=None, text=f"{count}{self.text}"
        )

    def doubled(self, keep: Keep) -> "Dice | Pool":
        """`adv` or `dis`, spelled with keeping."""
        once = replace(self, twice=None)
        suffix = "kh1" if keep.highest else "kl1"
        if all(isinstance(each, Reroll | Clamp) for each in self.modifiers):
            text = f"2{self.text[self.text.index('d') :]}{suffix}"
            return replace(once, count=2, modifiers=(*self.modifiers, keep), text=text)
        return Pool((once, once), (keep,), suffix)


@dataclass(slots=True)
class Pool:
    """Expressions whose totals are treated as dice. `suffix` is the text of the modifiers."""

    members: tuple["Node", ...]
    modifiers: tuple[Modifier, ...]
    suffix: str


@dataclass(slots=True)
class Bracketed:
    inner: "Node"
    braces: bool = False


@dataclass(slots=True)
class Negated:
    inner: "Node"


@dataclass(slots=True)
class Labelled:
    inner: "Node"
    label: str


@dataclass(slots=True)
class Chain:
    """Operators of one precedence, applied from the left."""

    first: "Node"
    rest: tuple["Step", ...]


@dataclass(slots=True)
class Step:
    sign: str
    operand: "Node"
    span: tuple[int, int]


Node = Number | Dice | Pool | Bracketed | Negated | Labelled | Chain


@dataclass(slots=True)
class Line:
    """`text` is what was typed after any command."""

    root: Node
    label: str
    text: str
    times: int

    @property
    def is_comparison(self) -> bool:
        return isinstance(self.root, Chain) and self.root.rest[0].sign in COMPARISONS
