"""Joining, leaving, seats and links."""

from collections.abc import Callable
from typing import Any

from gamenight.core import Command, Forbidden, Malformed, RandBelow, Refusal, listed, one_line
from gamenight.table.commands import pending_rolls
from gamenight.table.commands.talk import notes
from gamenight.table.commands.types import (
    InvitesClose,
    SeatDice,
    SeatHost,
    SeatOrder,
    SeatRemove,
    SeatRename,
    TableRename,
    TvCode,
    WatchersClose,
)
from gamenight.table.saves.access import Access, TokenKind, must_be_seated
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.metadata import MAX_SEATS, Metadata, SeatRecord

REMOVALS_KEPT = 200


def clean_name(name: str) -> str:
    if not (name := one_line(name)):
        raise Malformed("A name needs at least one visible character.")
    return name


def must_have_room(metadata: Metadata) -> None:
    if len(metadata.chairs) >= MAX_SEATS:
        raise Refusal(f"This table is full: it has {MAX_SEATS} seats.")


def add_seat(metadata: Metadata, name: str, below: RandBelow) -> SeatRecord:
    must_have_room(metadata)
    record = SeatRecord(f"{below(1 << 32):08x}", _distinct(metadata, clean_name(name)))
    metadata.chairs.append(record)
    return record


def _distinct(metadata: Metadata, name: str) -> str:
    """Numbers a name that is taken ("Sam 2"), so that each wait and line names one person."""
    taken = {record.name.casefold() for record in metadata.chairs}
    distinct = name
    number = 1
    while distinct.casefold() in taken:
        number += 1
        distinct = f"{name[:76]} {number}"
    return distinct


def seat_newcomer(draft: Draft, name: str) -> SeatRecord:
    record = add_seat(draft.metadata, name, draft.below)
    draft.seat = draft.metadata.seat_in(record)
    draft.tell(f"{record.name} joins the table.")
    draft.reseat()
    return record


def join(draft: Draft, name: str, token: str, maker: str = "") -> None:
    """Adds the seat that `token` opens. `maker` is a seat that adds this one on its own device."""
    record = seat_newcomer(draft, name)
    draft.issue_token("seat", record.generation, record.id, maker=maker, token=token)


def link(draft: Draft, kind: TokenKind, seat_id: str | None, replace: bool) -> tuple[str, int]:
    """A new token and its generation. With `replace`, older ones of its kind stop working."""
    metadata = draft.metadata
    seat = draft.seat
    must_be_seated(seat)
    if kind == "seat":
        return _seat_link(draft, metadata.seat_record(seat_id or seat.id), replace)
    if replace:
        seat.must_run_table("replace that link")
        which = "invite" if kind == "invite" else "spectator link"
        draft.tell(f"{seat.name} replaces the {which}.")
    if kind == "watch":
        if replace:
            metadata.watch_generation += 1
        else:
            draft.tell(f"{seat.name} makes a link for a TV or a spectator.")
        generation = metadata.watch_generation
    else:
        if not metadata.invites_open:
            seat.must_run_table("open the table to newcomers again")
            metadata.invites_open = True
            draft.tell(f"{seat.name} opens the table to newcomers.")
        if replace:
            metadata.invite_generation += 1
        generation = metadata.invite_generation
    return draft.issue_token(kind, generation, maker=seat.id), generation


def _seat_link(draft: Draft, record: SeatRecord, replace: bool) -> tuple[str, int]:
    if record.id != draft.seat.id:
        draft.seat.must_run_table("make a link to another seat")
        # The link opens that player's secrets, so the whole table hears of it.
        draft.tell(f"{draft.seat.name} makes a new link to {record.name}'s seat.")
    if replace:
        record.generation += 1
        draft.tell(f"The older links to {record.name}'s seat no longer work.")
    token = draft.issue_token("seat", record.generation, record.id, maker=draft.seat.id)
    return token, record.generation


def pair_tv(draft: Draft, token_digest: bytes) -> None:
    must_be_seated(draft.seat)
    metadata = draft.metadata
    draft.tell(f"{draft.seat.name} pairs a TV with the table.")
    draft.grant(token_digest, Access("watch", metadata.watch_generation, maker=draft.seat.id))
    if metadata.tv_code == "hidden":
        metadata.tv_code = "until play"  # A TV is paired as an evening begins.


def show_tv_code(draft: Draft, command: TvCode) -> None:
    draft.seat.must_run_table("show or hide the code on the TV")
    draft.metadata.tv_code = "shown" if command.shown else "hidden"


def _own_or_hosted(draft: Draft, seat_id: str, to: str) -> SeatRecord:
    record = draft.metadata.seat_record(seat_id)
    if record.id != draft.seat.id:
        draft.seat.must_run_table(to)
    return record


def choose_dice(draft: Draft, command: SeatDice) -> None:
    draft.metadata.seat_record(draft.seat.id).real_dice = command.real
    dice = "real dice" if command.real else "the screen's dice"
    draft.tell(f"{draft.seat.name} now rolls {dice}.")


def rename(draft: Draft, command: SeatRename) -> None:
    record = _own_or_hosted(draft, command.seat, "rename another seat")
    _must_not_be_silenced(draft)
    old = record.name
    record.name = ""  # So that its own name does not count as taken.
    record.name = _distinct(draft.metadata, clean_name(command.name))
    draft.tell(f"{old} is now called {record.name}.")
    draft.reseat()


def reorder(draft: Draft, command: SeatOrder) -> None:
    draft.seat.must_run_table("change the order of the seats")
    metadata = draft.metadata
    if sorted(command.seats) != sorted(record.id for record in metadata.chairs):
        raise Refusal("The new order must name every seat once.")
    metadata.chairs = [metadata.seat_record(seat_id) for seat_id in command.seats]
    draft.tell(f"The seats now go {listed(record.name for record in metadata.chairs)}.")
    draft.reseat()


def remove(draft: Draft, command: SeatRemove) -> None:
    metadata = draft.metadata
    record = _own_or_hosted(draft, command.seat, "remove another seat")
    if record.id == metadata.host:
        raise Refusal("Pass the host's role to someone else before you leave.")
    metadata.chairs.remove(record)
    metadata.undo_request = None
    pending_rolls.after_leaving(draft, record.id)
    notes.erase_all(draft, record.id)
    if record.id == draft.seat.id:
        draft.tell(f"{record.name} leaves the table.")
    else:
        draft.tell(f"{draft.seat.name} removes {record.name} from the table.")
        metadata.removed = [*metadata.removed, record.id][-REMOVALS_KEPT:]
        if metadata.invites_open and not command.keep_invite:
            metadata.invite_generation += 1
            draft.tell("The invite is replaced, so the old one no longer works.")
    draft.reseat()


def pass_host(draft: Draft, command: SeatHost) -> None:
    draft.seat.must_run_table("pass on the host's role")
    record = draft.metadata.seat_record(command.seat)
    if record.id == draft.metadata.host:
        raise Refusal(f"{record.name} is already the host.")
    draft.metadata.host = record.id
    draft.metadata.undo_request = None
    text = f"{draft.seat.name} passes the host's role to {record.name}"
    gets = "the GM's secrets" if draft.game.has_gm else "the secret messages and rolls"
    draft.tell(f"{text}." if draft.metadata.gm_is_computer else f"{text}, and with it {gets}.")
    draft.reseat()


def retitle(draft: Draft, command: TableRename) -> None:
    draft.seat.must_run_table("rename the table")
    draft.metadata.title = clean_name(command.title)
    draft.tell(f"The table is now called {draft.metadata.title}.")


def close_invites(draft: Draft, command: InvitesClose) -> None:
    draft.seat.must_run_table("close the table")
    draft.metadata.invites_open = False
    draft.metadata.invite_generation += 1
    draft.tell(f"{draft.seat.name} closes the table to newcomers.")


def close_watchers(draft: Draft, command: WatchersClose) -> None:
    draft.seat.must_run_table("end the spectator links")
    draft.metadata.watch_generation += 1
    draft.tell(f"{draft.seat.name} ends every spectator link.")


def _must_not_be_silenced(draft: Draft) -> None:
    """Refuses a new name while chat is paused, since it would be a way to talk."""
    if not draft.seat.runs_table and (why := draft.game.silence(draft.current.state)):
        raise Refusal(why)


def must_be_open(draft: Draft) -> None:
    must_be_seated(draft.seat)
    _must_not_be_silenced(draft)
    if not draft.metadata.invites_open and not draft.seat.runs_table:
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
    TvCode: show_tv_code,
}
