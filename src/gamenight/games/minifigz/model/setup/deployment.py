"""Lining sides up just out of range."""

from collections.abc import Callable
from functools import partial
from math import cos, hypot, inf, pi, sin, tan
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.core import Refusal
from gamenight.games.minifigz.model.field.geometry import Point
from gamenight.games.minifigz.model.figures.placing import (
    NEARBY,
    bases,
    free_spots,
    has_room,
    on_field,
    room_near,
    spiral,
)
from gamenight.games.minifigz.model.figures.roster import put
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Battle, Figure
from gamenight.games.minifigz.state.field import Field

ELBOW_ROOMS = (1.8, 1.2, 0.7)
"""Inches between bases. The first clears a figure as tall as a phone draws it; the rest are for
armies that the field would otherwise push into range."""
LEAST_GAP = 8.0
FULLEST = 0.4
"""The most of a field that the squares under the bases may cover."""
FURTHEST_GAP = 37.0
"""A field does not grow to get out of range of a gun that was meant to cover all of it."""
FRONTAGES = (1.2, 0.7)
"""The widths of line to try, as shares of the field's shorter edge for each side."""
TURNS = 8
"""How many ways round a ring of sides is tried on the field."""


class Slot(NamedTuple):
    """Where a figure stands, in inches across its side's line and behind it."""

    figure: Figure
    across: float
    back: float


class Ranks(NamedTuple):
    slots: list[Slot]
    depth: float


class Front(NamedTuple):
    """A side's front, `distance` from the `centre` in the direction of `bearing`."""

    centre: Point
    bearing: float
    distance: float
    slots: list[Slot]
    elbow_room: float

    def spot(self, slot: Slot) -> Point:
        out_x, out_y = cos(self.bearing), sin(self.bearing)
        x, y = self.centre
        out = self.distance + slot.back
        return x + out_x * out - out_y * slot.across, y + out_y * out + out_x * slot.across


class Ring(NamedTuple):
    """Lines at one distance. `spare` is negative by as much as the field crowds them in."""

    lines: list[Front]
    spare: float


def deploy(battle: Battle, sides: list[int]) -> None:
    """Lines sides up evenly round the middle, as far apart as the longest range and an inch."""
    field = battle.field
    count = len(battle.sides)
    everyone = bases(battle)
    if is_too_full(battle, field.width, field.depth):
        raise Refusal(f"The field is too small for {len(everyone)} figures: make it bigger first.")
    gap = _gap(battle)
    lines = _face_to_face(battle, gap) if count == 2 else _ring_for(battle, gap).lines
    placed = [figure for figure in everyone if figure.side not in sides]
    displaced = []
    for line in (lines[side] for side in sides):
        for slot in line.slots:
            x, y = line.spot(slot)
            spot = on_field(field, round(x, 2), round(y, 2), slot.figure.radius)
            if has_room(field, placed, slot.figure, *spot):
                put(battle, slot.figure, *spot)
                placed.append(slot.figure)
            else:
                displaced.append((line, slot.figure, spot))
    for line, figure, spot in displaced:
        safe = partial(_is_behind, line, spot)
        if count > 2:
            safe = partial(_is_in_sector, line, count, gap / 2 + figure.radius)
        put(battle, figure, *_safe_room(field, placed, figure, spot, line, safe))
        placed.append(figure)


def is_too_full(battle: Battle, width: float, depth: float) -> bool:
    return sum(4 * figure.radius**2 for figure in bases(battle)) > FULLEST * width * depth


def starts_in_range(battle: Battle, width: float) -> bool:
    """Whether two sides cannot line up out of range. For more, the field grows."""
    return len(battle.sides) == 2 and width < _gap(battle) + 2


def fits_in_a_ring(battle: Battle, width: float, depth: float) -> bool:
    gap = min(_gap(battle), FURTHEST_GAP)
    centre = width / 2, depth / 2
    return _spaced_ring(battle, width, depth, centre, gap, ELBOW_ROOMS[0]).spare >= 0


def _gap(battle: Battle) -> float:
    ranges = (max(profile(figure.kit).range, figure.reach) for figure in battle.figures)
    return max(LEAST_GAP, max(ranges, default=0) + 1.0)


def _on_foot(battle: Battle) -> list[list[Figure]]:
    everyone = bases(battle)
    return [[each for each in everyone if each.side == side] for side in range(len(battle.sides))]


def _face_to_face(battle: Battle, gap: float) -> list[Front]:
    field = battle.field
    centre = field.width / 2, field.depth / 2
    lines = []
    for side, figures in enumerate(_on_foot(battle)):
        # Room is given up only to stay out of range, and a gun that covers the field allows none.
        tightest = _ranks(figures, field.depth - 4, ELBOW_ROOMS[-1])
        behind = field.width / 2 - gap / 2
        if tightest.depth > behind:
            behind = max(tightest.depth, field.width / 4)
        for elbow_room in ELBOW_ROOMS:
            slots, deep = _ranks(figures, field.depth - 4, elbow_room)
            if deep <= behind:
                break
        distance = max(1.0, min(gap / 2, field.width / 2 - deep))
        lines.append(Front(centre, pi + pi * side, distance, slots, elbow_room))
    return lines


def _ring_for(battle: Battle, gap: float) -> Ring:
    """A ring round the flag, if that is the goal and there is room, or else round the middle."""
    field = battle.field
    if battle.rules.goal == "hold":
        ring = _ring(battle, field.width, field.depth, field.flag, gap)
        if ring.spare >= 0:
            return ring
    return _ring(battle, field.width, field.depth, (field.width / 2, field.depth / 2), gap)


def _ring(battle: Battle, width: float, depth: float, centre: Point, gap: float) -> Ring:
    """The roomiest ring that keeps the gap, or else the tightest."""
    for elbow_room in ELBOW_ROOMS:
        ring = _spaced_ring(battle, width, depth, centre, gap, elbow_room)
        if ring.spare >= 0:
            break
    return ring


def _spaced_ring(
    battle: Battle, width: float, depth: float, centre: Point, gap: float, elbow_room: float
) -> Ring:
    """The first way to stand the sides that keeps the gap, or else the least crowded."""
    armies = _on_foot(battle)
    count = len(battle.sides)
    half = pi / count  # of a side's sector
    tried = []
    for share in FRONTAGES:
        frontage = min(width, depth) / count * share
        ranks = [_centred(_ranks(each, frontage, elbow_room).slots) for each in armies]
        # Each side keeps half the gap inside its own sector of the ring.
        needed = max(
            (
                (gap / 2 + figure.radius) / sin(half) + abs(across) / tan(half) - back
                for slots in ranks
                for figure, across, back in slots
            ),
            default=0.0,
        )
        for turn in range(TURNS):
            first = pi + (half if count == 4 else 0) + 2 * half * turn / TURNS
            lines = [
                Front(centre, first + 2 * half * side, 0.0, slots, elbow_room)
                for side, slots in enumerate(ranks)
            ]
            room = min(_room_behind(line, width, depth) for line in lines)
            distance = max(1.0, min(needed, room))
            ring = Ring([line._replace(distance=distance) for line in lines], room - needed)
            if ring.spare >= 0:
                return ring
            tried.append(ring)
    return max(tried, key=lambda ring: ring.spare)


def _centred(slots: list[Slot]) -> list[Slot]:
    """Puts the front rank's centres on the line, since the flag is held by a figure's centre."""
    return [slot._replace(back=0.0) if slot.back <= slot.figure.radius else slot for slot in slots]


def _room_behind(line: Front, width: float, depth: float) -> float:
    """How far a line can step back before one of its figures leaves the field."""
    room = inf
    outwards = cos(line.bearing), sin(line.bearing)
    for slot in line.slots:
        radius = slot.figure.radius
        for at, out, size in zip(line.spot(slot), outwards, (width, depth), strict=True):
            if abs(out) > 1e-9:
                room = min(room, ((size - radius if out > 0 else radius) - at) / out)
    return room


def _is_behind(line: Front, wanted: Point, spot: Point) -> bool:
    dx, dy = spot[0] - wanted[0], spot[1] - wanted[1]
    return dx * cos(line.bearing) + dy * sin(line.bearing) > -0.1


def _is_in_sector(line: Front, count: int, margin: float, spot: Point) -> bool:
    """Whether a spot is no nearer the centre than the line, and `margin` from other sectors."""
    dx, dy = spot[0] - line.centre[0], spot[1] - line.centre[1]
    out = dx * cos(line.bearing) + dy * sin(line.bearing)
    across = abs(dy * cos(line.bearing) - dx * sin(line.bearing))
    inside = out * sin(pi / count) - across * cos(pi / count)
    return hypot(dx, dy) >= line.distance and inside >= margin


def _safe_room(
    field: Field,
    placed: list[Figure],
    figure: Figure,
    wanted: Point,
    line: Front,
    safe: Callable[[Point], bool],
) -> Point:
    """The nearest free spot that is `safe`: a step forward from terrain might be into range."""
    spaced = [replace(other, radius=other.radius + line.elbow_room) for other in placed]
    for others, furthest in ((spaced, 2 * NEARBY), (placed, NEARBY)):
        spots = free_spots(field, others, figure, spiral(*wanted, furthest, line.bearing))
        if spot := next(filter(safe, spots), None):
            return spot
    return room_near(field, placed, figure, *wanted, line.bearing)


def _ranks(figures: list[Figure], frontage: float, elbow_room: float) -> Ranks:
    """Each figure's slot, filled from the middle."""
    slots = []
    left = right = back = deepest = 0.0
    for figure in figures:
        width = 2 * figure.radius + elbow_room
        if right and left + right + width > frontage:
            back += deepest
            left = right = deepest = 0.0
        if not right:
            across = 0.0
            left = right = width / 2
        elif right <= left:
            across = right + width / 2
            right += width
        else:
            across = -left - width / 2
            left += width
        deepest = max(deepest, width)
        slots.append(Slot(figure, across, back + figure.radius))
    return Ranks(slots, max((slot.back + slot.figure.radius for slot in slots), default=0.0))
