"""Who may command a side, and when."""

from gamenight.core import HOST, Forbidden, Seat
from gamenight.games.minifigz.model.figures.roster import has_bots, side_at
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, Side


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


# The next two are asked many times for each seat's offers, so they are plain loops.


def sides_run(battle: Battle, seat: Seat) -> tuple[int, ...]:
    found: tuple[int, ...] = ()
    for number, side in enumerate(battle.sides):
        if runs(battle, seat, side):
            found += (number,)
    return found


def sides_owned(battle: Battle, seat: Seat) -> tuple[int, ...]:
    found: tuple[int, ...] = ()
    for number, side in enumerate(battle.sides):
        if owns(battle, seat, side):
            found += (number,)
    return found


def takes_part(battle: Battle, seat: Seat) -> bool:
    if seat.role == "bot":
        return has_bots(battle)
    return referees(battle, seat) or any(side.seat == seat.id for side in battle.sides)


def must_take_part(battle: Battle, seat: Seat, to: str) -> None:
    if not takes_part(battle, seat):
        raise Forbidden(f"Only the host or a player with a side can {to}.")


def referees(battle: Battle, seat: Seat) -> bool:
    """Whether a seat may correct the battle: the host, or anyone on the floor."""
    return battle.floor or seat.role == "host"


def must_referee(battle: Battle, seat: Seat, to: str) -> None:
    if not referees(battle, seat):
        seat.must_be_host(to)


def may_arrange(battle: Battle, seat: Seat) -> bool:
    """Whether a seat may arrange things by hand: anyone taking part in setup, then a referee."""
    return takes_part(battle, seat) if battle.phase == "setup" else referees(battle, seat)


def must_arrange(battle: Battle, seat: Seat, to: str) -> None:
    if battle.phase == "setup":
        must_take_part(battle, seat, to)
    else:
        must_referee(battle, seat, f"{to} once the battle has started")


def opponents(battle: Battle, seat: Seat) -> list[str]:
    """Who must agree to a seat's undo. A bot never minds, and the floor has only one tablet."""
    if battle.floor:
        return []
    people = [side.seat or HOST for side in battle.sides if not side.bot]
    return [each for each in dict.fromkeys(people) if not seat.is_among((each,))]


def why_not_setting_up(battle: Battle, to: str) -> str:
    return "" if battle.phase == "setup" else f"You can {to} only before the battle starts."


def why_not_fighting(battle: Battle) -> str:
    if battle.phase == "setup":
        return "The battle has not started."
    if battle.phase == "over":
        return "The battle is over."
    return ""


def why_no_field(battle: Battle) -> str:
    return "Floor mode knows no positions." if battle.floor else ""


def why_no_bots(battle: Battle) -> str:
    return "A bot cannot see the floor: it plays only on the battlefield." if battle.floor else ""
