"""Who waits to be let in, as the host and the server's owner are shown it."""

from contextlib import suppress

from msgspec import DecodeError

from gamenight.store.database import Store
from gamenight.table.saves.metadata import Metadata, SeatRequest, decode_metadata
from gamenight.table.views import wire


def waiting(metadata: Metadata, now: float) -> list[wire.SeatRequestView]:
    return [shown(metadata, each, now) for each in metadata.live_requests(now) if not each.declined]


def for_owner(store: Store, now: float) -> list[wire.HostSeatRequest]:
    """The requests for a host's own seat, at every table. It blocks on the store."""
    found = []
    for table_id, latest in store.latest().items():
        # Few tables have any request, and this spares decoding the rest.
        if not latest.register or b'"seat_requests"' not in latest.register:
            continue
        with suppress(DecodeError, UnicodeError):  # A damaged table must not hide the others.
            metadata = decode_metadata(latest.register)
            found += [
                wire.HostSeatRequest(table_id, metadata.title, request)
                for request in waiting(metadata, now)
                if request.seat == metadata.host
            ]
    return found


def shown(metadata: Metadata, request: SeatRequest, now: float) -> wire.SeatRequestView:
    return wire.SeatRequestView(
        id=request.id,
        name=metadata.seat_record(request.seat).name if request.seat else request.name,
        seat=request.seat or None,
        number=request.number,
        remaining=round(request.expires - now),
    )
