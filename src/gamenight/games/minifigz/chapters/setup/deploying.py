"""Standing figures on the field, by hand or in a line."""

from functools import cache

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Seat, listed, refuse
from gamenight.games.minifigz.chapters.common import TO, Aim, Group, Offers, figure_of, side_blank
from gamenight.games.minifigz.model.field.geometry import tidy
from gamenight.games.minifigz.model.figures.placing import bases, on_field, room_near
from gamenight.games.minifigz.model.figures.roster import base_of, living, put, title
from gamenight.games.minifigz.model.permissions import (
    may_arrange,
    must_arrange,
    must_own,
    sides_owned,
    why_no_field,
    why_not_setting_up,
)
from gamenight.games.minifigz.model.setup.deployment import deploy
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, FigureId, SideId

chapter = Chapter[Battle]()


class Place(Command):
    """Stands a figure at `to`, [x, y] in inches from the top left corner, or the nearest free spot.

    `figure` is an `id` in the view's `figures`, and those in `group` keep their formation with it.
    After setup it is a correction, and for the host only.
    """

    figure: FigureId
    to: Aim
    group: Group = ()


@chapter.rule
def place(battle: Battle, seat: Seat, command: Place, ctx: Context) -> None:
    refuse(why_no_field(battle))
    named = (base_of(battle, living(battle, each)) for each in (command.figure, *command.group))
    group = {figure.id: figure for figure in named}
    figures = list(group.values())
    if battle.phase == "setup":
        for figure in figures:
            side = must_own(battle, seat, figure.side)
            side.placed = True
    must_arrange(battle, seat, "lift a figure")
    dx, dy = command.to[0] - figures[0].x, command.to[1] - figures[0].y
    others = [each for each in bases(battle) if each.id not in group]
    for figure in figures:
        x, y = on_field(battle.field, tidy(figure.x + dx), tidy(figure.y + dy), figure.radius)
        put(battle, figure, *room_near(battle.field, others, figure, x, y))
        others.append(figure)
    who = listed(map(title, figures)) if len(figures) < 4 else f"{len(figures)} figures"
    if battle.phase == "setup":
        ctx.tell(EVERYONE, f"{seat.name} deploys {who}.", kind="field", rule="setup")
    else:
        ctx.tell(EVERYONE, f"{seat.name} corrects the position of {who}.", kind="correction")


class Deploy(Command):
    """In setup, lines a side up just out of range. `side` is a place in the view's `sides`."""

    side: SideId


def why_not_deploy(battle: Battle) -> str:
    return why_no_field(battle) or why_not_setting_up(battle, "deploy")


@chapter.rule
def deploy_side(battle: Battle, seat: Seat, command: Deploy, ctx: Context) -> None:
    refuse(why_not_deploy(battle))
    side = must_own(battle, seat, command.side)
    side.placed = False
    deploy(battle, [command.side])
    text = f"{SIDE_NAMES[command.side]} lines up just out of range."
    ctx.tell(EVERYONE, text, kind="field", rule="setup")


@cache
def _place_offer(sides: tuple[int, ...]) -> Offer:
    return Offer.of(Place, "Place a figure", figure_of(sides), TO)


@cache
def _deploy_offer(sides: tuple[int, ...]) -> Offer:
    return Offer.of(Deploy, "Line up just out of range", side_blank(sides))


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not may_arrange(battle, seat) or why_no_field(battle):
        return ()
    owned = sides_owned(battle, seat)
    if why_not_deploy(battle):
        return (_place_offer(owned),)
    return (_place_offer(owned), _deploy_offer(owned))
