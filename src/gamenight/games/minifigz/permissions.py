"""Who may command a side, and when."""

from gamenight.core import Forbidden, Refusal, Seat
from gamenight.games.minifigz.figures.roster import side_at
from gamenight.games.minifigz.state import SIDE_NAMES, Battle, Side


def runs(battle: Battle, seat: Seat, side: Side) -> bool:
    """Whether a seat gives this side its orders now. On the floor, one tablet serves everyone."""
    if seat.role == "bot":
        return side.bot is not None
    if battle.floor:
        return True
    return side.bot is None and (side.seat == seat.id if side.seat else seat.role == "host")


def owns(battle: Battle, seat: Seat, side: Side) -> bool:
    """Whether a seat may set this side up, or hand it to a bot."""
    return seat.role != "bot" and (battle.floor or seat.role == "host" or side.seat == seat.id)


def must_run(battle: Battle, seat: Seat, side: int, *, or_host: bool = False) -> None:
    found = side_at(battle, side)
    if not (runs(battle, seat, found) or (or_host and seat.is_host)):
        runner = "The computer" if found.bot else "Another player"
        raise Forbidden(f"{runner} runs {SIDE_NAMES[side]}.")


def must_own(battle: Battle, seat: Seat, side: int) -> Side:
    found = side_at(battle, side)
    if not owns(battle, seat, found):
        raise Forbidden(f"Only {SIDE_NAMES[side]}'s player or the host can do that.")
    return found


def takes_part(battle: Battle, seat: Seat) -> bool:
    return any(owns(battle, seat, side) or runs(battle, seat, side) for side in battle.sides)


def must_take_part(battle: Battle, seat: Seat, to: str) -> None:
    if not takes_part(battle, seat):
        raise Forbidden(f"Only the host or a player with a side can {to}.")


def must_referee(battle: Battle, seat: Seat, to: str) -> None:
    if not battle.floor:
        seat.must_be_host(to)


def must_be_setting_up(battle: Battle, to: str) -> None:
    if battle.phase != "setup":
        raise Refusal(f"You can {to} only before the battle starts.")


def must_be_fighting(battle: Battle) -> None:
    if battle.phase == "setup":
        raise Refusal("The battle has not started.")
    if battle.phase == "over":
        raise Refusal("The battle is over.")


def must_have_field(battle: Battle) -> None:
    if battle.floor:
        raise Refusal("Floor mode knows no positions.")
