"""Ordering a move, alone or as a group, and showing beforehand what it would do."""

from copy import copy
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Refusal, Seat, refuse
from gamenight.games.minifigz.chapters.common import FIGURE, TO, Aim, Group, Offers, per_occasion
from gamenight.games.minifigz.model.figures.placing import on_field
from gamenight.games.minifigz.model.figures.roster import (
    base_of,
    driver_of,
    living,
    put,
    riders_of,
    roll_call,
    title,
)
from gamenight.games.minifigz.model.moving.marching import set_off
from gamenight.games.minifigz.model.moving.routes import route_of
from gamenight.games.minifigz.model.moving.walks import plan_walk, why_not_scrounge
from gamenight.games.minifigz.model.permissions import must_run
from gamenight.games.minifigz.model.previews import MovePreview
from gamenight.games.minifigz.model.turns.occasions import this_phase
from gamenight.games.minifigz.model.turns.order import (
    give_pennies,
    has_the_go,
    why_not_act,
    why_not_now,
)
from gamenight.games.minifigz.state.battle import (
    MAX_WAYPOINTS,
    Battle,
    Count,
    Figure,
    FigureId,
    March,
)

chapter = Chapter[Battle]()


class Move(Command, omit_defaults=True):
    """Moves a figure by the `via` points towards `to`, round obstacles, as far as the rules allow.

    `figure` is an `id` in the view's `figures`, of one that is `ready`; its `move` there is how
    many inches it can go. Points are [x, y] in inches from the field's top left corner, and a
    figure's place is its centre. To close with an enemy, aim at it. In Mostly Attacking a move is
    the figure's action. A preview gives the route, its risks, and whom it could then attack.

    A rider's move is its mount's. The figures in `group` come too and keep their formation. `take`
    is an `id` in the view's `dropped`, to pick up on the way. A Big Fig goes round little enemies
    unless it is to `ram` them. On the floor there is no `to`: the figure is only marked as moved.
    """

    figure: FigureId
    to: Aim | None = None
    via: Annotated[tuple[Aim, ...], Meta(max_length=MAX_WAYPOINTS)] = ()
    group: Group = ()
    take: Count | None = None
    ram: bool = True


def why_not_move(battle: Battle, movers: list[Figure], command: Move) -> str:
    if battle.phase == "attack":
        for mover in movers:
            if mover.penny:
                return f"{title(mover)} has already acted this turn."
        return why_not_act(battle, [driver_of(battle, each, command.figure) for each in movers])
    if reason := why_not_now(battle, movers[0].side):
        return reason
    for mover in movers:
        if mover.moved:
            return f"{title(mover)} has already moved."
    return ""


def why_not_take(battle: Battle, march: March) -> str:
    if march.take is None:
        return ""
    dropped = next((each for each in battle.dropped if each.id == march.take), None)
    if dropped is None:
        return "That item is no longer on the ground."
    if reason := why_not_scrounge(battle.figures[march.figure], dropped.item):
        return reason
    return "" if plan_walk(battle, march).takes else f"That move misses the {dropped.item.name}."


def _going_nowhere(movers: list[Figure]) -> str:
    who = movers[0].name if len(movers) == 1 else "the group"
    return f"That would not move {who} at all: choose another spot."


@chapter.rule
def move(battle: Battle, seat: Seat, command: Move, ctx: Context) -> None:
    movers = _movers(battle, command)
    must_run(battle, seat, movers[0].side)
    refuse(why_not_move(battle, movers, command))
    if battle.floor:
        _move_on_the_floor(battle, ctx, movers, command)
        return
    marches = _marches(battle, movers, command)
    for march in marches:
        refuse(why_not_take(battle, march))
    # A bot that finds its way blocked forfeits the move, or it would try the same one for ever.
    must_get_somewhere = seat.role != "bot"
    if len(marches) == 1:
        walk = plan_walk(battle, marches[0])
        if must_get_somewhere and walk.comes_to_nothing:
            raise Refusal(_going_nowhere(movers))
        _use_up_moves(battle, movers, command)
        set_off(battle, ctx, marches[0], walk)
        return
    if must_get_somewhere:
        marches = _getting_somewhere(battle, marches)
        if not marches:
            raise Refusal(_going_nowhere(movers))
        movers = [battle.figures[march.figure] for march in marches]
    _use_up_moves(battle, movers, command)
    battle.marches += marches


def _movers(battle: Battle, command: Move) -> list[Figure]:
    """Each base that is to move, once, with the leader's first."""
    lead = base_of(battle, living(battle, command.figure))
    if not command.group:
        return [lead]
    group = [lead, *(base_of(battle, living(battle, each)) for each in command.group)]
    if any(figure.side != lead.side for figure in group):
        raise Refusal("A group is all of one side.")
    return list({figure.id: figure for figure in group}.values())


def _marches(battle: Battle, movers: list[Figure], command: Move) -> list[March]:
    """A march for each mover. The foremost go first, so that a group does not trip over itself."""
    if command.to is None:
        raise Refusal("Say where to move to.")
    lead = movers[0]
    if len(movers) == 1 and not command.via:
        to = on_field(battle.field, *command.to, 0.0)
        return [March(lead.id, (to,), command.take, command.ram)]
    points = (*command.via, command.to)
    dx, dy = points[0][0] - lead.x, points[0][1] - lead.y
    marches = []
    for mover in sorted(movers, key=lambda mover: -(mover.x * dx + mover.y * dy)):
        off_x, off_y = mover.x - lead.x, mover.y - lead.y
        its_points = tuple(on_field(battle.field, x + off_x, y + off_y, 0.0) for x, y in points)
        take = command.take if mover is lead else None
        marches.append(March(mover.id, its_points, take, command.ram))
    return marches


def _sketch(battle: Battle) -> Battle:
    """A copy whose figures can be moved about."""
    return replace(battle, figures=[copy(figure) for figure in battle.figures])


def _getting_somewhere(battle: Battle, marches: list[March]) -> list[March]:
    """Leaves out those of a group who cannot take a step. They keep their move."""
    sketch = _sketch(battle)
    found = []
    for march in marches:
        walk = plan_walk(sketch, march)
        if not walk.comes_to_nothing:
            put(sketch, walk.mover, *walk.path[-1])
            found.append(march)
    return found


def _use_up_moves(battle: Battle, movers: list[Figure], command: Move) -> None:
    if battle.phase == "attack":
        give_pennies(battle, [driver_of(battle, mover, command.figure) for mover in movers])
        for mover in movers:
            mover.penny = True  # A cart moves again once, however many it carries.
        return
    for mover in movers:
        mover.moved = True
        for rider in riders_of(battle, mover):
            rider.moved = True


def _move_on_the_floor(battle: Battle, ctx: Context, movers: list[Figure], command: Move) -> None:
    _use_up_moves(battle, movers, command)
    for mover in movers:
        if mover.boost:
            mover.boost = replace(mover.boost, move=0)
    verb = "moves" if len(movers) == 1 else "move"
    ctx.tell(EVERYONE, f"{roll_call([title(each) for each in movers])} {verb}.", rule="moving")


@chapter.preview
def preview_move(battle: Battle, seat: Seat, command: Move) -> MovePreview:
    reason = why_not_move(battle, _movers(battle, command), command)
    if battle.floor:
        return MovePreview([], reason)
    sketch = _sketch(battle)
    movers = _movers(sketch, command)
    routes = []
    all_stuck = True
    for march in _marches(sketch, movers, command):
        reason = reason or why_not_take(sketch, march)
        walk = plan_walk(sketch, march)
        all_stuck = all_stuck and walk.comes_to_nothing
        routes.append(route_of(sketch, walk, look_ahead=not command.group))
    if all_stuck:
        reason = reason or _going_nowhere(movers)
    lead = movers[0].id
    return MovePreview(sorted(routes, key=lambda route: route.figure != lead), reason)


_field_offer = per_occasion(Offer.of(Move, "Move", FIGURE, TO))
_floor_offer = per_occasion(Offer.of(Move, "Move", FIGURE))


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not has_the_go(battle, seat):
        return ()
    if battle.floor:
        return _floor_offer(this_phase(battle))
    return _field_offer(this_phase(battle))
