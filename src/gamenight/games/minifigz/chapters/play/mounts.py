"""Getting on and off whatever has a seat: a horse, a car, a dragon."""

from functools import cache

from gamenight.core import EVERYONE, Chapter, Command, Context, Number, Offer, Refusal, Seat, refuse
from gamenight.games.minifigz.chapters.common import (
    FIGURE,
    Aim,
    Offers,
    figure_blank,
    figure_of,
    per_occasion,
)
from gamenight.games.minifigz.model.attacking.sight import reaches
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.figures.casualties import dismount
from gamenight.games.minifigz.model.figures.roster import can_ride, living, put, riders_of, title
from gamenight.games.minifigz.model.permissions import must_own, must_run, sides_owned
from gamenight.games.minifigz.model.turns.occasions import this_phase
from gamenight.games.minifigz.model.turns.order import has_the_go, select, why_not_select
from gamenight.games.minifigz.state.battle import Battle, Figure, FigureId

chapter = Chapter[Battle]()


def _take_action(battle: Battle, seat: Seat, figure: Figure) -> None:
    """Spends the figure's action, except in setup, when changing seats is free."""
    if battle.phase == "setup":
        must_own(battle, seat, figure.side)
    else:
        must_run(battle, seat, figure.side)
        select(battle, [figure])


class GetOn(Command):
    """Seats a minifig on a `mount` of its side that is in reach and has a free seat.

    Both are `id`s in the view's `figures`. It is free in setup, and afterwards the figure's action.
    """

    figure: FigureId
    mount: FigureId


def why_not_get_on(battle: Battle, figure: Figure, mount: Figure) -> str:
    if not can_ride(figure):
        return "Only a minifig can ride."
    if figure.riding is not None:
        return f"{figure.name} is already riding."
    if mount.side != figure.side:
        return f"{title(mount)} belongs to another side."
    if len(riders_of(battle, mount)) >= mount.seats or mount.riding is not None:
        return f"{mount.name} has no free seat."
    measured = not battle.floor and battle.phase != "setup"
    if measured and not reaches(ground_of(battle.field), figure, mount.x, mount.y, mount.radius):
        return f"{mount.name} is out of {figure.name}'s reach."
    return ""


def mounts_for(battle: Battle, figure: Figure) -> list[Figure]:
    return [
        mount
        for mount in battle.figures
        if mount.seats and mount.blocks and not why_not_get_on(battle, figure, mount)
    ]


@chapter.rule
def get_on(battle: Battle, seat: Seat, command: GetOn, ctx: Context) -> None:
    figure = living(battle, command.figure)
    mount = living(battle, command.mount)
    _take_action(battle, seat, figure)
    refuse(why_not_get_on(battle, figure, mount))
    figure.riding = mount.id
    put(battle, mount, mount.x, mount.y)
    ctx.tell(EVERYONE, f"{title(figure)} gets on {mount.name}.", rule="mounts")


class GetOff(Command):
    """Sets a rider down beside its mount, on the side nearest to `to` ([x, y] in inches).

    `figure` is an `id` in the view's `figures`. It is free in setup, and afterwards its action.
    """

    figure: FigureId
    to: Aim | None = None


@chapter.rule
def get_off(battle: Battle, seat: Seat, command: GetOff, ctx: Context) -> None:
    figure = living(battle, command.figure)
    _take_action(battle, seat, figure)
    if figure.riding is None:
        raise Refusal(f"{figure.name} is already on foot.")
    text = f"{title(figure)} gets off {battle.figures[figure.riding].name}."
    dismount(battle, figure, command.to)
    ctx.tell(EVERYONE, text, rule="mounts")


def _offers_for(figure: Number) -> Offers:
    mount = figure_blank("mount", "Mount")
    return (Offer.of(GetOn, "Get on", figure, mount), Offer.of(GetOff, "Get off", figure))


_action_offers = per_occasion(*_offers_for(FIGURE))


@cache
def _setup_offers(sides: tuple[int, ...]) -> Offers:
    return _offers_for(figure_of(sides)) if sides else ()


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if battle.phase == "setup":
        return _setup_offers(sides_owned(battle, seat))
    if why_not_select(battle) or not has_the_go(battle, seat):
        return ()
    return _action_offers(this_phase(battle))
