"""Joining, leaving, chairs and links."""

from collections.abc import Callable
from typing import Any

from gamenight.core import Below, Command, Forbidden, Malformed, Refusal, listed, one_line
from gamenight.table import notes, pending_rolls
from gamenight.table.access import Kind, must_be_seated
from gamenight.table.commands import (
    MAX_SEATS,
    InvitesClose,
    SeatDice,
    SeatHost,
    SeatOrder,
    SeatRemove,
    SeatRename,
    TableRename,
    WatchersClose,
)
from gamenight.table.draft import Draft
from gamenight.table.register import Chair, Register

REMOVALS_KEPT = 200


def tidy(name: str) -> str:
    if not (name := one_line(name)):
        raise Malformed("A name needs at least one visible character.")
    return name


def add_chair(register: Register, name: str, below: Below) -> Chair:
    if len(register.chairs) >= MAX_SEATS:
        raise Refusal(f"This table is full: it has {MAX_SEATS} seats.")
    chair = Chair(f"{below(1 << 32):08x}", _distinct(register, tidy(name)))
    register.chairs.append(chair)
    return chair


def _distinct(register: Register, name: str) -> str:
    """A second Sam is "Sam 2", so that every wait and log line names one person."""
    taken, distinct, number = {chair.name.casefold() for chair in register.chairs}, name, 1
    while distinct.casefold() in taken:
        number += 1
        distinct = f"{name[:76]} {number}"
    return distinct


def join(draft: Draft, name: str, token: str, maker: str = "") -> None:
    """`maker` is a seat that adds this one on its own device."""
    chair = add_chair(draft.register, name, draft.below)
    draft.seat = draft.register.seat_in(chair)
    draft.tell(f"{chair.name} joins the table.")
    draft.reseat()
    draft.mint("seat", chair.generation, chair.id, maker, token)


def link(draft: Draft, kind: Kind, seat_id: str | None, replace: bool) -> tuple[str, int]:
    """A new token and its generation. With `replace`, older ones of its kind stop working."""
    register, seat = draft.register, draft.seat
    must_be_seated(seat)
    if kind == "seat":
        return _seat_link(draft, register.chair(seat_id or seat.id), replace)
    if replace:
        seat.must_be_host("replace that link")
        draft.tell(
            f"{seat.name} replaces the {'invite' if kind == 'invite' else 'spectator link'}."
        )
    if kind == "watch":
        register.watch_generation += replace
        if not replace:
            draft.tell(f"{seat.name} makes a link for a TV or a spectator.")
        return draft.mint(kind, register.watch_generation, maker=seat.id), register.watch_generation
    if not register.invites_open:
        seat.must_be_host("open the table to newcomers again")
        register.invites_open = True
        draft.tell(f"{seat.name} opens the table to newcomers.")
    register.invite_generation += replace
    return draft.mint(kind, register.invite_generation, maker=seat.id), register.invite_generation


def _seat_link(draft: Draft, chair: Chair, replace: bool) -> tuple[str, int]:
    if chair.id != draft.seat.id:
        draft.seat.must_be_host("make a link to another seat")
        # The link opens that player's secrets, so the whole table hears of it.
        draft.tell(f"{draft.seat.name} makes a new link to {chair.name}'s seat.")
    if replace:
        chair.generation += 1
        draft.tell(f"The older links to {chair.name}'s seat no longer work.")
    return draft.mint("seat", chair.generation, chair.id, maker=draft.seat.id), chair.generation


def _own_or_hosted(draft: Draft, seat_id: str, to: str) -> Chair:
    chair = draft.register.chair(seat_id)
    if chair.id != draft.seat.id:
        draft.seat.must_be_host(to)
    return chair


def choose_dice(draft: Draft, command: SeatDice) -> None:
    draft.register.chair(draft.seat.id).real_dice = command.real
    dice = "real dice" if command.real else "the screen's dice"
    draft.tell(f"{draft.seat.name} now rolls {dice}.")


def rename(draft: Draft, command: SeatRename) -> None:
    chair = _own_or_hosted(draft, command.seat, "rename another seat")
    _must_not_whisper(draft)
    old, chair.name = chair.name, ""
    chair.name = _distinct(draft.register, tidy(command.name))
    draft.tell(f"{old} is now called {chair.name}.")
    draft.reseat()


def reorder(draft: Draft, command: SeatOrder) -> None:
    draft.seat.must_be_host("change the order of the seats")
    register = draft.register
    if sorted(command.seats) != sorted(chair.id for chair in register.chairs):
        raise Refusal("The new order must name every seat once.")
    register.chairs = [register.chair(seat_id) for seat_id in command.seats]
    draft.tell(f"The seats now go {listed(chair.name for chair in register.chairs)}.")
    draft.reseat()


def remove(draft: Draft, command: SeatRemove) -> None:
    register, chair = draft.register, _own_or_hosted(draft, command.seat, "remove another seat")
    if chair.id == register.host:
        raise Refusal("Pass the host's role to someone else before you leave.")
    register.chairs.remove(chair)
    register.undo_request = None
    pending_rolls.after_leaving(draft, chair.id)
    notes.erase_all(draft, chair.id)
    if chair.id == draft.seat.id:
        draft.tell(f"{chair.name} leaves the table.")
    else:
        draft.tell(f"{draft.seat.name} removes {chair.name} from the table.")
        register.removed = [*register.removed, chair.id][-REMOVALS_KEPT:]
        if register.invites_open and not command.keep_invite:
            register.invite_generation += 1
            draft.tell("The invite is replaced, so the old one no longer works.")
    draft.reseat()


def pass_host(draft: Draft, command: SeatHost) -> None:
    draft.seat.must_be_host("pass on the host's role")
    chair = draft.register.chair(command.seat)
    if chair.id == draft.register.host:
        raise Refusal(f"{chair.name} is already the host.")
    draft.register.host, draft.register.undo_request = chair.id, None
    gets = "the GM's secrets" if draft.game.has_gm else "the secret messages and rolls"
    draft.tell(f"{draft.seat.name} passes the host's role to {chair.name}, and with it {gets}.")
    draft.reseat()


def retitle(draft: Draft, command: TableRename) -> None:
    draft.seat.must_be_host("rename the table")
    draft.register.title = tidy(command.title)
    draft.tell(f"The table is now called {draft.register.title}.")


def close_invites(draft: Draft, command: InvitesClose) -> None:
    draft.seat.must_be_host("close the table")
    draft.register.invites_open = False
    draft.register.invite_generation += 1
    draft.tell(f"{draft.seat.name} closes the table to newcomers.")


def close_watchers(draft: Draft, command: WatchersClose) -> None:
    draft.seat.must_be_host("end the spectator links")
    draft.register.watch_generation += 1
    draft.tell(f"{draft.seat.name} ends every spectator link.")


def _must_not_whisper(draft: Draft) -> None:
    """A name would be a way to talk while chat is paused."""
    if not draft.seat.is_host and (why := draft.game.silence(draft.head.state)):
        raise Refusal(why)


def must_be_open(draft: Draft) -> None:
    must_be_seated(draft.seat)
    _must_not_whisper(draft)
    if not draft.register.invites_open and not draft.seat.is_host:
        raise Forbidden("The host has closed this table to newcomers.")


RULES: dict[type[Command], Callable[[Draft, Any], None]] = {
    SeatDice: choose_dice,
    SeatRename: rename,
    SeatOrder: reorder,
    SeatRemove: remove,
    SeatHost: pass_host,
    TableRename: retitle,
    InvitesClose: close_invites,
    WatchersClose: close_watchers,
}
