"""A Big Fig drives through little figures, who jump clear or are hit."""

from fractions import Fraction
from math import atan2, cos, hypot, pi, sin

from msgspec import Struct

from gamenight.core import EVERYONE, Context, counted
from gamenight.games.minifigz.model.attacking.combat import armor_value
from gamenight.games.minifigz.model.attacking.damage import blocks_lost
from gamenight.games.minifigz.model.attacking.real_dice import held, use_up
from gamenight.games.minifigz.model.field.geometry import Point, crossed, cut
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.figures.casualties import is_notable, wound
from gamenight.games.minifigz.model.figures.placing import bases, has_room, room_near
from gamenight.games.minifigz.model.figures.roster import (
    allowance_of,
    dice_seat,
    put,
    real_dice,
    title,
    wants_warning,
)
from gamenight.games.minifigz.model.log_data import Rammed
from gamenight.games.minifigz.state.battle import (
    SIDE_NAMES,
    Attacker,
    Battle,
    Boost,
    Brace,
    Figure,
    Retreat,
)

FACES = range(1, 7)


class _Braced(Struct, gc=False):
    """How a figure stands as the dice of a ram begin to fall."""

    allowance: int
    armor: int
    boost: Boost | None


def _braced(battle: Battle, ctx: Context, figure: Figure, key: str) -> _Braced:
    now = _Braced(allowance_of(battle, figure), armor_value(figure), figure.boost)
    return held(ctx, key, now)


def chance_to_hit(battle: Battle, victim: Figure) -> Fraction:
    return Fraction(max(0, 6 - allowance_of(battle, victim)), 6)


def chance_to_lose(battle: Battle, figure: Figure, blocks: int) -> Fraction:
    """The chance that one die of ramming damage takes at least this many blocks."""
    armor = armor_value(figure)
    falls = (blocks_lost(face, armor, figure.blocks, battle.rules) >= blocks for face in FACES)
    return Fraction(sum(falls), 6)


def chance_to_crush(battle: Battle, victim: Figure) -> Fraction:
    """The chance that a ram kills this victim, if the rammer gets as far."""
    return chance_to_hit(battle, victim) * chance_to_lose(battle, victim, victim.blocks)


def hold_ram(
    battle: Battle, ctx: Context, rammer: Figure, rammed: tuple[int, ...], asked: int | None = None
) -> bool:
    """Holds the ram for the next victim after `asked` that wants warning, and says if it did."""
    first = 0 if asked is None else rammed.index(asked) + 1
    for each in rammed[first:]:
        victim = battle.figures[each]
        if wants_warning(victim) and chance_to_hit(battle, victim):
            retreat = battle.step if isinstance(battle.step, Retreat) else None
            by = (Attacker(rammer.id),)
            battle.step = Brace(battle.next_id(), by, each, retreat=retreat, rammed=rammed)
            text = f"{title(victim)} may spend a power before {title(rammer)} rams it."
            ctx.tell(EVERYONE, text, rule="powers")
            return True
    return False


def ram_on_the_floor(battle: Battle, ctx: Context, rammer: Figure, rammed: tuple[int, ...]) -> None:
    ramming = _braced(battle, ctx, rammer, f"ram by {rammer.id}")
    for victim in (battle.figures[each] for each in rammed):
        if rammer.blocks and victim.blocks:
            lost, own_lost = _roll_ram(battle, ctx, rammer, victim, ramming.armor)
            wound(battle, ctx, victim, lost)
            wound(battle, ctx, rammer, own_lost)
    use_up(rammer, ramming.boost, "armor")


def _roll_ram(
    battle: Battle, ctx: Context, rammer: Figure, victim: Figure, own_armor: int
) -> tuple[int, int]:
    """Rolls for the blocks that the victim and the rammer lose. The caller takes them off."""
    who = title(rammer)
    whom = title(victim)
    real = real_dice(battle)
    own_dice = dice_seat(battle, rammer.side)
    their_dice = dice_seat(battle, victim.side)
    rammed = _braced(battle, ctx, victim, f"ram by {rammer.id} at {victim.id}")
    needs = rammed.allowance
    what = f"{whom} dodges {who} on {needs} or less"
    dodged = needs >= 6
    if not dodged:
        if real:
            ctx.cue(f"{SIDE_NAMES[victim.side]} rolls to dodge")
        dodged = ctx.die(6, what, their_dice, real=real) <= needs
    use_up(victim, rammed.boost, "move")
    lost = own_lost = 0
    text = f"{whom} jumps clear of {who}."
    if not dodged:
        if real:
            ctx.cue(f"Hit! {SIDE_NAMES[rammer.side]} rolls damage")
        damage = ctx.die(6, f"Ramming damage to {whom} from {who}", own_dice, real=real)
        if real:
            ctx.cue(f"{SIDE_NAMES[victim.side]} rolls damage back")
        recoil = ctx.die(6, f"Damage to {who} from ramming {whom}", their_dice, real=real)
        lost = blocks_lost(damage, rammed.armor, victim.blocks, battle.rules)
        own_lost = blocks_lost(recoil, own_armor, rammer.blocks, battle.rules)
        use_up(victim, rammed.boost, "armor")
        text = (
            f"{who} rams {whom}, who {_fate(victim, lost, 'falls')}. "
            f"{who} {_fate(rammer, own_lost, 'is wrecked')}."
        )
    killed = lost == victim.blocks
    wrecked = own_lost == rammer.blocks
    ctx.tell(
        EVERYONE,
        text,
        kind="ram",
        rule="ramming",
        story="beat" if wrecked or (killed and is_notable(victim)) else None,
        data=Rammed(rammer.id, victim.id, dodged, killed, wrecked),
    )
    return lost, own_lost


def _fate(figure: Figure, lost: int, end: str) -> str:
    if lost == figure.blocks:
        return end
    return f"loses {counted(lost, 'block')}" if lost else "is unhurt"


def ram_through(
    battle: Battle,
    ctx: Context,
    rammer: Figure,
    path: list[Point],
    victims: list[tuple[float, Figure]],
) -> list[Point]:
    """Moves the rammer, and returns the path that it covered before any wreck."""
    struck = []
    wreck = 0
    ramming = _braced(battle, ctx, rammer, f"ram by {rammer.id}")
    for at, victim in victims:
        lost, own_lost = _roll_ram(battle, ctx, rammer, victim, ramming.armor)
        struck.append((at, victim, lost))
        if own_lost == rammer.blocks:
            path = cut(path, max(0.0, at - 0.01))
            wreck = own_lost
            break
        rammer.blocks -= own_lost
    use_up(rammer, ramming.boost, "armor")
    put(battle, rammer, *path[-1])
    for at, victim, lost in struck:
        if lost < victim.blocks:
            _jump_aside(battle, rammer, victim, cut(path, at + 0.01))
    for _, victim, lost in struck:
        wound(battle, ctx, victim, lost)
    wound(battle, ctx, rammer, wreck)
    return path


def _jump_aside(battle: Battle, rammer: Figure, victim: Figure, path: list[Point]) -> None:
    """Moves a victim to the nearer edge of the track, or the other, or else wherever is free."""
    field = battle.field
    others = bases(battle)
    (from_x, from_y), (x, y) = path[-2:] if len(path) > 1 else (path[0], path[0])
    across = atan2(y - from_y, x - from_x) + pi / 2
    off = (victim.x - x) * cos(across) + (victim.y - y) * sin(across)
    clear = rammer.radius + victim.radius + 0.1
    for jump in sorted((clear - off, -clear - off), key=abs):
        dx, dy = jump * cos(across), jump * sin(across)
        spot = (victim.x + dx, victim.y + dy)
        if has_room(field, others, victim, *spot) and not crossed(
            ground_of(field).solid, victim.x, victim.y, dx, dy
        ):
            put(battle, victim, *spot)
            return
    if hypot(victim.x - rammer.x, victim.y - rammer.y) < clear:
        put(battle, victim, *room_near(field, others, victim, victim.x, victim.y, across))
