"""The quieter things that a figure does: using something, doing nothing, dropping a gadget."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Line,
    Number,
    Offer,
    Refusal,
    Seat,
    Text,
    one_line,
    refuse,
)
from gamenight.games.minifigz.chapters.common import FIGURE, Offers, figure_of, per_occasion
from gamenight.games.minifigz.model.figures.casualties import leave_item
from gamenight.games.minifigz.model.figures.roster import count_free_act, living, refit, title
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.permissions import must_run, sides_run, why_not_fighting
from gamenight.games.minifigz.model.turns.held_attacks import why_not_change_kit
from gamenight.games.minifigz.model.turns.occasions import this_free_act, this_phase
from gamenight.games.minifigz.model.turns.order import has_the_go, select, why_not_select
from gamenight.games.minifigz.state.battle import Battle, FigureId
from gamenight.games.minifigz.state.kit import MAX_ITEMS

chapter = Chapter[Battle]()


class UseSomething(Command):
    """Spends a figure's action on `what`, such as a lever. The log says so, and nothing changes.

    What it does is for the players to agree, and for the host to correct into the battle. `figure`
    is an `id` in the view's `figures`, of one that is `ready`.
    """

    figure: FigureId
    what: Line = ""


@chapter.rule
def use_something(battle: Battle, seat: Seat, command: UseSomething, ctx: Context) -> None:
    figure = living(battle, command.figure)
    must_run(battle, seat, figure.side)
    select(battle, [figure])
    what = one_line(command.what).rstrip(".") or "something"
    ctx.tell(EVERYONE, f"{title(figure)} uses {what}.", rule="actions")


class DoNothing(Command):
    """Passes a figure's action. `figure` is the `id` of a `ready` one in the view's `figures`."""

    figure: FigureId


@chapter.rule
def do_nothing(battle: Battle, seat: Seat, command: DoNothing, ctx: Context) -> None:
    figure = living(battle, command.figure)
    must_run(battle, seat, figure.side)
    select(battle, [figure])
    if ctx.listening:
        ctx.tell(EVERYONE, f"{title(figure)} does nothing.", rule="actions")


class Drop(Command):
    """Lays a gadget on the ground, at any time and at no cost.

    `figure` is an `id` in the view's `figures`, and `item` a place, from 0, in its kit's `items`.
    """

    figure: FigureId
    item: Annotated[int, Meta(ge=0, lt=MAX_ITEMS)]


@chapter.rule
def drop(battle: Battle, seat: Seat, command: Drop, ctx: Context) -> None:
    figure = living(battle, command.figure)
    must_run(battle, seat, figure.side)
    refuse(why_not_fighting(battle) or why_not_change_kit(battle, figure))
    kit = profile(figure.kit).kit
    if command.item >= len(kit.items):
        raise Refusal(f"{figure.name} is not carrying that.")
    items = list(kit.items)
    item = items.pop(command.item)
    refit(figure, replace(kit, items=tuple(items)), battle.rules)
    leave_item(battle, item, figure)
    count_free_act(battle, figure)
    ctx.tell(EVERYONE, f"{title(figure)} drops the {item.name}.", rule="scrounging")


_action_offers = per_occasion(
    Offer.of(UseSomething, "Use something", FIGURE, Text("what", "What", optional=True)),
    Offer.of(DoNothing, "Do nothing", FIGURE),
)


@lru_cache(maxsize=1024)
def _drop_offer(sides: tuple[int, ...], occasion: str) -> Offers:
    item = Number("item", "Gadget", 0, MAX_ITEMS - 1)
    return (Offer.of(Drop, "Drop", figure_of(sides), item, answers=occasion),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    sides = sides_run(battle, seat)
    if not sides or why_not_fighting(battle):
        return ()
    found = _drop_offer(sides, this_free_act(battle, sides))
    if not why_not_select(battle) and has_the_go(battle, seat):
        found += _action_offers(this_phase(battle))
    return found
