"""What makes a map hard to read, and the search for seats that make it easier."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import cycle, islice

Point = tuple[int, int]
Segment = tuple[Point, Point]
Pair = tuple[str, str]

CROSSING = 400
OBSTRUCTION = 350
SHORTENING_TRIALS = 4000
"""The moves that shortening may try. Tidying runs inside a command, while other tables wait."""
UNCROSSING_TESTS = 150_000
"""How many lines and people the moves of the last step may be tested against."""
MAX_LENGTHENING = 700
"""A move that adds more than this to its lines is not tested for what it uncrosses."""


def neighbours(person: str, pairs: Iterable[Pair]) -> list[str]:
    return [one if other == person else other for one, other in pairs if person in (one, other)]


def length_cost(a: Point, b: Point) -> float:
    """One long line is dearer than two short ones, but a stub under a name cannot be read."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    length = (across**2 + 2 * down**2) / 400
    is_stub = across < 125 and down < 150
    return length + 110 if is_stub else length


def obstructions(a: Point, b: Point, people: Iterable[Point]) -> int:
    """How many people a straight line from `a` to `b` would run into."""
    across, down = b[0] - a[0], b[1] - a[1]
    square = across**2 + down**2
    return sum(
        0 < (x - a[0]) * across + (y - a[1]) * down < square
        and ((x - a[0]) * down - (y - a[1]) * across) ** 2 < 55**2 * square
        for x, y in people
    )


def crossings(seat: Point, friends: Iterable[Point], lines: Sequence[Segment]) -> int:
    """How often the lines from a seat to its friends would cross other lines.

    Two lines cross when the ends of each lie on opposite sides of the other.
    """
    (x, y) = seat
    count = 0
    for far_x, far_y in friends:
        across, down = far_x - x, far_y - y
        for (ax, ay), (bx, by) in lines:
            if (across * (ay - y) - down * (ax - x)) * (across * (by - y) - down * (bx - x)) < 0:
                near = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
                far = (bx - ax) * (far_y - ay) - (by - ay) * (far_x - ax)
                if near * far < 0:
                    count += 1
    return count


def untangle(
    points: dict[str, Point],
    seat_costs: Mapping[str, Mapping[Point, float]],
    free: Sequence[Point],
    pairs: Sequence[Pair],
) -> None:
    """Moves those who have `seat_costs` among their own seats and the `free` ones.

    Lines are made short first, which is quick to measure, and then uncrossed.
    """
    seating = _Seating(points, seat_costs, pairs)
    seats = [*(points[each] for each in seat_costs), *free]
    # Neighbours in this list differ in both person and seat, so a part of it is a fair sample.
    moves = [
        (person, seats[(turn + index) % len(seats)])
        for turn in range(len(seats))
        for index, person in enumerate(seat_costs)
    ]
    endless = cycle(moves)
    for person, seat in islice(endless, min(SHORTENING_TRIALS, 3 * len(moves))):
        if seating.lengthening(person, seat) < -1:
            seating.move(person, seat)
    for person, seat in islice(endless, 3 * len(moves)):
        if seating.tests > UNCROSSING_TESTS:
            return
        seating.move_if_clearer(person, seat)


class _Seating:
    """Who sits where. Moving onto a taken seat swaps the two."""

    def __init__(
        self,
        points: dict[str, Point],
        seat_costs: Mapping[str, Mapping[Point, float]],
        pairs: Sequence[Pair],
    ) -> None:
        self.points = points
        self.seat_costs = seat_costs
        self.pairs = pairs
        self.sitting = {points[each]: each for each in seat_costs}
        self.friends = {each: neighbours(each, pairs) for each in seat_costs}
        self.length = cache(length_cost)
        self.tangles: dict[str, float] = {}
        self.tests = 0

    def move(self, person: str, seat: Point) -> None:
        here = self.points[person]
        partner = self.sitting.get(seat)
        del self.sitting[here]
        if partner:
            self.points[partner] = here
            self.sitting[here] = partner
        self.points[person] = seat
        self.sitting[seat] = person

    def lengthening(self, person: str, seat: Point) -> float:
        """What a move would add to the cost of seats and of the lines' length."""
        partner = self.sitting.get(seat)
        added = self._added(person, seat, partner)
        return added + self._added(partner, self.points[person], person) if partner else added

    def move_if_clearer(self, person: str, seat: Point) -> None:
        here = self.points[person]
        added = self.lengthening(person, seat)
        if seat == here or added > MAX_LENGTHENING:
            return
        movers = [person, self.sitting[seat]] if seat in self.sitting else [person]
        for each in movers:
            if each not in self.tangles:
                self.tangles[each] = self._tangle(each)
        before = sum(self.tangles[each] for each in movers)
        if added >= before:
            return
        self.move(person, seat)
        if added + sum(map(self._tangle, movers)) < before - 1:
            self.tangles.clear()
        else:
            self.move(person, here)

    def _added(self, person: str, seat: Point, partner: str | None) -> float:
        points, length = self.points, self.length
        here = points[person]
        added = self.seat_costs[person][seat] - self.seat_costs[person][here]
        for each in self.friends[person]:
            if each != partner:
                added += length(seat, points[each]) - length(here, points[each])
        return added

    def _tangle(self, person: str) -> float:
        """The cost of what this person's lines cross, and of the lines that they stand in."""
        points = self.points
        seat = points[person]
        friends = [points[each] for each in self.friends[person]]
        lines = [(points[a], points[b]) for a, b in self.pairs if person not in (a, b)]
        self.tests += (len(friends) + 3) * len(lines) + len(friends) * len(points)
        blocked = sum(obstructions(seat, each, points.values()) for each in friends)
        blocked += sum(obstructions(a, b, [seat]) for a, b in lines)
        return CROSSING * crossings(seat, friends, lines) + OBSTRUCTION * blocked
