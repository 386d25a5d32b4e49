"""Where people stand on the map.

People take free seats on rings around a centre that is always kept clear. A newcomer moves nobody
whom the players can see, and a known person's seat is chosen from what the players know alone, so
neither a gap nor a shuffle can betray someone hidden. It is the hidden who make way.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, hypot, sin, tau

from gamenight.games.minimus.desk.state import Map, MapSpot, Person

Point = tuple[int, int]
Segment = tuple[Point, Point]

ROOM = (162, 108)
"""The width and height of a medallion with its name."""
SCREEN = (760, 465)
"""Half of the area that is filled before the map grows: 48 seats, in the shape of a TV."""
SHORTLIST = 8
"""Only the cheapest seats are tested for crossing lines, which is the slow part."""
TANGLE = 120
"""Past this many lines a map is a tangle whatever is done, so less time is spent on it."""

RINGS: dict[Point, int] = {
    (
        round((20 + 212 * ring) * cos(tau * step / (6 * ring))),
        round((12 + 130 * ring) * sin(tau * step / (6 * ring))),
    ): ring
    for ring in range(1, 9)
    for step in range(6 * ring)
}


def point(spot: MapSpot) -> Point:
    return (spot.x, spot.y)


def overlap(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) < ROOM[0] and abs(one[1] - other[1]) < ROOM[1]


def gm_spot(board: Map, person: Person) -> MapSpot:
    masked = person.id == board.antagonist and not board.unmasked
    return board.centre if masked else person.spot


def place(board: Map, person: Person) -> None:
    """Seat someone who has just come onto the map, or has just been revealed."""
    others = [each for each in board.people if each is not person]
    if person.hidden:
        points = {each.id: point(gm_spot(board, each)) for each in others}
        taken = [*points.values(), *(point(each.spot) for each in others if not each.hidden)]
    else:
        points = {each.id: point(each.spot) for each in others if not each.hidden}
        taken = list(points.values())
    pairs = _pairs(board, {*points, person.id}, person.hidden)
    rivals = [points[each.id] for each in others if each.origin == "character"]
    person.spot = MapSpot(*_best_seat(person, points, taken, pairs, rivals))
    if not person.hidden:
        make_way(board)


def make_way(board: Map) -> None:
    """Reseat the hidden people whom somebody now stands on."""
    known = [each for each in board.people if not each.hidden]
    taken = [point(each.spot) for each in known]
    if board.antagonist and not board.unmasked:
        others = [point(each.spot) for each in known if each.id != board.antagonist]
        free = (
            seat
            for seat in (point(board.centre), (0, 0), *RINGS)
            if not any(overlap(seat, each) for each in others)
        )
        board.centre = MapSpot(*next(free, (0, 0)))
        taken.append(point(board.centre))
    for person in board.people:
        exposed = person.hidden and person.id != board.antagonist
        if exposed and any(overlap(point(person.spot), each) for each in taken):
            place(board, person)


def crown(board: Map, antagonist: str) -> None:
    """Give the centre of the GM's map to a new antagonist, or to nobody."""
    former = [each for each in board.people if each.id == board.antagonist and each.hidden]
    board.antagonist, board.unmasked, board.centre = antagonist, False, MapSpot()
    for person in former:
        place(board, person)
    make_way(board)


def take_centre(board: Map, person: Person) -> None:
    """An unmasked antagonist moves to the middle, unless the table has put someone there."""
    known = [each for each in board.people if not each.hidden and each is not person]
    if not any(overlap(point(each.spot), (0, 0)) for each in known):
        person.spot = MapSpot()
    make_way(board)


def tidy(board: Map) -> None:
    """Seat everyone afresh: the known first, then the hidden around them."""
    central = board.antagonist if board.unmasked else ""
    known = [each for each in board.people if not each.hidden and each.id != central]
    points: dict[str, Point] = {central: (0, 0)} if central else {}
    pairs = _pairs(board, {*points, *(each.id for each in known)}, with_secrets=False)
    rivals: list[Point] = []
    for person in sorted(known, key=lambda each: each.origin != "character"):
        seated = [pair for pair in pairs if all(e in points or e == person.id for e in pair)]
        points[person.id] = _best_seat(person, points, list(points.values()), seated, rivals)
        if person.origin == "character":
            rivals.append(points[person.id])
    _shorten_lines(known, points, pairs)
    board.centre = MapSpot()
    for person in board.people:
        person.spot = MapSpot(*points.get(person.id, (0, 0)))
    make_way(board)
    for person in board.people:
        if person.hidden and person.id != board.antagonist:
            place(board, person)


def _pairs(board: Map, among: set[str], with_secrets: bool) -> list[tuple[str, str]]:
    return sorted(
        {
            (min(link.source, link.target), max(link.source, link.target))
            for link in board.links
            if link.source in among and link.target in among and (with_secrets or not link.secret)
        }
    )


def _neighbours(person: str, pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [one if other == person else other for one, other in pairs if person in (one, other)]


def _seat_cost(person: Person, seat: Point) -> float:
    """Characters take the second ring and their people the outside; the first is the GM's."""
    ring = RINGS[seat]
    reach = max(abs(seat[0]) / SCREEN[0], abs(seat[1]) / SCREEN[1])
    growth = 2500 * max(0.0, reach - 0.88) + 20_000 * (reach > 1)
    if person.origin == "character":
        return growth + 900 * abs(ring - 2)
    if person.origin == "gm":
        return growth + 220 * (ring > 1)
    return growth + 700 * (ring == 1) + 60 * (ring == 2)


def _pull(seat: Point, friends: Iterable[Point]) -> float:
    """One long line is dearer than two short ones, but a stub under a name cannot be read."""
    total = 0.0
    for x, y in friends:
        across, down = abs(seat[0] - x), abs(seat[1] - y)
        total += (across**2 + 2 * down**2) / 400 + 110 * (across < 125 and down < 150)
    return total


def _best_seat(
    person: Person,
    points: dict[str, Point],
    taken: Sequence[Point],
    pairs: Sequence[tuple[str, str]],
    rivals: Sequence[Point],
) -> Point:
    friends = [points[each] for each in _neighbours(person.id, pairs)[:6]]
    lines = [(points[one], points[other]) for one, other in pairs if person.id not in (one, other)]

    @cache
    def cost(seat: Point) -> float:
        total = _seat_cost(person, seat) + _pull(seat, friends)
        if person.origin == "character":
            # Characters start on the diagonals, which have the most room behind them.
            total += 120 * (seat[0] == 0 or seat[1] == 0) + abs(seat[1]) / 8
            total += sum(2e5 / (1 + hypot(seat[0] - x, 1.6 * (seat[1] - y))) for x, y in rivals)
        return round(total, 3)

    shortlist: list[Point] = []
    for seat in sorted(RINGS, key=lambda seat: (cost(seat), seat[1], seat[0])):
        if not any(overlap(seat, each) for each in taken):
            shortlist.append(seat)
            if len(shortlist) == SHORTLIST:
                break
    return min(
        shortlist or [max(RINGS)],
        key=lambda seat: (
            cost(seat)
            + 90 * _crossings(seat, friends, lines[:TANGLE])
            + sum(_in_the_way(seat, each, taken) for each in friends)
        ),
    )


def _in_the_way(a: Point, b: Point, people: Iterable[Point]) -> int:
    """The cost of the people whom a straight line from `a` to `b` would run into."""
    across, down = b[0] - a[0], b[1] - a[1]
    square = across**2 + down**2
    return 260 * sum(
        0 < (x - a[0]) * across + (y - a[1]) * down < square
        and ((x - a[0]) * down - (y - a[1]) * across) ** 2 < 55**2 * square
        for x, y in people
    )


def _crossings(seat: Point, friends: Iterable[Point], lines: Sequence[Segment]) -> int:
    def side(a: Point, b: Point, c: Point) -> int:
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return sum(
        side(seat, friend, a) * side(seat, friend, b) < 0
        and side(a, b, seat) * side(a, b, friend) < 0
        for friend in friends
        for a, b in lines
    )


def _shorten_lines(
    people: Sequence[Person], points: dict[str, Point], pairs: Sequence[tuple[str, str]]
) -> None:
    """Swap two people's seats for as long as that makes their lines shorter.

    Characters swap only with each other, so that they stay spread round the ring.
    """
    friends = {each.id: _neighbours(each.id, pairs) for each in people}
    seats = list(points.values())

    # Swaps leave the same seats taken, so a line between two of them always costs the same.
    @cache
    def line(a: Point, b: Point) -> float:
        length = _pull(a, [b])
        return length + (_in_the_way(a, b, seats) if length < 800 else 260)

    def cost(person: Person, seat: Point, partner: Person) -> float:
        ends = (points[each] for each in friends[person.id] if each != partner.id)
        return _seat_cost(person, seat) + sum(line(seat, each) for each in ends)

    for _ in range(4 if len(pairs) <= TANGLE else 0):
        swapped = False
        for index, one in enumerate(people):
            for other in people[index + 1 :]:
                if (one.origin == "character") != (other.origin == "character"):
                    continue
                here, there = points[one.id], points[other.id]
                before = cost(one, here, other) + cost(other, there, one)
                if cost(one, there, other) + cost(other, here, one) < before - 1:
                    points[one.id], points[other.id] = there, here
                    swapped = True
        if not swapped:
            return
