"""Where the battle is fought, its start, and the rematch."""

from functools import cache, lru_cache

from gamenight.core import EVERYONE, Chapter, Command, Context, Flag, Offer, Seat, refuse
from gamenight.games.minifigz.chapters.common import MENU, Offers, per_occasion
from gamenight.games.minifigz.model.permissions import (
    must_take_part,
    takes_part,
    why_not_setting_up,
)
from gamenight.games.minifigz.model.setup.muster import line_up
from gamenight.games.minifigz.model.setup.opening import begin, why_not_ready
from gamenight.games.minifigz.model.setup.sizing import grow_to_fit
from gamenight.games.minifigz.model.setup.veterans import enlist_again
from gamenight.games.minifigz.model.turns.occasions import this_battle, this_phase
from gamenight.games.minifigz.model.turns.order import begin_turn
from gamenight.games.minifigz.state.battle import MAX_COUNT, Battle

chapter = Chapter[Battle]()
_SWITCH = "switch between the battlefield and the floor"


class SetMode(Command):
    """In setup, chooses real bricks on the `floor`, or the screen's battlefield. Host only."""

    floor: bool


@chapter.rule
def set_mode(battle: Battle, seat: Seat, command: SetMode, ctx: Context) -> None:
    seat.must_be_host(_SWITCH)
    refuse(why_not_setting_up(battle, _SWITCH))
    battle.floor = command.floor
    battle.rulings = []
    for side in battle.sides:
        side.placed = False
        if command.floor:
            side.bot = None
    grow_to_fit(battle, ctx)
    line_up(battle)
    where = "on the floor, with real bricks" if command.floor else "on the screen's battlefield"
    ctx.tell(EVERYONE, f"The battle will be fought {where}.", rule="floor")


class Start(Command):
    """Ends setup and begins the first turn. On the battlefield every side needs an army first."""


def why_not_start(battle: Battle) -> str:
    return "" if battle.phase == "setup" else "The battle has already started."


@chapter.rule
def start(battle: Battle, seat: Seat, command: Start, ctx: Context) -> None:
    must_take_part(battle, seat, "start the battle")
    refuse(why_not_start(battle))
    begin(battle, ctx)


class Rematch(Command):
    """Sets the same armies up again on the same field. With `start` it skips setting up."""

    start: bool = False


def why_no_rematch(battle: Battle) -> str:
    return "" if battle.phase == "over" else "A rematch comes after the battle."


@chapter.rule
def rematch(battle: Battle, seat: Seat, command: Rematch, ctx: Context) -> None:
    must_take_part(battle, seat, "call a rematch")
    refuse(why_no_rematch(battle))
    begin_turn(battle, 0)
    battle.phase = "setup"
    battle.winner = None
    battle.ending = ""
    battle.dropped = []
    for side in battle.sides:
        side.held = 0
        side.gave_up = False
    battle.rematches = battle.rematches % MAX_COUNT + 1
    enlist_again(battle, ctx)
    ctx.tell(EVERYONE, f"{seat.name} calls a rematch.", rule="setup")
    if command.start and not why_not_ready(battle):
        begin(battle, ctx)


_rematch_offer = per_occasion(Offer.of(Rematch, "Rematch", Flag("start", "Start at once")))


@lru_cache(maxsize=256)
def _start_offer(why_not: str, occasion: str) -> Offers:
    return (Offer.of(Start, "Start the battle", why_not=why_not, answers=occasion),)


@cache
def _mode_offer(floor: bool) -> Offers:
    label = "Play on the screen's battlefield" if floor else "Play with real bricks"
    return (Offer.of(SetMode, label, menu=MENU, floor=not floor),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not why_no_rematch(battle) and takes_part(battle, seat):
        return _rematch_offer(this_phase(battle))
    if why_not_start(battle) or not takes_part(battle, seat):
        return ()
    found = _start_offer(why_not_ready(battle), this_battle(battle))
    if seat.is_host:
        found += _mode_offer(battle.floor)
    return found
