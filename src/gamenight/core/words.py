"""Small pieces of English for log lines and refusals."""

from collections.abc import Iterable


def counted(count: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "bennie"), counted(2, "penny", "pennies")
    ('1 bennie', '2 pennies')
    """
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["rope", "lamp", "map"])
    'rope, lamp and map'
    """
    *rest, final = list(things) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def signed(value: int) -> str:
    """
    >>> signed(2), signed(0), signed(-1)
    ('+2', '+0', '−1')
    """
    return f"+{value}" if value >= 0 else f"−{-value}"
