"""What the server works out for the screen and the exports: names, lanes and bends."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from textwrap import wrap

from gamenight.core import one_line
from gamenight.games.minimus.model.map.layout import Point, Segment
from gamenight.games.minimus.state.map import Link
from gamenight.games.minimus.views.map.measures import (
    CROWN_PATCH,
    LANE_WIDTH,
    LETTER_WIDTH,
    NAME_LINE_HEIGHT,
    Patch,
)

BENDS = (0.06, -0.06, 0.18, -0.18, 0.32, -0.32, 0.48, -0.48)
BEND_COST = 30
"""Weighs a curve's bend against how deeply it cuts into people's clearance."""
CLEARANCE = 62
NAME_DROP = 16
"""A name hangs below its medallion, so the middle of the two is this much lower."""
MAX_SWING = 200
"""The farthest that a control point may stand aside, which keeps a long line on the page."""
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


@lru_cache(maxsize=64)
def bends(lines: tuple[Segment, ...], people: tuple[Point, ...]) -> dict[Segment, float]:
    """For each line, the gentlest curve that passes behind nobody.

    A bend is how far the curve's control point stands to one side, as a share of its length.
    """
    return {line: _bend(line, people) for line in lines}


def _bend(line: Segment, people: tuple[Point, ...]) -> float:
    (ax, ay), (bx, by) = line
    length = hypot(bx - ax, by - ay) or 1
    unit_x, unit_y = (bx - ax) / length, (by - ay) / length
    # For each person beside the line: how far a bend of 1 swings it there, and where they stand.
    beside = []
    for x, y in people:
        across, down = x - ax, y + NAME_DROP - ay
        along = (across * unit_x + down * unit_y) / length
        if 0.05 < along < 0.95 and (x, y) not in line:
            swing = 2 * along * (1 - along) * length
            aside = down * unit_x - across * unit_y
            beside.append((swing, aside))

    def cost(bend: float) -> float:
        grazes = sum(max(0, CLEARANCE - abs(swing * bend - aside)) for swing, aside in beside)
        return grazes + BEND_COST * abs(bend)

    return min((each for each in BENDS if abs(each) * length <= MAX_SWING), key=cost, default=0.0)
