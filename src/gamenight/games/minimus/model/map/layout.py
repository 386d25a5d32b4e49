"""Where people stand on the map.

People take free seats on rings around a centre that is always kept clear. A newcomer moves nobody
whom the players can see, and a known person's seat is chosen from what the players know alone, so
neither a gap nor a shuffle can betray someone hidden. It is the hidden who make way.
"""

from bisect import insort
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from math import cos, hypot, inf, sin, tau

from gamenight.games.minimus.model.map import untangling
from gamenight.games.minimus.model.map.untangling import Pair, Point
from gamenight.games.minimus.state.map import Map, MapSpot, Person

ROOM = (162, 108)
"""The width and height of a medallion with its name."""
SCREEN = (760, 465)
"""Half of the area that is filled before the map grows: 48 seats, in the shape of a TV."""
SHORTLIST = 8
"""Only the cheapest seats are tested for crossing lines, which is the slow part."""
TANGLE = 90
CROWD = 48
"""Past this many lines or people a map is a tangle whatever is done, so only length counts."""


def ring_radii(ring: int) -> tuple[int, int]:
    """Half the width and half the height of a ring, counted from 1 at the centre."""
    return 20 + 212 * ring, 12 + 130 * ring


def _seats_on(ring: int) -> Iterator[Point]:
    across, down = ring_radii(ring)
    seats = 6 * ring
    for step in range(seats):
        angle = tau * step / seats
        yield round(across * cos(angle)), round(down * sin(angle))


RINGS: dict[Point, int] = {seat: ring for ring in range(1, 9) for seat in _seats_on(ring)}
"""Every seat, and the ring that it is on."""


def point(spot: MapSpot) -> Point:
    return (spot.x, spot.y)


def overlap(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) < ROOM[0] and abs(one[1] - other[1]) < ROOM[1]


def gm_spot(board: Map, person: Person) -> MapSpot:
    """Where the GM sees this person."""
    masked = person.id == board.antagonist and not board.unmasked
    return board.centre if masked else person.spot


def place(board: Map, person: Person) -> None:
    """Seat someone who has just come onto the map, or has just been revealed."""
    if person.hidden:
        _seat_hidden(board, [person])
        return
    known = [each for each in board.people if not each.hidden and each is not person]
    points = {each.id: point(each.spot) for each in known}
    pairs = _pairs(board, {*points, person.id}, with_secrets=False)
    rivals = [points[each.id] for each in known if each.origin == "character"]
    person.spot = MapSpot(*_best_seat(person, points, list(points.values()), pairs, rivals))
    make_way(board)


def _seat_hidden(board: Map, people: Sequence[Person]) -> None:
    moving = {each.id for each in people}
    others = [each for each in board.people if each.id not in moving]
    points = {each.id: point(gm_spot(board, each)) for each in others}
    taken = list({*points.values(), *(point(each.spot) for each in others if not each.hidden)})
    pairs = _pairs(board, {*points, *moving}, with_secrets=True)
    rivals = [points[each.id] for each in others if each.origin == "character"]
    for person in people:
        seat = points[person.id] = _best_seat(person, points, taken, pairs, rivals)
        person.spot = MapSpot(*seat)
        taken.append(seat)


def _clear_centre(board: Map) -> list[Point]:
    """Find a masked antagonist a free place. Returns all that the other hidden must avoid."""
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
    return taken


def make_way(board: Map) -> None:
    """Reseat the hidden people whom somebody now stands on."""
    taken = _clear_centre(board)
    hidden = (each for each in board.people if each.hidden and each.id != board.antagonist)
    if displaced := [e for e in hidden if any(overlap(point(e.spot), spot) for spot in taken)]:
        _seat_hidden(board, displaced)


def set_antagonist(board: Map, antagonist: str) -> None:
    """Give the centre of the GM's map to a new antagonist, or to nobody."""
    former = [each for each in board.people if each.id == board.antagonist and each.hidden]
    board.antagonist = antagonist
    board.unmasked = False
    board.centre = MapSpot()
    for person in former:
        place(board, person)
    make_way(board)


def take_centre(board: Map, person: Person) -> None:
    """Moves an unmasked antagonist to the middle, unless the table has put someone there."""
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
        points[person.id] = _best_seat(person, points, list(points.values()), pairs, rivals)
        if person.origin == "character":
            rivals.append(points[person.id])
    _untangle(known, points, pairs, taken=list(points.values()))
    board.centre = MapSpot()
    for person in board.people:
        person.spot = MapSpot(*points.get(person.id, (0, 0)))
    taken = _clear_centre(board)
    hidden = [each for each in board.people if each.hidden and each.id != board.antagonist]
    _seat_hidden(board, hidden)
    points = {each.id: point(gm_spot(board, each)) for each in board.people}
    pairs = _pairs(board, set(points), with_secrets=True)
    _untangle(hidden, points, pairs, taken=[*taken, *points.values()])
    for person in hidden:
        person.spot = MapSpot(*points[person.id])


def _untangle(
    people: Sequence[Person], points: dict[str, Point], pairs: Sequence[Pair], taken: list[Point]
) -> None:
    """Moves `people` to where their lines are short and cross little. Others keep their seats."""
    if len(people) > CROWD or len(pairs) > TANGLE:
        return
    blocked = {seat for spot in taken for seat in _seats_under(spot)}
    free = [seat for seat in _seat_costs("gm") if seat not in blocked and RINGS[seat] <= 3]
    costs = {each.id: _seat_costs(each.origin) for each in people}
    untangling.untangle(points, costs, free, pairs)


def _pairs(board: Map, among: set[str], with_secrets: bool) -> list[Pair]:
    return sorted(
        {
            (min(link.source, link.target), max(link.source, link.target))
            for link in board.links
            if link.source in among and link.target in among and (with_secrets or not link.secret)
        }
    )


@cache
def _seat_costs(origin: str) -> dict[Point, float]:
    """What each seat costs someone of this origin, cheapest first.

    Characters take ring two and their people the outside; ring one is the GM's.
    """

    def cost(seat: Point, ring: int) -> float:
        reach = max(abs(seat[0]) / SCREEN[0], abs(seat[1]) / SCREEN[1])
        growth = 2500 * max(0.0, reach - 0.88)
        if reach > 1:
            growth += 20_000
        if origin == "character":
            return growth + 900 * abs(ring - 2)
        if origin == "gm":
            return growth if ring == 1 else growth + 220
        return growth + {1: 700, 2: 60}.get(ring, 0)

    costs = sorted((round(cost(seat, ring), 3), seat) for seat, ring in RINGS.items())
    return {seat: each for each, seat in costs}


@lru_cache(maxsize=1024)
def _seats_under(spot: Point) -> tuple[Point, ...]:
    (x, y) = spot
    (width, height) = ROOM
    return tuple(s for s in RINGS if -width < s[0] - x < width and -height < s[1] - y < height)


def _best_seat(
    person: Person,
    points: dict[str, Point],
    taken: Sequence[Point],
    pairs: Sequence[Pair],
    rivals: Sequence[Point],
) -> Point:
    """The cheapest free seat: near this person's friends, and for a character far from `rivals`."""
    linked = untangling.neighbours(person.id, pairs)
    friends = [points[each] for each in linked if each in points][:6]
    blocked = {seat for spot in taken for seat in _seats_under(spot)}
    crowded = len(taken) > CROWD
    free = (each for each in _seat_costs(person.origin).items() if each[0] not in blocked)
    shortlist: list[tuple[float, int, int]] = []
    for seat, cost in islice(free, 2 * SHORTLIST if crowded else None):
        if len(shortlist) == SHORTLIST and cost > shortlist[-1][0]:
            break
        cost += sum(untangling.length_cost(seat, each) for each in friends)
        if person.origin == "character":
            # Characters start on the diagonals, which have the most room behind them.
            on_an_axis = seat[0] == 0 or seat[1] == 0
            cost += (120 if on_an_axis else 0) + abs(seat[1]) / 8
            cost += sum(2e5 / (1 + hypot(seat[0] - x, 1.6 * (seat[1] - y))) for x, y in rivals[:8])
        insort(shortlist, (round(cost, 3), seat[1], seat[0]))
        del shortlist[SHORTLIST:]
    if not shortlist:
        return max(RINGS)
    _, best_y, best_x = shortlist[0]
    best = (best_x, best_y)
    least = inf
    if crowded or len(pairs) > TANGLE:
        return best
    lines = [(points[one], points[other]) for one, other in pairs if {one, other} <= points.keys()]
    # Each test is slower than the last, so a seat that is already too dear skips the rest.
    for cost, y, x in shortlist:
        if cost < least:
            in_the_way = sum(untangling.obstructions((x, y), each, taken) for each in friends)
            cost += untangling.OBSTRUCTION * in_the_way
        if cost < least:
            cost += untangling.CROSSING * untangling.crossings((x, y), friends, lines)
        if cost < least:
            best = (x, y)
            least = cost
    return best
