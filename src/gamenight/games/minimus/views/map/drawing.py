"""What the screen and the exports agree on: how a name wraps and how a line bends."""

from functools import lru_cache
from math import hypot
from textwrap import wrap

from gamenight.core import one_line
from gamenight.games.minimus.model.map.layout import Point, Segment

BENDS = (0.06, -0.06, 0.18, -0.18, 0.32, -0.32, 0.48, -0.48)
CLEARANCE = 62
SWING = 200
"""The farthest that a control point may stand aside, which keeps a long line on the page."""
LINE = 14
WORD = 15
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
    lines = wrap(one_line(name), LINE, break_long_words=False) or [""]
    if len(lines) > 2:
        lines = [lines[0], f"{lines[1]}…"]
    return tuple(each if len(each) <= WORD else f"{each[: WORD - 1]}…" for each in lines)


def initials(name: str) -> str:
    """The one or two letters on a medallion.

    >>> initials("Ida Marsh"), initials("the old ferryman")
    ('IM', 'T')
    """
    name = one_line(name)
    letters = [word[0] for word in name.split() if word[0].isupper()]
    return "".join(letters[:1] + letters[1:][-1:]) or name[:1].upper()


@lru_cache(maxsize=64)
def bends(lines: tuple[Segment, ...], people: tuple[Point, ...]) -> dict[Segment, float]:
    """For each line, the gentlest curve that passes behind nobody.

    A bend is how far the curve's control point stands to one side, as a share of its length.
    """
    return {line: _bend(line, people) for line in lines}


def _bend(line: Segment, people: tuple[Point, ...]) -> float:
    (ax, ay), (bx, by) = line
    length = hypot(bx - ax, by - ay) or 1
    ux, uy = (bx - ax) / length, (by - ay) / length
    near = []
    for x, y in people:
        # A name hangs below its medallion, so the middle of the two is a little lower.
        along = ((x - ax) * ux + (y + 16 - ay) * uy) / length
        if 0.05 < along < 0.95 and (x, y) not in line:
            near.append((2 * along * (1 - along) * length, (y + 16 - ay) * ux - (x - ax) * uy))

    def cost(bend: float) -> float:
        grazes = sum(max(0, CLEARANCE - abs(reach * bend - aside)) for reach, aside in near)
        return grazes + 30 * abs(bend)

    return min((each for each in BENDS if abs(each) * length <= SWING), key=cost, default=0.0)
