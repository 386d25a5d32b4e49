"""What players report from the floor, where the rules cannot see a path."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import EVERYONE, Chapter, Command, Context, Data, Offer, Refusal, Seat, refuse
from gamenight.games.minifigz.chapters.common import FIGURE, Offers, per_occasion
from gamenight.games.minifigz.chapters.play.moving import Move, move
from gamenight.games.minifigz.model.figures.roster import (
    base_of,
    count_free_act,
    living,
    refit,
    title,
)
from gamenight.games.minifigz.model.kits.gadgets import EVERYDAY_NAMES, carrying
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.ramming import hold_ram, ram_on_the_floor
from gamenight.games.minifigz.model.moving.walks import why_not_scrounge
from gamenight.games.minifigz.model.permissions import sides_run, why_not_fighting
from gamenight.games.minifigz.model.turns.occasions import this_free_act
from gamenight.games.minifigz.model.turns.order import has_the_go, why_held_up, why_not_now
from gamenight.games.minifigz.state.battle import MAX_AT_A_TABLE, Battle, FigureId
from gamenight.games.minifigz.state.kit import Item

chapter = Chapter[Battle]()


def why_not_report(battle: Battle) -> str:
    if not battle.floor:
        return "On the battlefield that happens as part of a move."
    return why_not_fighting(battle) or why_held_up(battle)


class Ram(Command):
    """On the floor: rolls for a Big Fig that drives through `victims`, in the order given.

    All are `id`s in the view's `figures`. It is the figure's move, so in Mostly Attacking it is
    its action.
    """

    figure: FigureId
    victims: Annotated[tuple[FigureId, ...], Meta(min_length=1, max_length=MAX_AT_A_TABLE)]


@chapter.rule
def ram(battle: Battle, seat: Seat, command: Ram, ctx: Context) -> None:
    refuse(why_not_report(battle))
    rammer = base_of(battle, living(battle, command.figure))
    if not rammer.big:
        raise Refusal("Only a Big Fig can ram.")
    if profile(rammer.kit).flying:
        raise Refusal("A flier passes over figures, and cannot ram them.")
    victims = [base_of(battle, living(battle, each)) for each in command.victims]
    if any(victim.big for victim in victims):
        raise Refusal("A Big Fig stops for another, and cannot ram it.")
    rammed = tuple(dict.fromkeys(victim.id for victim in victims))
    move(battle, seat, Move(command.figure), ctx)
    count_free_act(battle, rammer)
    if not hold_ram(battle, ctx, rammer, rammed):
        ram_on_the_floor(battle, ctx, rammer, rammed)


class Scrounge(Command):
    """On the floor: a figure with a free hand picks up `item`, in its side's go.

    `figure` is an `id` in the view's `figures`.
    """

    figure: FigureId
    item: Item


@chapter.rule
def scrounge(battle: Battle, seat: Seat, command: Scrounge, ctx: Context) -> None:
    refuse(why_not_report(battle))
    figure = living(battle, command.figure)
    refuse(why_not_now(battle, figure.side))
    item = command.item
    if item.called and EVERYDAY_NAMES.get(item.called) != item.gadget:
        item = replace(item, called="")
    refuse(why_not_scrounge(figure, item))
    refit(figure, carrying(profile(figure.kit).kit, item), battle.rules)
    count_free_act(battle, figure)
    ctx.tell(EVERYONE, f"{title(figure)} picks up the {item.name}.", rule="scrounging")


_offers = per_occasion(
    Offer.of(Ram, "Ram", FIGURE, Data("victims", "In the way")),
    Offer.of(Scrounge, "Scrounge", FIGURE, Data("item", "Gadget")),
)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if why_not_report(battle) or not has_the_go(battle, seat):
        return ()
    return _offers(this_free_act(battle, sides_run(battle, seat)))
