"""What a line of notation means, once read."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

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


@dataclass(slots=True)
class Condition:
    sign: str
    target: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.target)

    def count_in(self, faces: range) -> int:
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
    when: Condition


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


@dataclass(slots=True)
class Number:
    value: int


@dataclass(slots=True)
class Dice:
    """`twice` is the choice between two rolls that `adv` or `dis` adds."""

    count: int
    sides: int
    fudge: bool
    modifiers: tuple[Modifier, ...] = ()
    text: str = ""
    twice: Keep | None = None

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    def doubled(self, keep: Keep) -> "Dice | Pool":
        """`adv` or `dis`, spelled with keeping."""
        once, suffix = replace(self, twice=None), "kh1" if keep.highest else "kl1"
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
    root: Node
    label: str

    @property
    def is_comparison(self) -> bool:
        return isinstance(self.root, Chain) and self.root.rest[0].sign in COMPARISONS
