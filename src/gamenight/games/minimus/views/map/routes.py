"""Finds each bond a way round the people between its ends.

The screen does the same in `board/routes.ts`, so that lines can follow a drag. Change both.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from gamenight.games.minimus.views.map.measures import OUTER_RING, ROUTING, Patch
from gamenight.games.minimus.views.map.view import MapView, PersonView

Place = tuple[float, float]


def routes(view: MapView) -> list[list[Place]]:
    """For each bond, points along its middle from `a` to `b`."""
    people = {each.id: each for each in view.people}
    passed = Counter[str]()
    is_tangle = len(view.bonds) > ROUTING.tangle
    depth, tries = (ROUTING.depth_for_faces, 1) if is_tangle else (ROUTING.depth, ROUTING.tries)
    found = []
    for bond in view.bonds:
        a, b = _centre(people[bond.a]), _centre(people[bond.b])
        width = max(abs(each.lane) for each in bond.links) + ROUTING.half_line
        # There is no way round someone who stands on an end.
        others = [
            each
            for each in view.people
            if min(dist(_centre(each), a), dist(_centre(each), b)) > _reach(each, width)
        ]
        router = _Router(others, width, passed)
        pegs = router.pulled_tight(a, router.detour(a, b, depth, tries), b)
        passed.update(each.person for each in pegs)
        found.append(router.rounded([a, *(each.place for each in pegs), b]))
    return found


@dataclass(frozen=True)
class _Peg:
    """A place beside a person, through which a line goes round them."""

    place: Place
    person: str


@dataclass(frozen=True)
class _Router:
    """`width` is half of the bond's. `passed` counts the lines that already go round each."""

    people: list[PersonView]
    width: float
    passed: Counter[str]

    def detour(self, a: Place, b: Place, depth: int, tries: int = 1) -> list[_Peg]:
        """Goes round whoever is most in the way, and then does the same for each half."""
        tolls = [self._toll(a, b, each) for each in self.people]
        worth_it = ROUTING.under_name if depth > ROUTING.depth_for_faces else ROUTING.under_person
        if not depth or max(tolls, default=0) < worth_it:
            return []
        pegs = self._pegs(a, b, self.people[tolls.index(max(tolls))])
        best: list[_Peg] = []
        for peg in sorted(pegs, key=lambda each: self._cost(a, [each], b))[:tries]:
            before, after = (
                self.detour(a, peg.place, depth - 1),
                self.detour(peg.place, b, depth - 1),
            )
            best = min(best, [*before, peg, *after], key=lambda way: self._cost(a, way, b))
            if self._tolls([a, *(each.place for each in best), b]) < ROUTING.under_person:
                break
        return best

    def pulled_tight(self, a: Place, pegs: list[_Peg], b: Place) -> list[_Peg]:
        """Drops the pegs that later ones made needless."""
        kept = pegs
        for peg in pegs:
            without = [each for each in kept if each is not peg]
            if self._cost(a, without, b) <= self._cost(a, kept, b):
                kept = without
        return kept

    def rounded(self, corners: list[Place]) -> list[Place]:
        """The fullest curve through the corners that touches nobody whom they avoid."""
        if len(corners) == 2:
            return corners
        toll = self._tolls(corners)
        curves = (_curve(corners, fullness) for fullness in ROUTING.fullness)
        return next((each for each in curves if self._tolls(each) <= toll), corners)

    def _pegs(self, a: Place, b: Place, person: PersonView) -> Iterator[_Peg]:
        # Each line passes further out than the last, so that two do not merge.
        gap = ROUTING.gap + ROUTING.spread * (self.passed[person.id] % ROUTING.spreads)
        across, down = _direction(a, b)
        near = _reach(person, self.width) + gap
        tight = _reach(person, self.width) + ROUTING.squeeze
        sides = (near, -near, 2 * near, -2 * near, tight, -tight)
        places = [(person.x - down * side, person.y + across * side) for side in sides]
        for patch in person.keep_clear:
            left, top, right, bottom = _box(person, patch, self.width + gap - ROUTING.graze)
            places += [(left, top), (right, top), (left, bottom), (right, bottom)]
        for place in places:
            is_free = all(self._toll(place, place, e) < ROUTING.under_person for e in self.people)
            if is_free and 0 < _share(a, b, place) < 1:
                yield _Peg(place, person.id)

    def _cost(self, a: Place, pegs: list[_Peg], b: Place) -> int:
        points = [a, *(each.place for each in pegs), b]
        length = sum(dist(*leg) for leg in pairwise(points))
        headings = [_direction(*leg) for leg in pairwise(points)]
        turning = sum(
            1 - one[0] * other[0] - one[1] * other[1] for one, other in pairwise(headings)
        )
        return int(length + ROUTING.right_angle * turning + 0.5) + self._tolls(points)

    def _tolls(self, points: Sequence[Place]) -> int:
        legs = list(pairwise(points))
        return sum(max(self._toll(a, b, each) for a, b in legs) for each in self.people)

    def _toll(self, a: Place, b: Place, person: PersonView) -> int:
        """How long a detour is worth making, to keep a straight line off this person."""
        far = ROUTING.out_of_reach
        x, y = centre = person.x, person.y
        if (a[0] < x - far and b[0] < x - far) or (a[0] > x + far and b[0] > x + far):
            return 0
        if (a[1] < y - far and b[1] < y - far) or (a[1] > y + far and b[1] > y + far):
            return 0
        nearest = between(a, b, min(1, max(0, _share(a, b, centre))))
        clearance = dist(nearest, centre) - _reach(person, self.width)
        if clearance > far:
            return 0
        if clearance < 0:
            # The deeper, the dearer: a way that only just fails can still be mended.
            return ROUTING.under_person + ROUTING.under_name * int(-clearance / ROUTING.squeeze)
        if clearance < ROUTING.graze:
            return ROUTING.under_name
        crosses = any(_crosses(a, b, _box(person, each, self.width)) for each in person.keep_clear)
        return ROUTING.under_name if crosses else 0


def between(a: Place, b: Place, share: float) -> Place:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def beside(route: list[Place], lane: int) -> list[Place]:
    """The line that runs `lane` to the right of a route."""
    line = []
    for index, (x, y) in enumerate(route):
        across, down = _direction(route[max(0, index - 1)], route[min(len(route) - 1, index + 1)])
        line.append((x - down * lane, y + across * lane))
    return line


def _centre(person: PersonView) -> Place:
    return person.x, person.y


def _reach(person: PersonView, width: float) -> float:
    return person.radius + OUTER_RING + width


def _direction(a: Place, b: Place) -> Place:
    length = dist(a, b) or 1
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def _share(a: Place, b: Place, place: Place) -> float:
    """How far along the line a place lies, from 0 at `a` to 1 at `b`."""
    across, down = b[0] - a[0], b[1] - a[1]
    return ((place[0] - a[0]) * across + (place[1] - a[1]) * down) / (across**2 + down**2 or 1)


def _box(person: PersonView, patch: Patch, margin: float) -> tuple[float, float, float, float]:
    half = patch.half_width + margin
    top, bottom = person.y + patch.top - margin, person.y + patch.bottom + margin
    return person.x - half, top, person.x + half, bottom


def _crosses(a: Place, b: Place, box: tuple[float, float, float, float]) -> bool:
    """A line crosses a box if their bounds overlap, and the box has corners on both its sides."""
    (ax, ay), (bx, by) = a, b
    left, top, right, bottom = box
    if max(ax, bx) < left or min(ax, bx) > right or max(ay, by) < top or min(ay, by) > bottom:
        return False
    sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x in box[::2] for y in box[1::2]]
    return min(sides) < 0 < max(sides)


def _curve(corners: list[Place], fullness: float) -> list[Place]:
    """Points along Bézier curves that join smoothly at the corners."""
    inner = [_direction(*ends) for ends in zip(corners, corners[2:], strict=False)]
    headings = [(0.0, 0.0), *inner, (0.0, 0.0)]
    points = [corners[0]]
    for (a, b), (leaving, arriving) in zip(pairwise(corners), pairwise(headings), strict=True):
        pull = fullness * dist(a, b)
        first = a[0] + leaving[0] * pull, a[1] + leaving[1] * pull
        second = b[0] - arriving[0] * pull, b[1] - arriving[1] * pull
        for step in range(1, ROUTING.steps + 1):
            share = step / ROUTING.steps
            middle = between(first, second, share)
            early = between(between(a, first, share), middle, share)
            late = between(middle, between(second, b, share), share)
            points.append(between(early, late, share))
    return points
