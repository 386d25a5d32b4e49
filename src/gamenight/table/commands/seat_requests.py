"""Asking to be let in, to a new seat or back to an old one, and the answer.

Requests are in the metadata, so they reach every process and outlast a restart, and undo, which
only exchanges the game's state, never sees them.
"""

from gamenight.core import Forbidden, Refusal
from gamenight.table.commands import seating
from gamenight.table.commands.types import SeatRequestAnswer
from gamenight.table.saves.access import Access
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.metadata import MAX_SEATS, SeatRequest

REQUEST_SECONDS = 15 * 60
MAX_WAITING = MAX_SEATS
MAX_DECLINED = MAX_SEATS
ENDED = "That request has been answered or withdrawn, or has run out."


def ask(draft: Draft, token_digest: bytes, name: str, seat_id: str | None) -> None:
    """Adds a request for the seat with this id, or else for a new one with this name."""
    metadata = draft.metadata
    live = metadata.live_requests(draft.now)
    waiting = [each for each in live if not each.declined]
    declined = [each for each in live if each.declined]
    if len(waiting) >= MAX_WAITING:
        raise Refusal("Too many people are waiting at this table; try again once some are let in.")
    request = SeatRequest(
        key=token_digest.hex(),
        generation=metadata.invite_generation,
        expires=draft.now + REQUEST_SECONDS,
    )
    if seat_id:
        request.seat = metadata.seat_record(seat_id).id
    else:
        seating.must_have_room(metadata)
        request.name = seating.clean_name(name)
    metadata.seat_requests = [*declined[-MAX_DECLINED:], *waiting, request]


def withdraw(draft: Draft, token_digest: bytes) -> None:
    live = draft.metadata.live_requests(draft.now)
    draft.metadata.seat_requests = [each for each in live if each.key != token_digest.hex()]


def answer(draft: Draft, command: SeatRequestAnswer) -> None:
    draft.seat.must_run_table("let someone in")
    request = _waiting(draft, command.request)
    if command.allow:
        _let_in(draft, request, by=draft.seat.name, maker=draft.seat.id)
    else:
        request.declined = True


def answer_as_owner(draft: Draft, request_id: str, allow: bool) -> None:
    """The server's owner answers for the host's own seat, which its holder may be unable to."""
    request = _waiting(draft, request_id)
    if request.seat != draft.metadata.host:
        raise Forbidden("That request is for the table's host to answer.")
    if allow:
        _let_in(draft, request, by="The server's owner", maker="")
    else:
        request.declined = True


def _waiting(draft: Draft, request_id: str) -> SeatRequest:
    draft.metadata.seat_requests = draft.metadata.live_requests(draft.now)
    for request in draft.metadata.seat_requests:
        if request.id == request_id and not request.declined:
            return request
    raise Refusal(ENDED)


def _let_in(draft: Draft, request: SeatRequest, by: str, maker: str) -> None:
    draft.metadata.seat_requests.remove(request)
    if request.seat:
        record = draft.metadata.seat_record(request.seat)
        # The device gets that player's secrets, so the whole table hears of it. Like a recovery
        # link it ends with its maker, who could have asked for it too.
        draft.tell(f"{by} lets {record.name} back in, on another device.")
        access = Access("seat", record.generation, record.id, maker)
    else:
        draft.tell(f"{by} lets {request.name} in.")
        record = seating.seat_newcomer(draft, request.name)
        access = Access("seat", record.generation, record.id)
    draft.grant(bytes.fromhex(request.key), access)
