"""A battle's sides: adding and removing them, their armies and their players."""

from collections.abc import Iterator
from functools import cache
from typing import ClassVar

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Data,
    Forbidden,
    Id,
    Offer,
    Refusal,
    Seat,
    Text,
    counted,
    refuse,
)
from gamenight.games.minifigz.chapters.common import MENU, side_blank
from gamenight.games.minifigz.model.figures.roster import price_of, side_at
from gamenight.games.minifigz.model.permissions import (
    must_own,
    owns,
    referees,
    sides_owned,
    why_no_bots,
    why_not_setting_up,
)
from gamenight.games.minifigz.model.setup.deployment import deploy
from gamenight.games.minifigz.model.setup.muster import army_for, enlist, line_up, strike_off
from gamenight.games.minifigz.model.setup.opening import banner, change_army
from gamenight.games.minifigz.model.setup.sizing import grow_to_fit
from gamenight.games.minifigz.model.setup.veterans import take_posts
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import (
    MAX_SIDES,
    SIDE_NAMES,
    Battle,
    BotName,
    Phase,
    Side,
    SideId,
)

chapter = Chapter[Battle]()


def why_no_newcomers(battle: Battle) -> str:
    return "The battle is over: call a rematch first." if battle.phase == "over" else ""


class SetArmy(Command):
    """Gives a side an army: a whole one, an `id` from the view's `catalogue.armies`, or "random".

    `side` is a place in the view's `sides`. After setup it must be one that has no army yet.
    """

    side: SideId
    army: Army | Id


def why_not_set_army(battle: Battle, side: Side) -> str:
    if reason := why_no_newcomers(battle):
        return reason
    return why_not_setting_up(battle, "change an army") if side.army or side.gave_up else ""


@chapter.rule
def set_army(battle: Battle, seat: Seat, command: SetArmy, ctx: Context) -> None:
    side = must_own(battle, seat, command.side)
    refuse(why_not_set_army(battle, side))
    _field_army(battle, command.side, command.army, ctx)


def _field_army(battle: Battle, side: int, choice: Army | str, ctx: Context) -> None:
    army = army_for(battle, choice, ctx.below)
    if battle.phase == "setup":
        change_army(battle, side, army, ctx)
    else:
        take_posts(enlist(battle, side, army), deployed=False)
        if not battle.floor:
            deploy(battle, [side])
    size = f"{counted(army.size, 'figure')}, ${price_of(battle, side)}"
    if battle.phase == "setup":
        ctx.tell(EVERYONE, f"{banner(battle, side)} takes the field: {size}.", rule="setup")
    else:
        text = f"{banner(battle, side)} joined the battle in turn {battle.turn}: {size}."
        ctx.tell(EVERYONE, text, rule="setup", story="beat")


class AddSide(Command):
    """Adds a side, which is the sender's unless that is the host. It is how a latecomer joins.

    `army` is as in `set_army`. In mid-battle the new side joins in once it has an army.
    """

    is_aside: ClassVar[bool] = True

    army: Army | Id | None = None
    bot: BotName | None = None


def why_not_add(battle: Battle) -> str:
    if reason := why_no_newcomers(battle):
        return reason
    return f"A battle has at most {MAX_SIDES} sides." if len(battle.sides) == MAX_SIDES else ""


def may_add(battle: Battle, seat: Seat) -> bool:
    return battle.phase == "setup" or referees(battle, seat) or not sides_owned(battle, seat)


@chapter.rule
def add_side(battle: Battle, seat: Seat, command: AddSide, ctx: Context) -> None:
    refuse(why_not_add(battle))
    if command.bot:
        refuse(why_no_bots(battle))
    if not may_add(battle, seat):
        raise Forbidden("Only the host or a latecomer can add a side to a battle under way.")
    number = len(battle.sides)
    battle.sides.append(Side(seat=None if seat.is_host else seat.id, bot=command.bot))
    ctx.tell(EVERYONE, f"{seat.name} adds a side: {SIDE_NAMES[number]}.", rule="setup")
    if command.army is not None:
        _field_army(battle, number, command.army, ctx)
    elif battle.phase == "setup":
        grow_to_fit(battle, ctx)
        line_up(battle)


class RemoveSide(Command):
    """In setup, removes the side at this place in the view's `sides`. Those after it move up."""

    side: SideId


def why_not_remove(battle: Battle) -> str:
    if reason := why_not_setting_up(battle, "remove a side"):
        return reason
    return "A battle needs two sides." if len(battle.sides) == 2 else ""


@chapter.rule
def remove_side(battle: Battle, seat: Seat, command: RemoveSide, ctx: Context) -> None:
    must_own(battle, seat, command.side)
    refuse(why_not_remove(battle))
    ctx.tell(EVERYONE, f"{seat.name} removes {banner(battle, command.side)}.", rule="setup")
    strike_off(battle, command.side)
    line_up(battle)


class AssignSide(Command):
    """Takes an open side, gives one's own away, or with no `seat` leaves it open to anyone.

    `side` is a place in the view's `sides`, and `seat` is the `id` of a seat at the table.
    """

    side: SideId
    seat: Id | None = None

    @property
    def is_aside(self) -> bool:
        """Only a new player bears on play, by taking the side from a bot."""
        return self.seat is None


@chapter.rule
def assign_side(battle: Battle, seat: Seat, command: AssignSide, ctx: Context) -> None:
    side = side_at(battle, command.side)
    name = SIDE_NAMES[command.side]
    takes_open_side = side.seat is None and command.seat == seat.id
    if not (takes_open_side or owns(battle, seat, side)):
        raise Forbidden(f"Only {name}'s player or the host can hand it over.")
    if command.seat is not None and all(each.id != command.seat for each in ctx.seats):
        raise Refusal("That player is not at the table.")
    side.seat = command.seat
    if command.seat is None:
        ctx.tell(EVERYONE, f"{name} is open: the host runs it for now.", rule="setup")
    else:
        side.bot = None
        ctx.tell(EVERYONE, f"{ctx.name_of(command.seat)} runs {name}.", rule="setup")


@cache
def _army_offer(sides: tuple[int, ...]) -> Offer:
    return Offer.of(SetArmy, "Choose an army", side_blank(sides), Data("army", "Army"))


@cache
def _add_offer(phase: Phase, owned: int) -> Offer:
    menu = "" if phase == "setup" else MENU
    return Offer.of(AddSide, "Add a side", menu=menu, answers=f"{owned} owned")


@cache
def _remove_offer(sides: tuple[int, ...], count: int) -> Offer:
    return Offer.of(RemoveSide, "Remove a side", side_blank(sides), answers=f"{count} sides")


@cache
def _assign_offer(sides: tuple[int, ...]) -> Offer:
    seat = Text("seat", "Seat", optional=True, max_length=40)
    return Offer.of(AssignSide, "Change a side's player", side_blank(sides), seat)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Iterator[Offer]:
    owned = sides_owned(battle, seat)
    unarmed: tuple[int, ...] = ()
    assignable: tuple[int, ...] = ()
    for number, side in enumerate(battle.sides):
        if number in owned and not why_not_set_army(battle, side):
            unarmed += (number,)
        if number in owned or side.seat is None:
            assignable += (number,)
    if unarmed:
        yield _army_offer(unarmed)
    if may_add(battle, seat) and not why_not_add(battle):
        yield _add_offer(battle.phase, len(owned))
    if owned and not why_not_remove(battle):
        yield _remove_offer(owned, len(battle.sides))
    if assignable:
        yield _assign_offer(assignable)
