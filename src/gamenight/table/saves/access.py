"""Tokens, and what each one opens. Only their digests are stored."""

import base64
import hashlib
import secrets
from typing import Literal

from gamenight.core import WATCHER, Forbidden, Record, Seat
from gamenight.table.errors import Unauthorized
from gamenight.table.saves.metadata import Metadata

TokenKind = Literal["seat", "invite", "watch"]
MAKER_GONE = "Whoever made this link is no longer at the table; ask the host for a new one."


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
    seat.must_be_host("act for another seat")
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
                raise Unauthorized(MAKER_GONE)
            return metadata.seat_in(record)
    elif access and access.kind == "watch" and access.generation == metadata.watch_generation:
        if not _maker_is_here(metadata, access):
            raise Unauthorized(MAKER_GONE)
        return WATCHER
    raise Unauthorized


def _maker_is_here(metadata: Metadata, access: Access) -> bool:
    # Links of format 1 do not name their maker, so any removal may have been theirs.
    return bool(metadata.find(access.maker)) if access.maker else not metadata.removed


def must_be_invited(metadata: Metadata, access: Access | None) -> None:
    if not access or access.kind != "invite":
        raise Forbidden("That is not an invite to this table; ask the host for the link.")
    if access.generation != metadata.invite_generation:
        raise Forbidden("That invite has been closed or replaced; ask the host for a new one.")
    if access.maker and not metadata.find(access.maker):
        raise Forbidden(MAKER_GONE)


def must_be_seated(seat: Seat) -> None:
    if seat.role == "watcher":
        raise Forbidden("A spectator can only watch; ask the host for an invite.")
