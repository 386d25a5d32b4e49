"""The one error, and the limits that raise it."""

MAX_LENGTH = 500
MAX_DICE = 1000
MAX_THROWS = 3000  # with rerolls and explosions
MAX_WAVES = 1000  # throws, one after another
MAX_MODIFIERS = 10  # on one handful of dice
MAX_DEPTH = 50
MAX_DIGITS = 15
MAX_TOTAL = 2**53 - 1  # the most that every JSON reader holds exactly


class DiceError(ValueError):
    """Text that cannot be rolled or worked out. `str(error)` is one sentence for the player.

    `span` is the `(start, end)` of the characters at fault, or `None` if no one place is.
    """

    def __init__(self, message: str, span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.span = span


def check_size(total: int) -> int:
    if abs(total) > MAX_TOTAL:
        raise DiceError(f"That can come to more than {MAX_TOTAL:,}, so use smaller numbers.")
    return total
