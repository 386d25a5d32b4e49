"""Tokens, and what each one opens. Only their digests are stored."""

import base64
import hashlib
import secrets
from typing import Literal

from gamenight.core import WATCHER, Forbidden, Record, Seat
from gamenight.table.errors import Unauthorized
from gamenight.table.saves.metadata import Metadata

TokenKind = Literal["seat", "invite", "watch"]
MAKER_GONE = "Whoever made this link is no longer at the table"
# The way back is worded for anyone, since a host on a new device meets these too.
BACK_TO_A_SEAT = "to get a seat back, open the invite or type the table's code, and pick your name"
BACK_TO_WATCHING = "a TV can be paired again from the home page"
NEW_INVITE = "the current invite and code are under Invite, on any seat's screen"


class Access(Record, omit_defaults=True):
    """What a token opens, for as long as `generation` is the table's, so revoking is one write.

    `maker` is the seat that made it for others to use. It ends with that seat.
    """

    kind: TokenKind
    generation: int
    seat: str = ""
    maker: str = ""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_from(*secrets_given: str) -> str:
    """The same token for the same secrets, so that a request for one can be repeated."""
    mixed = hashlib.sha256("\n".join(secrets_given).encode()).digest()
    return base64.urlsafe_b64encode(mixed[:24]).decode()


def digest(token: str) -> bytes:
    """What is stored of a token. Its 192 random bits need no salt or slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).digest()


def seat_for(metadata: Metadata, access: Access | None, acting_for: str | None = None) -> Seat:
    """The seat that a token holds or, for the host, the one being acted for."""
    seat = _own_seat(metadata, access)
    if acting_for is None or acting_for == seat.id:
        return seat
    seat.must_run_table("act for another seat")
    record = metadata.seat_record(acting_for)
    return metadata.seat_in(record, stand_in=record.id != seat.id)


def _own_seat(metadata: Metadata, access: Access | None) -> Seat:
    if access and access.kind == "seat":
        record = metadata.find(access.seat)
        if access.seat in metadata.removed:
            raise Unauthorized(
                "The host has removed you from this table, so this link does not open it."
            )
        if record and record.generation == access.generation:
            # The host is never shut out, whoever made their link.
            if access.maker in metadata.removed and record.id != metadata.host:
                raise Unauthorized(f"{MAKER_GONE}; {BACK_TO_A_SEAT}.")
            return metadata.seat_in(record)
    elif access and access.kind == "watch":
        if access.generation != metadata.watch_generation:
            raise Unauthorized(f"This link does not open this table now; {BACK_TO_WATCHING}.")
        if not _maker_is_here(metadata, access):
            raise Unauthorized(f"{MAKER_GONE}; {BACK_TO_WATCHING}.")
        return WATCHER
    raise Unauthorized(f"This link does not open this table; {BACK_TO_A_SEAT}.")


def _maker_is_here(metadata: Metadata, access: Access) -> bool:
    # Links of format 1 do not name their maker, so any removal may have been theirs.
    return bool(metadata.find(access.maker)) if access.maker else not metadata.removed


def must_be_invited(metadata: Metadata, access: Access | None) -> None:
    if not access or access.kind != "invite":
        raise Forbidden(f"That is not an invite to this table; {NEW_INVITE}.")
    if access.generation != metadata.invite_generation:
        raise Forbidden(f"That invite has been closed or replaced; {NEW_INVITE}.")
    if access.maker and not metadata.find(access.maker):
        raise Forbidden(f"{MAKER_GONE}; {NEW_INVITE}.")


def must_be_seated(seat: Seat) -> None:
    if seat.role == "watcher":
        raise Forbidden("A spectator can only watch; to play, open an invite or type the code.")
