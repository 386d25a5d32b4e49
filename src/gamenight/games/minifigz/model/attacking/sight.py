"""Reach, range, sight, cover and height, as measured on the field or ruled by the table."""

from math import hypot

from gamenight.games.minifigz.model.attacking.swings import APART, IN_REACH, LONG_REACH, Situation
from gamenight.games.minifigz.model.attacking.switches import settled, settled_between
from gamenight.games.minifigz.model.field.geometry import crossed, tidy
from gamenight.games.minifigz.model.field.terrain import Ground, ground_of
from gamenight.games.minifigz.model.figures.roster import allowance_of
from gamenight.games.minifigz.model.kits.gadgets import allowance, is_big
from gamenight.games.minifigz.model.kits.profile import OUT_OF_RANGE, profile
from gamenight.games.minifigz.model.previews import Sighting
from gamenight.games.minifigz.state.battle import Battle, Figure, Ruling, Toggles
from gamenight.games.minifigz.state.kit import Kit

HAIR = 1e-6
"""Too little to measure: it absorbs rounding."""

# How well a target can be seen.
CLEAR = 0
COVERED = 1
HIDDEN = 2

# How much is worth measuring.
BEST_ATTACK = 0
EVERY_ATTACK = 1
EVERYTHING = 2

NO_RULING = Ruling(0, 0)
NO_ATTACK = Situation()


def gap_between(one: Figure, other: Figure) -> float:
    return hypot(one.x - other.x, one.y - other.y) - one.radius - other.radius


def ruling_on(battle: Battle, figure: Figure, target: Figure) -> Ruling:
    for ruling in battle.rulings:
        if ruling.figure == figure.id and ruling.target == target.id:
            return ruling
    return NO_RULING


def reaches(ground: Ground, figure: Figure, x: float, y: float, radius: float) -> bool:
    """Whether a figure's melee reach touches a base standing at (x, y). No reach passes a wall."""
    dx, dy = x - figure.x, y - figure.y
    return hypot(dx, dy) <= figure.reach + figure.radius + radius + HAIR and not crossed(
        ground.solid, figure.x, figure.y, dx, dy
    )


def holders(battle: Battle, ground: Ground, figure: Figure, among: list[Figure]) -> list[Figure]:
    """The enemies that have a figure within their reach, by the tape or by a ruling."""
    x, y = figure.x, figure.y
    radius = figure.radius
    side = figure.side
    found = [
        enemy
        for enemy in among
        if enemy.side != side
        and enemy.blocks
        and enemy.reach
        and hypot(enemy.x - x, enemy.y - y) <= enemy.reach + enemy.radius + radius + HAIR
        and not crossed(ground.solid, x, y, enemy.x - x, enemy.y - y)
    ]
    for ruling in battle.rulings:
        enemy = battle.figures[ruling.figure]
        target = battle.figures[ruling.target]
        if ruling.reach is not None and figure.id in (target.id, target.riding):
            found = [each for each in found if each is not enemy]
            if ruling.reach and enemy.blocks and enemy.reach:
                found.append(enemy)
    return found


def past_terrain(ground: Ground, x: float, y: float, dx: float, dy: float, radius: float) -> int:
    """How terrain alone shows a base of this radius that stands (dx, dy) from an attacker."""
    distance = hypot(dx, dy) or HAIR
    width = radius * distance
    seen = CLEAR
    for shape, solid in ground.screens:
        # Skip what is nowhere near the line. These lengths are all multiplied by `distance`.
        ox, oy = shape.x - x, shape.y - y
        extent = shape.extent * distance
        off = ox * dy - oy * dx
        if off >= extent + width or off <= -extent - width:
            continue
        if not -extent < ox * dx + oy * dy < extent + distance * distance:
            continue
        if -extent < off < extent and shape.meets(x, y, dx, dy):
            if solid:
                return HIDDEN
            seen = COVERED
        elif solid and seen == CLEAR:
            edge_x, edge_y = -dy * radius / distance, dx * radius / distance
            hides_one_edge = shape.meets(x, y, dx + edge_x, dy + edge_y)
            if hides_one_edge or shape.meets(x, y, dx - edge_x, dy - edge_y):
                seen = COVERED
    return seen


def past_figures(others: list[Figure], x: float, y: float, target: Figure, own_base: int) -> int:
    """How other figures alone show a target to an attacker at (x, y)."""
    dx, dy = target.x - x, target.y - y
    radius = target.radius
    distance = hypot(dx, dy) or HAIR
    ux, uy = dx / distance, dy / distance
    line = x * uy - y * ux
    seen = CLEAR
    for other in others:
        if not other.blocks:
            continue
        off = other.x * uy - other.y * ux - line
        clear = other.radius + radius
        if off >= clear or off <= -clear or other is target or other.id == own_base:
            continue
        along = (other.x - x) * ux + (other.y - y) * uy
        if 0 < along < distance and other.riding is None and other.id != target.riding:
            if abs(off) < other.radius:
                return HIDDEN
            if abs(off) * distance - radius * along < other.radius * hypot(distance, radius):
                seen = COVERED  # It stands on the line to an edge of the target.
    return seen


def line_of_sight(
    ground: Ground, others: list[Figure], x: float, y: float, target: Figure, own_base: int
) -> int:
    """How a target shows, by lines from the attacker's centre to its centre and both edges."""
    seen = past_figures(others, x, y, target, own_base)
    if ground.screens and seen != HIDDEN:
        return max(seen, past_terrain(ground, x, y, target.x - x, target.y - y, target.radius))
    return seen


def height_at(ground: Ground, x: float, y: float, riding: bool) -> int:
    """In half levels: a rider is above a figure on the same ground, and below one a level up."""
    height = 2 * ground.level(x, y) if ground.tops else 0
    return height + 1 if riding else height


def height_of(ground: Ground, figure: Figure) -> int:
    return height_at(ground, figure.x, figure.y, figure.riding is not None)


def _measure(
    battle: Battle, ground: Ground, figure: Figure, target: Figure, detail: int
) -> tuple[int, int, bool, bool, bool]:
    """Reach, band of range, sight, cover and height. Sight is skipped where it cannot matter."""
    kit = profile(figure.kit)
    x, y = figure.x, figure.y
    dx, dy = target.x - x, target.y - y
    gap = hypot(dx, dy) - figure.radius - target.radius
    reach = APART
    band = kit.band(gap)
    if gap <= figure.reach + HAIR and not crossed(ground.solid, x, y, dx, dy):
        close = gap <= (figure.agreed_reach or battle.rules.reach) + HAIR
        reach = IN_REACH if close else LONG_REACH
    ruling = ruling_on(battle, figure, target) if battle.rulings else NO_RULING
    if ruling is not NO_RULING:
        if ruling.reach is not None:
            reach = IN_REACH if ruling.reach else APART
        if ruling.range is not None:
            band = min(band, kit.range or OUT_OF_RANGE) if ruling.range else OUT_OF_RANGE
    if detail == BEST_ATTACK and reach == IN_REACH and not kit.shot:
        band = OUT_OF_RANGE  # A throw is never the best attack on a target in reach.
    seen = CLEAR
    cover = False
    above = False
    if band != OUT_OF_RANGE or detail == EVERYTHING:
        base = figure.id if figure.riding is None else figure.riding
        seen = line_of_sight(ground, battle.figures, x, y, target, base)
    if not reach:
        cover = seen == COVERED
    elif ground.screens:  # At arm's length only terrain gives cover, or every scrum would.
        cover = past_terrain(ground, x, y, dx, dy, target.radius) == COVERED
    if ground.tops or figure.riding is not None:
        above = height_of(ground, figure) > height_of(ground, target)
    sight = seen != HIDDEN
    if ruling is not NO_RULING:
        sight = sight if ruling.sight is None else ruling.sight
        cover = cover if ruling.cover is None else ruling.cover
        above = above if ruling.above is None else ruling.above
    return reach, band, sight, cover, above


def sighting(battle: Battle, figure: Figure, target: Figure) -> Sighting:
    ground = ground_of(battle.field)
    reach, band, sight, cover, above = _measure(battle, ground, figure, target, EVERYTHING)
    return Sighting(
        gap=tidy(max(0.0, gap_between(figure, target))),
        reach=reach != APART,
        range=band != OUT_OF_RANGE,
        sight=sight,
        cover=cover,
        above=above,
        overruled=ruling_on(battle, figure, target) is not NO_RULING,
    )


def situation_of(
    battle: Battle,
    figure: Figure,
    target: Figure,
    fleeing: bool = False,
    toggles: Toggles | None = None,
    detail: int = EVERY_ATTACK,
) -> Situation:
    """All that bears on an attack. `fleeing` is for an opportunity, `toggles` for the floor."""
    riding = figure.riding is not None
    if battle.floor:
        said = settled(battle, figure, target, toggles)
        reach = APART if said.distant else IN_REACH
        band = 1  # Any range will do: the players have measured it.
        cover = said.cover
        above = bool(said.above)
        moved = said.moved
        charged = said.charged and battle.phase != "move"
        engaged = said.engaged or not (said.distant or fleeing)
    else:
        ground = ground_of(battle.field)
        reach, band, sight, cover, above = _measure(battle, ground, figure, target, detail)
        if not sight:
            if not reach:
                return NO_ATTACK
            band = OUT_OF_RANGE
        moved = figure.moved and band != OUT_OF_RANGE
        engaged = False
        if band != OUT_OF_RANGE and (not moved or battle.rules.poor_aim == "stacks"):
            near = holders(battle, ground, figure, battle.figures)
            if fleeing:  # Riders share a position with their mount, and retreat with it.
                near = [each for each in near if (each.x, each.y) != (target.x, target.y)]
            engaged = bool(near)
        charged = battle.phase == "attack" and target.id in figure.charged
    outrun = fleeing and allowance_of(battle, target) > allowance_of(battle, figure)
    return Situation(
        reach=reach,
        band=band,
        moved=moved,
        engaged=engaged,
        above=above,
        cover=cover,
        charged=charged,
        outrun=outrun,
        riding=riding,
        big=figure.big,
        boost=figure.boost,
        their_boost=target.boost,
    )


def situation_between(attacker: Kit, defender: Kit, said: Toggles, fleeing: bool) -> Situation:
    """The situation of an attack between bare kits, from what the players say of it."""
    said = settled_between(attacker, defender, said)
    return Situation(
        reach=APART if said.distant else IN_REACH,
        band=1,
        moved=said.moved,
        engaged=said.engaged or not (said.distant or fleeing),
        above=bool(said.above),
        cover=said.cover,
        charged=said.charged,
        outrun=fleeing and allowance(defender) > allowance(attacker),
        riding=attacker.mounted,
        big=is_big(attacker),
    )
