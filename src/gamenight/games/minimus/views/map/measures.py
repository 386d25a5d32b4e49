"""The sizes and shapes that the screen and the SVG export both draw, in the map's own units."""

from typing import NamedTuple

from gamenight.core import Shown
from gamenight.games.minimus.state.map import LinkKind

RADIUS = 25
LEAD_RADIUS = 36
"""Characters and the antagonist have larger medallions, with a second ring."""
OUTER_RING = 5
"""How far outside the medallion that ring is."""
PORTRAIT_INSET = 2
"""How much of the medallion shows around a portrait."""
RIM_GAP = 8
"""How far short of a medallion a line stops."""
NAME_LINE_HEIGHT = 24
LETTER_WIDTH = 12.4
"""On average, in a name."""
LANE_WIDTH = 13
COURSE_STEP = 5
"""How finely a line is traced to find where it clears its ends."""
VEIL_WIDTH = 17
"""The band behind a link that only the GM sees."""


class Routing(Shown):
    """How lines go round people. A toll is the longest detour that is worth making."""

    half_line: int = 7
    graze: int = 12
    """A line that is nearer than this to a medallion seems to touch it."""
    gap: int = 24
    """How far from a medallion a detour passes."""
    spread: int = 13
    spreads: int = 3
    """Detours round one person keep to this many tracks, `spread` apart."""
    under_person: int = 3000
    under_name: int = 220
    right_angle: int = 80
    out_of_reach: int = 140
    """Nothing of a person is further than this from their centre."""
    squeeze: int = 6
    """How near a detour passes where there is no more room."""
    tries: int = 5
    """How many first pegs are tried for a line that still passes under someone."""
    depth: int = 7
    """How often a line may be halved by a detour."""
    depth_for_faces: int = 4
    """The last halvings are made only to get round a medallion, not a name."""
    tangle: int = 120
    """Past this many bonds, lines go round medallions only, which bounds the work."""
    fullness: tuple[float, ...] = (0.4, 0.2, 0.08)
    steps: int = 12
    """The straight pieces that draw a curve from one corner to the next."""


ROUTING = Routing()


class Patch(NamedTuple):
    """A box centred above or below a medallion, measured downwards from its centre."""

    half_width: float
    top: int
    bottom: int


CROWN = "M-17 -42L-21 -62L-9 -53L0 -67L9 -53L21 -62L17 -42Z"
CROWN_PATCH = Patch(half_width=26, top=-72, bottom=0)
DROP = "M0 -11Q7 -1 7 3A7 7 0 0 1 -7 3Q-7 -1 0 -11Z"
DROP_SPACING = 12
"""A drop of blood for each level of a wound runs along the top of the medallion."""


class Pen(Shown):
    """How a kind of link is drawn. `head` is an arrowhead's path, pointing right."""

    width: float
    dashes: str = "none"
    head: str = ""


PENS: dict[LinkKind, Pen] = {
    "blood": Pen(width=9.0),
    "romance": Pen(width=4.5),
    "association": Pen(width=1.6),
    "like": Pen(width=2.8, head="M2 0L-16 -9Q-11 0 -16 9Z"),
    "dislike": Pen(width=2.8, dashes="7 8", head="M-15 -9L0 0L-15 9M-24 -9L-9 0L-24 9"),
}
