"""A figure as the players agree it, or as a referee corrects it."""

from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Name,
    Offer,
    Refusal,
    Seat,
    counted,
    listed,
    one_line,
)
from gamenight.games.minifigz.chapters.common import FIGURE, Offers
from gamenight.games.minifigz.model.figures.casualties import dismount, wound
from gamenight.games.minifigz.model.figures.placing import bases, make_room, on_field, room_near
from gamenight.games.minifigz.model.figures.roster import (
    can_ride,
    figure_at,
    fit_reach,
    living,
    put,
    refit,
    riders_of,
    title,
)
from gamenight.games.minifigz.model.kits.gadgets import BODIES, seats_of
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.model.kits.profile import BASE_RADIUS, profile
from gamenight.games.minifigz.model.kits.riders import with_rider
from gamenight.games.minifigz.model.kits.spelling import mount_name
from gamenight.games.minifigz.model.permissions import (
    may_arrange,
    must_referee,
    must_take_part,
    referees,
)
from gamenight.games.minifigz.model.setup.veterans import correct_kit
from gamenight.games.minifigz.state.battle import (
    SIDE_NAMES,
    Battle,
    Blocks,
    Figure,
    FigureId,
    Radius,
    Reach,
    Seats,
    Spent,
)
from gamenight.games.minifigz.state.kit import Inches, KitText

chapter = Chapter[Battle]()


class Agree(Command):
    """Records what the game leaves to agreement about a `figure`, an `id` in the view's `figures`.

    Give at least one of: its `move`, its `reach` and its base's `radius`, in inches; its `seats`;
    whether it is a `big` fig; and whether it is `fistproof`. After setup it is for the host, or
    anyone on the floor.
    """

    figure: FigureId
    move: Inches | None = None
    reach: Reach | None = None
    radius: Radius | None = None
    seats: Seats | None = None
    big: bool | None = None
    fistproof: bool | None = None


@chapter.rule
def agree(battle: Battle, seat: Seat, command: Agree, ctx: Context) -> None:
    must_take_part(battle, seat, "record what was agreed")
    if battle.phase != "setup":
        must_referee(battle, seat, "change what was agreed once the battle has started")
    figure = living(battle, command.figure)
    said = []
    kit = profile(figure.kit).kit
    if command.move is not None:
        kit = replace(kit, agreed_move=command.move)
        said.append(f"moves {command.move}″")
    if command.fistproof is not None:
        kit = replace(kit, fistproof=command.fistproof)
        said.append("shrugs off fists" if command.fistproof else "can be punched")
    if command.reach is not None:
        figure.agreed_reach = command.reach
        said.append(f"reaches {command.reach:g}″")
    if command.radius is not None:
        figure.radius = command.radius
        said.append(f"has a base {2 * command.radius:g}″ across")
    if command.seats is not None:
        figure.seats = command.seats
        said.append(f"has {counted(command.seats, 'seat')}")
    if command.big is not None:
        figure.big = command.big
        said.append("is a Big Fig" if command.big else "is not a Big Fig")
    if not said:
        raise Refusal("Say what was agreed.")
    refit(figure, kit, battle.rules)
    _refit_base(battle, figure)
    text = f"{seat.name} records that, by agreement, {title(figure)} {listed(said)}."
    ctx.tell(EVERYONE, text, kind="correction", rule="setup")


class Correct(Command):
    """Corrects a `figure`, an `id` in the view's `figures`. Host only, or anyone on the floor.

    Give at least one of: its `name`; its `kit`, such as "axe, shield"; the `blocks` that it has
    left, where 0 is fallen; whether it has a `penny` for having acted, or has `moved`; and how many
    disposable powers it has `spent`. `clear_boost` forgets a power that waits to be used.
    `lose_block` takes one from however many there are by then, so that quick taps all count.
    `stand_up` gives a fallen figure the blocks that it had before the last blow.
    """

    figure: FigureId
    name: Name | None = None
    kit: KitText | None = None
    blocks: Blocks | None = None
    penny: bool | None = None
    moved: bool | None = None
    spent: Spent | None = None
    clear_boost: bool = False
    lose_block: bool = False
    stand_up: bool = False


@chapter.rule
def correct(battle: Battle, seat: Seat, command: Correct, ctx: Context) -> None:
    must_referee(battle, seat, "correct a figure")
    figure = figure_at(battle, command.figure)
    who = title(figure)
    said = []
    blocks = _blocks_meant(battle, figure, command)
    if battle.sides[figure.side].gave_up:
        raise Refusal(f"{SIDE_NAMES[figure.side]} has given up.")
    if command.name is not None:
        figure.name = one_line(command.name) or figure.name
        said.append(f"called {figure.name}")
    if command.kit is not None:
        _change_kit(battle, figure, command.kit)
        said.append(f"kit {figure.kit}")
    if blocks is not None:
        if blocks > (kit := profile(figure.kit).kit).blocks:
            correct_kit(battle, figure, replace(kit, blocks=blocks))
        said.append(f"{counted(blocks, 'block')} left" if blocks else "fallen")
    if command.penny is not None:
        figure.penny = command.penny
        said.append("has a penny" if command.penny else "no penny")
    if command.moved is not None:
        figure.moved = command.moved
        if not command.moved:
            figure.charged = ()
        said.append("has moved" if command.moved else "has not moved")
    if command.spent is not None:
        figure.spent = command.spent
        said.append(f"{counted(command.spent, 'disposable power')} spent")
    if command.clear_boost:
        figure.boost = None
        said.append("no power waiting")
    if not said:
        raise Refusal("Say what to correct.")
    ctx.tell(EVERYONE, f"{seat.name} corrects {who}: {'; '.join(said)}.", kind="correction")
    _set_blocks(battle, ctx, figure, figure.blocks if blocks is None else blocks)


def _blocks_meant(battle: Battle, figure: Figure, command: Correct) -> int | None:
    if command.lose_block:
        return living(battle, figure.id).blocks - 1
    if not command.stand_up:
        return command.blocks
    if figure.blocks:
        raise Refusal(f"{title(figure)} is already standing.")
    return min(figure.fell_with or 1, profile(figure.kit).kit.blocks)


def _change_kit(battle: Battle, figure: Figure, typed: str) -> None:
    before = profile(figure.kit).kit
    kit = parse_kit(typed)
    if kit.mounted:
        raise Refusal(
            f"A {mount_name(kit)} is a figure of its own here, so leave it out of this kit."
        )
    if kit.body != before.body and with_rider("", typed)[0].mounted:
        raise Refusal(
            f"A {kit.body} is a figure of its own here, so leave it out of this kit, "
            f"or write “armed {kit.body}” to turn {figure.name} into one."
        )
    if kit.body != before.body:
        figure.radius = BASE_RADIUS[kit.body]
        figure.big = BODIES[kit.body].big
    if (kit.body, kit.seats) != (before.body, before.seats):
        figure.seats = seats_of(kit)
    if figure.blocks:
        figure.blocks = max(1, kit.blocks - (before.blocks - figure.blocks))
    correct_kit(battle, figure, kit)


def _set_blocks(battle: Battle, ctx: Context, figure: Figure, blocks: int) -> None:
    if blocks:
        figure.blocks = blocks
    else:
        wound(battle, ctx, figure, figure.blocks)
    _refit_base(battle, figure)


def _refit_base(battle: Battle, figure: Figure) -> None:
    """Sees that nobody overlaps or rides what they cannot, after a change of size or body."""
    if figure.riding is not None and not can_ride(figure):
        dismount(battle, figure)
    riders = [each for each in battle.figures if each.riding == figure.id]
    for rider in riders[figure.seats :]:
        dismount(battle, rider)
    fit_reach(figure, battle.rules)
    if figure.riding is not None:
        figure.radius = battle.figures[figure.riding].radius
    elif figure.blocks and not battle.floor:
        x, y = on_field(battle.field, figure.x, figure.y, figure.radius)
        put(battle, figure, *room_near(battle.field, bases(battle), figure, x, y))
        make_room(battle)
    for rider in riders_of(battle, figure):
        rider.radius = figure.radius


_AGREE_OFFER = Offer.of(Agree, "Agree on a figure", FIGURE)
_CORRECT_OFFER = Offer.of(Correct, "Correct a figure", FIGURE)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if referees(battle, seat):
        return (_AGREE_OFFER, _CORRECT_OFFER)
    return (_AGREE_OFFER,) if may_arrange(battle, seat) else ()
