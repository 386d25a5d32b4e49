"""Ordering a move, alone or as a group, and showing beforehand what it would do."""

from copy import copy
from math import dist

from msgspec.structs import replace

from gamenight.core import EVERYONE, Chapter, Context, Refusal, Seat, listed
from gamenight.games.minifigz.attacking.combat import attacks_on
from gamenight.games.minifigz.attacking.odds import kill_chance
from gamenight.games.minifigz.commands import Move
from gamenight.games.minifigz.field.geometry import Point, cut, length_of, tidy, tidy_path
from gamenight.games.minifigz.field.placing import on_field
from gamenight.games.minifigz.field.terrain import cost_of
from gamenight.games.minifigz.figures.profile import profile
from gamenight.games.minifigz.figures.roster import (
    allowance_of,
    base_of,
    living,
    must_run,
    put,
    refit,
    riders_of,
    title,
)
from gamenight.games.minifigz.moving.marching import opportunities
from gamenight.games.minifigz.moving.ramming import chance_to_crush
from gamenight.games.minifigz.moving.walks import (
    Walk,
    charged_by,
    in_the_path,
    inches_to,
    plan_walk,
    why_not_scrounge,
)
from gamenight.games.minifigz.shown import Chance, MovePreview, Route, Threat
from gamenight.games.minifigz.state import Battle, Figure, March
from gamenight.games.minifigz.turns.flow import select, settle, why_not_act, why_not_now

CHAPTER = Chapter[Battle]()


def _movers(battle: Battle, command: Move) -> list[Figure]:
    lead = base_of(battle, living(battle, command.figure))
    if not command.group:
        return [lead]
    group = [lead, *(base_of(battle, living(battle, each)) for each in command.group)]
    if any(figure.side != lead.side for figure in group):
        raise Refusal("A group is all of one side.")
    return list({figure.id: figure for figure in group}.values())


def driver_of(battle: Battle, mover: Figure, named: int | None = None) -> Figure:
    """Whose action a second-phase move is: a steed moves on the action of one of its riders."""
    if mover.reach:
        return mover
    free = [rider for rider in riders_of(battle, mover) if not rider.penny]
    return next((rider for rider in free if rider.id == named), free[0] if free else mover)


def _why_not_move(battle: Battle, movers: list[Figure], command: Move) -> str:
    if battle.phase == "attack":
        for mover in movers:
            if mover.penny:
                return f"{title(mover)} already has a penny."
        return why_not_act(battle, [driver_of(battle, each, command.figure) for each in movers])
    if reason := why_not_now(battle, movers[0].side):
        return reason
    for mover in movers:
        if mover.moved:
            return f"{title(mover)} has already moved."
    return ""


def _marches(battle: Battle, movers: list[Figure], command: Move) -> list[March]:
    """The foremost go first, so that a group does not trip over itself."""
    if command.to is None:
        raise Refusal("Say where to move to.")
    lead, field, points = movers[0], battle.field, (*command.via, command.to)
    if len(movers) > 1:
        dx, dy = points[0][0] - lead.x, points[0][1] - lead.y
        movers = sorted(movers, key=lambda mover: -(mover.x * dx + mover.y * dy))
    return [
        March(
            mover.id,
            tuple(
                [
                    on_field(field, x + (mover.x - lead.x), y + (mover.y - lead.y), 0.0)
                    for x, y in points
                ]
            ),
            command.take if mover is lead else None,
            command.ram,
        )
        for mover in movers
    ]


def _why_not_take(battle: Battle, march: March) -> str:
    dropped = next((each for each in battle.dropped if each.id == march.take), None)
    if dropped is None:
        return "That item is no longer on the ground."
    if reason := why_not_scrounge(battle.figures[march.figure], dropped.item):
        return reason
    return "" if plan_walk(battle, march).takes else f"That move misses the {dropped.item.name}."


@CHAPTER.rule
def move(battle: Battle, seat: Seat, command: Move, ctx: Context) -> None:
    movers = _movers(battle, command)
    must_run(battle, seat, movers[0].side)
    if reason := _why_not_move(battle, movers, command):
        raise Refusal(reason)
    marches = [] if battle.floor else _marches(battle, movers, command)
    for march in marches:
        if march.take is not None and (reason := _why_not_take(battle, march)):
            raise Refusal(reason)
    if battle.phase == "attack":
        select(battle, [driver_of(battle, mover, command.figure) for mover in movers])
    for mover in movers:
        if battle.phase == "attack":
            mover.penny = True  # A cart moves again once, however many it carries.
        else:
            mover.moved = True
            for rider in riders_of(battle, mover):
                rider.moved = True
    if battle.floor:
        for mover in movers:
            mover.boost = mover.boost and replace(mover.boost, move=0)
        verb = "moves" if len(movers) == 1 else "move"
        ctx.tell(EVERYONE, f"{listed(map(title, movers))} {verb}.", rule="moving")
    battle.marches += marches
    settle(battle, seat, ctx)


@CHAPTER.preview
def preview_move(battle: Battle, seat: Seat, command: Move) -> MovePreview:
    reason = _why_not_move(battle, _movers(battle, command), command)
    if battle.floor:
        return MovePreview([], reason)
    sketch = replace(battle, figures=[copy(figure) for figure in battle.figures])
    routes = []
    for march in _marches(sketch, _movers(sketch, command), command):
        if march.take is not None:
            reason = reason or _why_not_take(sketch, march)
        routes.append(_route(sketch, plan_walk(sketch, march), look_ahead=not command.group))
    lead = base_of(battle, battle.figures[command.figure]).id
    return MovePreview(sorted(routes, key=lambda route: route.figure != lead), reason)


def _stretch(path: list[Point], start: float, end: float) -> list[Point]:
    head, whole = cut(path, start), cut(path, end)
    return tidy_path([head[-1], *whole[max(1, len(head) - 1) :]])


def _route(sketch: Battle, walk: Walk, look_ahead: bool) -> Route:
    """Leaves the figure where it would stand, for the rest of its group to reckon with."""
    mover, path, whole = walk.mover, walk.path, length_of(walk.asked)
    fled = tuple(enemy.id for enemy in walk.fled)
    provokes: dict[int, Threat] = {}
    for side in sorted({enemy.side for enemy in walk.fled}):
        for (figure,), _, _, chances in opportunities(sketch, mover, fled, side):
            provokes.setdefault(figure.id, Threat(figure.id, kill_chance(chances)))
    first_phase = sketch.phase != "attack"
    route = Route(
        figure=mover.id,
        path=tidy_path(path),
        beyond=_stretch(walk.asked, walk.inches, whole) if whole > walk.inches + 0.01 else [],
        slow=[_stretch(path, start, end) for start, end in walk.slow if start < walk.inches],
        length=tidy(walk.inches),
        cost=tidy(cost_of(walk.inches, walk.slow)),
        allowance=allowance_of(sketch, mover),
        stop=walk.stop,
        stopped_by=walk.stopped_by.id if walk.stopped_by else None,
        provokes=list(provokes.values()),
        charges=list(charged_by(sketch, mover, path)) if first_phase else [],
        rams=[
            Threat(victim.id, Chance.of(chance_to_crush(sketch, victim)))
            for _, victim in in_the_path(sketch, walk)
        ],
        finds=[
            each.id
            for each in sketch.dropped
            if not why_not_scrounge(mover, each.item) and inches_to(path, mover, each) is not None
        ],
        takes=walk.takes.id if walk.takes else None,
        targets=[],
        note="",
    )
    route.note = _note(sketch, walk, route)
    put(sketch, mover, *path[-1])
    if look_ahead and first_phase:
        route.targets = _targets_from(sketch, walk, tuple(route.charges))
    return route


def _targets_from(sketch: Battle, walk: Walk, charged: tuple[int, ...]) -> list[Threat]:
    fighter = driver_of(sketch, walk.mover)
    if fighter.penny or not fighter.reach:
        return []
    if walk.takes:
        kit = profile(fighter.kit).kit
        refit(fighter, replace(kit, items=(*kit.items, walk.takes.item)), sketch.rules)
    fighter.moved, fighter.charged = True, charged
    later = replace(sketch, phase="attack")
    return [
        Threat(enemy.id, kill_chance(best[0].outlook))
        for enemy in later.figures
        if enemy.blocks and enemy.side != fighter.side
        if (best := attacks_on(later, fighter, enemy))
    ]


def _outreached(sketch: Battle, walk: Walk, enemy: Figure) -> bool:
    reach = max(each.reach for each in (walk.mover, *riders_of(sketch, walk.mover)))
    return dist(walk.path[-1], (enemy.x, enemy.y)) - enemy.radius - walk.mover.radius > reach > 0


def _note(sketch: Battle, walk: Walk, route: Route) -> str:
    def names(figures: list[int]) -> str:
        return listed(sketch.figures[each].name for each in figures)

    notes = [f"{route.cost:.1f}″ of {route.allowance}″"]
    if route.slow:
        notes[0] += f", with {route.cost - route.length:.1f}″ at half speed"
    if route.charges:
        notes.append(f"Charges {names(route.charges)}")
    elif walk.stopped_by:
        notes.append(f"Must stop in reach of {walk.stopped_by.name}")
    elif walk.stop == "blocked":
        notes.append("There is no way through")
    if walk.stopped_by and _outreached(sketch, walk, walk.stopped_by):
        notes.append("The longer reach holds it off, too far for a melee attack")
    if route.provokes:
        notes.append(f"Provokes {names([threat.figure for threat in route.provokes])}")
    if route.rams:
        notes.append(f"Rams {names([threat.figure for threat in route.rams])}")
    if walk.takes:
        notes.append(f"Picks up the {walk.takes.item.name}")
    return ". ".join(notes) + "."
