"""What the server works out for the screen and the exports: names and lanes."""

from collections.abc import Sequence
from functools import lru_cache
from textwrap import wrap

from gamenight.core import one_line
from gamenight.games.minimus.state.map import Link
from gamenight.games.minimus.views.map.measures import (
    CROWN_PATCH,
    LANE_WIDTH,
    LETTER_WIDTH,
    NAME_LINE_HEIGHT,
    Patch,
)

LINE_LETTERS = 14
MAX_WORD = 15
"""A word this long may overrun its line. A longer one is cut short, and never split."""


@lru_cache(maxsize=2048)
def label(name: str) -> tuple[str, ...]:
    """A name, wrapped to at most two lines.

    >>> label("Harbourmaster Quill")
    ('Harbourmaster', 'Quill')
    >>> label("Lady Christophersson")
    ('Lady', 'Christophersson')
    >>> label("Sir Wolfeschlegelsteinhausen the Elder")
    ('Sir', 'Wolfeschlegels…')
    """
    lines = wrap(one_line(name), LINE_LETTERS, break_long_words=False) or [""]
    if len(lines) > 2:
        lines = [lines[0], f"{lines[1]}…"]
    return tuple(each if len(each) <= MAX_WORD else f"{each[: MAX_WORD - 1]}…" for each in lines)


@lru_cache(maxsize=2048)
def patches(name: str, radius: int, crowned: bool) -> tuple[Patch, ...]:
    """What a line must stay clear of, besides the medallion: the name, and any crown."""
    lines = label(name)
    under_name = Patch(
        half_width=round(LETTER_WIDTH * max(map(len, lines)) / 2 + 6, 1),
        top=radius - 2,
        bottom=radius + NAME_LINE_HEIGHT * len(lines) + 8,
    )
    return (under_name, CROWN_PATCH) if crowned else (under_name,)


def lane(link: Link, bond: Sequence[Link]) -> int:
    """How far aside a link runs from the curve that it shares with the rest of its `bond`.

    The curve runs from the lower id to the higher. A tie keeps to it, each person's feeling has
    a side of its own, and a secret link runs outside the open one that it lies over.
    """
    lanes = 0 if link.is_tie else 1
    if link.secret and any(_lies_over(link, each) for each in bond):
        lanes += 1
    runs_back = not link.is_tie and link.source > link.target
    return LANE_WIDTH * (-lanes if runs_back else lanes)


def _lies_over(secret: Link, other: Link) -> bool:
    if other.secret or other.is_tie != secret.is_tie:
        return False
    return secret.is_tie or other.source == secret.source
