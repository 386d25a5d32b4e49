"""Carrying out marches in order, each after any opportunity attacks that it provokes."""

from math import atan2, cos, hypot, pi, sin

from msgspec.structs import replace

from gamenight.core import EVERYONE, Context
from gamenight.games.minifigz.model.attacking.combat import (
    Strike,
    attacks_on,
    disarms,
    strike_or_hold,
)
from gamenight.games.minifigz.model.attacking.real_dice import use_up
from gamenight.games.minifigz.model.field.geometry import Point, cut, tidy_path
from gamenight.games.minifigz.model.figures.placing import on_field
from gamenight.games.minifigz.model.figures.roster import (
    allowance_of,
    put,
    refit,
    riders_of,
    title,
)
from gamenight.games.minifigz.model.kits.gadgets import carrying
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.log_data import Moved
from gamenight.games.minifigz.model.moving.accounts import Walked, account_of, tell_of_walks
from gamenight.games.minifigz.model.moving.ramming import hold_ram, ram_through
from gamenight.games.minifigz.model.moving.walks import (
    Walk,
    charged_by,
    in_the_path,
    plan_walk,
)
from gamenight.games.minifigz.state.battle import Attacker, Battle, Figure, March, Retreat

STUMBLE = 1.0
"""How many inches a figure gets before an opportunity attack fells it."""


def carry_out_marches(battle: Battle, ctx: Context) -> None:
    """Makes the ordered moves until none is left, or one waits for a player."""
    walked: list[Walked] = []
    while True:
        if isinstance(battle.step, Retreat):
            _go_on_retreating(battle, ctx, battle.step, walked)
        if battle.step or not battle.marches:
            break
        march = battle.marches.pop(0)
        mover = battle.figures[march.figure]
        if not mover.blocks or mover.riding is not None:
            continue
        if march.fleeing:
            march = _away_from_enemies(battle, march)
        _start(battle, ctx, march, plan_walk(battle, march), walked)
    tell_of_walks(ctx, walked)
    if isinstance(battle.step, Retreat) and ctx.listening and not ctx.entries:
        # Other seats can ask to undo only what the log has told them of.
        mover = battle.figures[battle.step.march.figure]
        ctx.tell(EVERYONE, f"{title(mover)} tries to get away.", rule="opportunity")


def set_off(battle: Battle, ctx: Context, march: March, walk: Walk) -> None:
    """Makes one figure's move, as far as it can be made before a player must answer."""
    walked: list[Walked] = []
    _start(battle, ctx, march, walk, walked)
    tell_of_walks(ctx, walked)


def _start(battle: Battle, ctx: Context, march: March, walk: Walk, walked: list[Walked]) -> None:
    """Walks as planned, unless an opportunity attack or a ram's victim holds the march up."""
    if walk.fled:
        fled = tuple(enemy.id for enemy in walk.fled)
        battle.step = Retreat(battle.next_id(), march, fled, sides_fled(battle, walk))
    elif _announce(battle, ctx, march, walk):
        battle.marches.insert(0, replace(march, announced=True))
    else:
        _walk(battle, ctx, march, walk, walked)


def sides_fled(battle: Battle, walk: Walk) -> list[int]:
    """The sides that a walk flees from, in the order in which they may strike."""
    sides = {enemy.side for enemy in walk.fled}
    ranked = [side for side in battle.ranking if side in sides]
    return ranked + sorted(sides.difference(ranked))


def _announce(battle: Battle, ctx: Context, march: March, walk: Walk) -> bool:
    """Warns whom the march would ram, and says whether it is now held up for one of them."""
    if march.announced or not walk.rams:
        return False
    rammed = tuple(victim.id for _, victim in in_the_path(battle, walk))
    return hold_ram(battle, ctx, walk.mover, rammed)


def opportunities(battle: Battle, mover: Figure, fled: tuple[int, ...], side: int) -> list[Strike]:
    """Each attack that a side could make on a retreating figure or its riders, best first."""
    anyone = battle.rules.opportunity == "any"
    found = [
        Strike((figure,), (best[0].plan,), target, best[0].outlook)
        for figure in (battle.figures if anyone else [battle.figures[each] for each in fled])
        if figure.side == side and figure.blocks and figure.reach and not figure.penny
        for target in (*riders_of(battle, mover), mover)
        if (best := attacks_on(battle, figure, target, fleeing=True))
    ]
    return sorted(
        found, key=lambda each: (_disarms(each), not each.target.reach, -each.outlook.worth)
    )


def _disarms(strike: Strike) -> bool:
    return disarms(strike.figures[0], strike.plans[0])


def open_opportunities(battle: Battle, step: Retreat) -> list[Strike]:
    return opportunities(battle, battle.figures[step.march.figure], step.fled, step.sides[0])


def next_side(battle: Battle, step: Retreat) -> None:
    """Passes a retreat on, with a new id, so that a late answer is not taken for the next one's."""
    del step.sides[0]
    step.id = battle.next_id()


def take_opportunity(battle: Battle, ctx: Context, step: Retreat, strike: Strike) -> None:
    next_side(battle, step)
    [figure] = strike.figures
    [plan] = strike.plans
    attacker = Attacker(figure.id, plan.uses, plan.charge)
    strike_or_hold(battle, ctx, strike, (attacker,), opportunity=True)


def _go_on_retreating(battle: Battle, ctx: Context, step: Retreat, walked: list[Walked]) -> None:
    mover = battle.figures[step.march.figure]
    while step.sides and mover.blocks:
        side = battle.sides[step.sides[0]]
        if (side.bot or side.orders != "never") and (strikes := open_opportunities(battle, step)):
            if side.bot or side.orders == "ask":
                return
            if _disarms(strikes[0]):  # A standing order is no leave to throw a last weapon.
                next_side(battle, step)
            else:
                take_opportunity(battle, ctx, step, strikes[0])
            if battle.step is not step:
                return
        else:
            next_side(battle, step)
    walk = plan_walk(battle, step.march, retreating=True)
    if mover.blocks and _announce(battle, ctx, step.march, walk):
        step.march = replace(step.march, announced=True)
        return
    battle.step = None
    if mover.blocks:
        walk.fled = [battle.figures[each] for each in step.fled]
        _walk(battle, ctx, step.march, walk, walked)
        return
    path = cut(walk.path, STUMBLE)
    mover.x, mover.y = path[-1]
    if ctx.listening:
        text = f"{title(mover)} stumbles an inch and goes down running."
        data = Moved(mover.id, tidy_path(path), charge=False)
        ctx.tell(EVERYONE, text, kind="move", rule="opportunity", data=data)


def _away_from_enemies(battle: Battle, march: March) -> March:
    """Of a fan of directions away from the nearest enemy, the one that ends furthest from all."""
    mover = battle.figures[march.figure]
    enemies = [f for f in battle.figures if f.side != mover.side and f.blocks and f.reach]
    if not enemies:
        return march

    def room_at(spot: Point) -> float:
        return min(hypot(enemy.x - spot[0], enemy.y - spot[1]) for enemy in enemies)

    nearest = min(enemies, key=lambda enemy: hypot(enemy.x - mover.x, enemy.y - mover.y))
    away = atan2(mover.y - nearest.y, mover.x - nearest.x)
    inches = allowance_of(battle, mover)
    spots = (
        on_field(battle.field, mover.x + inches * cos(angle), mover.y + inches * sin(angle), 0.0)
        for angle in (away + turn * pi / 4 for turn in (0, 1, -1, 2, -2))
    )
    marches = (replace(march, points=(spot,)) for spot in spots)
    return max(marches, key=lambda each: room_at(plan_walk(battle, each).path[-1]))


def _walk(battle: Battle, ctx: Context, march: March, walk: Walk, walked: list[Walked]) -> None:
    """Adds to `walked` what the log is to say of it."""
    mover = walk.mover
    path = walk.path
    if walk.rams and (victims := in_the_path(battle, walk)):
        path = ram_through(battle, ctx, mover, path, victims)
    else:
        put(battle, mover, *path[-1])
    if mover.boost:
        use_up(mover, mover.boost, "move")
    took = walk.takes if mover.blocks else None
    if took:
        battle.dropped = [each for each in battle.dropped if each.id != took.id]
        refit(mover, carrying(profile(mover.kit).kit, took.item), battle.rules)
    charged: tuple[int, ...] = ()
    if battle.phase == "move" and not march.fleeing and mover.blocks:
        charged = charged_by(battle, mover, path)
    mover.charged = charged
    for rider in riders_of(battle, mover):
        rider.charged = charged
    if ctx.listening:
        walked.append(account_of(battle, march, walk, path))
