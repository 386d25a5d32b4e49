"""Refuses work by an estimate made beforehand, so that every machine refuses the same things."""

from gamenight.dice._errors import DiceError

WORK = 1.2e9  # nanoseconds, on the machine in the benchmarks
MAX_ENTRIES = 250_000
MAX_BITS = 400_000_000

_STEP = 1200  # the calls around any piece of work, however small
_WORD = 30  # bits in a digit of Python's integers


def adding(bits: float) -> float:
    """The cost of an addition, with its share of a loop."""
    return 60 + 2.5 * bits / _WORD


def multiplying(bits: float, other_bits: float) -> float:
    """The cost of a multiplication whose result is added to something."""
    small = bits / _WORD + 1
    large = other_bits / _WORD + 1
    if small > large:
        small, large = large, small
    # Past 70 digits Python changes to Karatsuba's method.
    width = small if small < 70 else 70 * (small / 70) ** 0.6
    return adding(bits + other_bits) + 50 + 1.5 * width * large


def reducing(bits: float) -> float:
    """The cost of bringing a fraction to lowest terms."""
    words = bits / _WORD
    return 1500 + 200 * words + 2.5 * words**2


class Budget:
    def __init__(self, work: float = WORK) -> None:
        self.left = work

    def spend(self, work: float) -> None:
        self.left -= work + _STEP
        if self.left < 0:
            raise _too_big()

    def foresee(self, work: float) -> None:
        """Refuses now what would be refused later."""
        if work > self.left:
            raise _too_big()

    def hold(self, entries: float, bits: float) -> None:
        """Bounds memory: `entries` numbers of `bits` each are about to be kept."""
        if entries > MAX_ENTRIES or entries * bits > MAX_BITS:
            raise _too_big()


class TooBig(DiceError):
    pass


def _too_big() -> TooBig:
    return TooBig(
        "Those odds are too big to work out in about a second, so try fewer or smaller dice."
    )
