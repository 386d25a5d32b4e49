"""Where a march would really go: round obstacles, as far as its allowance, until it must stop."""

from math import hypot

from msgspec import Struct

from gamenight.games.minifigz.model.attacking.sight import HAIR, holders, reaches, ruling_on
from gamenight.games.minifigz.model.field.geometry import (
    Point,
    crossed,
    cut,
    first_within,
    length_of,
)
from gamenight.games.minifigz.model.field.paths import Disc, find_path
from gamenight.games.minifigz.model.field.terrain import Ground, ground_of, inches_for
from gamenight.games.minifigz.model.figures.placing import on_field
from gamenight.games.minifigz.model.figures.roster import allowance_of, has_hands, riders_of
from gamenight.games.minifigz.model.kits.gadgets import GADGETS, HANDS, allowance, carrying
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.flights import inches_flown, landing_near
from gamenight.games.minifigz.model.previews import Stop
from gamenight.games.minifigz.state.battle import Battle, Dropped, Figure, March
from gamenight.games.minifigz.state.kit import MAX_ITEMS, Item

RUN_UP = 4.0
"""The inches that make a move a charge."""
LEEWAY = 0.05
"""Tape measures are not precise: how much a charge may fall short or bend."""
STEP_IN = 0.02
"""How far past a boundary a figure stops, so that rounding leaves no doubt of its side."""
LEAST_MOVE = 0.05
"""Anything shorter would be told as 0.0 inches."""
LEAST_FLIGHT = 1.0
"""A flier that would have to land sooner than this goes round on foot."""
STOOP = 0.5
"""How far from its base a figure can pick something up."""


class Walk(Struct, gc=False):
    """`path` is the part of `asked` that is walked. It leaves the reach of the `fled`."""

    mover: Figure
    asked: list[Point]
    path: list[Point]
    inches: float
    slow: list[tuple[float, float]]
    stop: Stop
    stopped_by: Figure | None
    fled: list[Figure]
    takes: Dropped | None
    rams: bool
    flies: bool = False

    @property
    def comes_to_nothing(self) -> bool:
        return self.inches < LEAST_MOVE and not (self.takes or self.fled)


def why_not_scrounge(figure: Figure, item: Item) -> str:
    kit = profile(figure.kit)
    if figure.riding is not None:
        return "Only a figure on foot can pick things up."
    if not has_hands(figure):
        return f"{figure.name} has no hands to hold a gadget."
    if GADGETS[item.gadget].kind == "worn":
        return "Armor and helmets cannot be picked up."
    if kit.hands_full >= HANDS or len(kit.kit.items) >= MAX_ITEMS:
        return f"{figure.name} has no free hand: drop something first."
    return ""


def inches_to(path: list[Point], mover: Figure, dropped: Dropped) -> float | None:
    return first_within(path, dropped.x, dropped.y, mover.radius + STOOP)


def plan_walk(battle: Battle, march: March, retreating: bool = False) -> Walk:
    """Where a march would go. One that is `retreating` has met its enemies, and stops for none."""
    mover = battle.figures[march.figure]
    ground = ground_of(battle.field)
    inches: float = allowance_of(battle, mover)
    rams = march.ram and mover.big
    if profile(mover.kit).flying:
        rams = False
        if flight := _plan_flight(battle, march, inches, retreating):
            return flight
    discs, enemies = _surroundings(battle, mover, inches, march.points if rams else None)

    asked = [(mover.x, mover.y)]
    arrives = True
    for x, y in march.points:
        goal = on_field(battle.field, *_beside(discs, x, y, mover.radius), mover.radius)
        if len(asked) > 1 and length_of(asked) > inches:
            asked.append(goal)  # It will not get this far, so any line will do.
        elif goal != asked[-1]:
            leg, arrives = find_path(ground, mover.radius, discs, asked[-1], goal)
            asked += leg
            if not arrives:
                break
    whole = length_of(asked)
    slow = ground.slow_stretches(cut(asked, inches)) if ground.slow else []
    limit = inches_for(inches, slow)

    takes = None
    taken_at = 0.0
    if march.take is not None:
        takes, taken_at, limit = _scrounging(battle, mover, march.take, asked, slow, limit)
    stop: Stop = "arrived" if arrives else "blocked"
    if limit < whole - HAIR:
        stop = "allowance"
    inches = min(limit, whole)
    path = cut(asked, inches) if inches < whole else asked

    stopped_by = None
    fled = []
    if (enemies or battle.rulings) and not retreating:
        if held := holders(battle, ground, mover, enemies):
            fled = [enemy for enemy in held if not _stays_near(ground, enemy, mover, path)]
        elif found := _forced_stop(battle, ground, mover, enemies, path):
            inches, stopped_by = found
            stop = "reach"
            path = cut(path, inches)
            if taken_at > inches:
                takes = None
    return Walk(
        mover=mover,
        asked=asked,
        path=path,
        inches=inches,
        slow=slow,
        stop=stop,
        stopped_by=stopped_by,
        fled=fled,
        takes=takes,
        rams=rams,
    )


def _plan_flight(battle: Battle, march: March, most: float, retreating: bool) -> Walk | None:
    """Nothing slows or stops a flight, but it must end where there is room."""
    mover = battle.figures[march.figure]
    ground = ground_of(battle.field)
    radius = mover.radius
    discs, enemies = _surroundings(battle, mover, most, None)
    asked = [(mover.x, mover.y)]
    for place, (x, y) in enumerate(march.points, 1):
        goal = on_field(battle.field, *_beside(discs, x, y, radius), radius)
        if place == len(march.points):
            goal = landing_near(ground, radius, discs, asked[-1], goal)
        if goal != asked[-1]:
            asked.append(goal)
    takes = None
    taken_at = 0.0
    if march.take is not None:
        takes, taken_at, most = _scrounging(battle, mover, march.take, asked, [], most)
    whole = length_of(asked)
    inches = inches_flown(ground, radius, discs, asked, most)
    stop: Stop = "allowance" if most < whole - HAIR else "arrived"
    if inches < min(most, whole):
        if inches < LEAST_FLIGHT:
            return None
        stop = "blocked"
    path = cut(asked, inches) if inches < whole else asked
    held = [] if retreating else holders(battle, ground, mover, enemies)
    return Walk(
        mover=mover,
        asked=asked,
        path=path,
        inches=inches,
        slow=[],
        stop=stop,
        stopped_by=None,
        fled=[enemy for enemy in held if not _stays_near(ground, enemy, mover, path)],
        takes=takes if taken_at <= inches else None,
        rams=False,
        flies=True,
    )


def _surroundings(
    battle: Battle, mover: Figure, inches: float, ramming_to: tuple[Point, ...] | None
) -> tuple[list[Disc], list[Figure]]:
    """The bases that could be in the way, and the enemies whose reach could be entered."""
    x, y = mover.x, mover.y
    radius = mover.radius
    side = mover.side
    discs = []
    enemies = []
    for other in battle.figures:
        if other.blocks and other is not mover:
            beyond = hypot(other.x - x, other.y - y) - other.radius - radius - inches
            if beyond > other.reach + HAIR:
                continue
            hostile = other.side != side
            if hostile and other.reach:
                enemies.append(other)
            if beyond <= HAIR and other.riding is None:
                # A Big Fig walks up to a little enemy that it is sent to, and rams those before.
                if ramming_to and hostile and not other.big:
                    to_x, to_y = ramming_to[-1]
                    if hypot(other.x - to_x, other.y - to_y) > other.radius:
                        continue
                discs.append((other.x, other.y, other.radius + radius))
    return discs, enemies


def _beside(discs: list[Disc], x: float, y: float, radius: float) -> Point:
    """Where to aim: a point next to a figure means that side of it, and one on it any side."""
    for their_x, their_y, apart in discs:
        distance = hypot(x - their_x, y - their_y)
        if 0.9 * (apart - radius) < distance < apart:
            stretch = (apart + STEP_IN) / distance
            return their_x + (x - their_x) * stretch, their_y + (y - their_y) * stretch
    return x, y


def _scrounging(
    battle: Battle,
    mover: Figure,
    take: int,
    asked: list[Point],
    slow: list[tuple[float, float]],
    limit: float,
) -> tuple[Dropped | None, float, float]:
    """The item, how far along it lies, and the new limit: what is picked up slows at once."""
    dropped = next((each for each in battle.dropped if each.id == take), None)
    if dropped is None or why_not_scrounge(mover, dropped.item):
        return None, 0.0, limit
    at = inches_to(asked, mover, dropped)
    if at is None or at > limit:
        return None, 0.0, limit
    laden = allowance(carrying(profile(mover.kit).kit, dropped.item))
    return dropped, at, max(at, inches_for(laden + (mover.boost.move if mover.boost else 0), slow))


def _stays_near(ground: Ground, enemy: Figure, mover: Figure, path: list[Point]) -> bool:
    return all(reaches(ground, enemy, x, y, mover.radius) for x, y in path[1:])


def _forced_stop(
    battle: Battle, ground: Ground, mover: Figure, enemies: list[Figure], path: list[Point]
) -> tuple[float, Figure] | None:
    """How far along a path the mover first comes into an enemy's reach, and whose."""
    found = None
    for enemy in enemies:
        if mover.big and not enemy.big:
            continue
        if battle.rulings and ruling_on(battle, enemy, mover).reach is False:
            continue
        at = first_within(
            path, enemy.x, enemy.y, enemy.reach + enemy.radius + mover.radius - STEP_IN
        )
        if at is not None and ground.solid:
            at = _past_walls(ground, mover, enemy, path, at)
        if at is not None and (found is None or at < found[0]):
            found = (at, enemy)
    return found


def _past_walls(
    ground: Ground, mover: Figure, enemy: Figure, path: list[Point], at: float
) -> float | None:
    """How far along a path an enemy first reaches it. Behind a wall it stops nobody."""
    whole = length_of(path)
    while at <= whole:
        if reaches(ground, enemy, *cut(path, at)[-1], mover.radius):
            return at
        at += 0.1
    return None


def in_the_path(battle: Battle, walk: Walk) -> list[tuple[float, Figure]]:
    """The little enemies that a Big Fig rams, by how far along they stand."""
    if not walk.rams:
        return []
    mover = walk.mover
    found = []
    for other in battle.figures:
        if other.blocks and other.side != mover.side and not other.big and other.riding is None:
            at = first_within(walk.path, other.x, other.y, other.radius + mover.radius - HAIR)
            if at is not None:
                found.append((at, other))
    return sorted(found, key=lambda each: each[0])


def charged_by(battle: Battle, mover: Figure, path: list[Point]) -> tuple[int, ...]:
    """The enemies that a first-phase move charges: it is long, straight, and ends in reach."""
    from_x, from_y = path[0]
    x, y = path[-1]
    straight = hypot(x - from_x, y - from_y)
    if straight < RUN_UP - LEEWAY or (len(path) > 2 and length_of(path) > straight + LEEWAY):
        return ()
    reach = mover.reach
    for rider in riders_of(battle, mover):
        reach = max(reach, rider.reach)
    if not reach:
        return ()
    solid = ground_of(battle.field).solid
    side = mover.side
    margin = mover.radius + HAIR
    return tuple(
        [
            enemy.id
            for enemy in battle.figures
            if enemy.side != side
            and enemy.blocks
            and hypot(enemy.x - x, enemy.y - y) - enemy.radius - margin <= max(reach, enemy.reach)
            and not crossed(solid, x, y, enemy.x - x, enemy.y - y)
        ]
    )
