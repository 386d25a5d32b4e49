"""Routes for getting in without a link: short codes, asking for a seat, and pairing a TV."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct

from gamenight.core import Forbidden, Id, Malformed, Name, Shown
from gamenight.server.http.request import TABLE, ApiRequest, Handler, Route
from gamenight.server.http.schemas import Secret
from gamenight.server.routes.short_codes import (
    LIFE_SECONDS,
    RENEW_SECONDS,
    ShortCodes,
    TableTarget,
    Target,
    TvTarget,
    normalized,
)
from gamenight.table import (
    Busy,
    CodeInvite,
    HostSeatRequest,
    InvitePreview,
    NotFound,
    SeatRequestStatus,
    digest,
    token_from,
)

Code = Annotated[str, Meta(max_length=40)]
OwnSecret = Annotated[str, Meta(min_length=16, max_length=200)]
"""Long random text that a device makes up, and that its token is derived from."""
OWNERS_REQUESTS = "/api/owner/seat-requests"
PAIRED = "paired-tv"
NO_SUCH_CODE = "That code is wrong, or has run out; check it against the screen that shows it."


class TypedCode(Struct):
    code: Code


class ShownCode(Shown):
    """A screen that still shows it asks again after `renew_after` seconds."""

    code: str
    renew_after: int


class CodePreview(Shown):
    table: str
    code: str
    preview: InvitePreview


class NewSeatRequest(Struct):
    """It needs an `invite` or a `code`. It asks for `seat` back, or for a new seat with `name`."""

    id: OwnSecret
    invite: Secret = ""
    code: Code = ""
    name: Name | None = None
    seat: Id | None = None


class OwnId(Struct):
    id: OwnSecret


class OwnersAnswer(Struct):
    table: Id
    request: Id
    allow: bool


class HostSeatRequests(Shown):
    waiting: list[HostSeatRequest]


class PairedTv(Shown):
    """`table` and `token` are null until someone has typed the TV's code."""

    table: str | None
    token: str | None


async def _look_up(request: ApiRequest, typed: str) -> Target:
    """What a code stands for. Only a wrong one counts against the limits on guessing."""
    code = normalized(typed)
    limits = request.services.limits
    # The address comes first, so that one that is shut out uses up nobody else's guesses.
    limits.wrong_codes.spend(request.address)
    try:
        limits.all_wrong_codes.spend("")
    except Busy:
        limits.wrong_codes.refund(request.address)
        raise
    target = await asyncio.to_thread(ShortCodes(request.services.values).target_of, code)
    if target is None:
        raise NotFound(NO_SUCH_CODE)
    limits.wrong_codes.refund(request.address)
    limits.all_wrong_codes.refund("")
    return target


async def _table_target(request: ApiRequest, typed: str) -> TableTarget:
    target = await _look_up(request, typed)
    if isinstance(target, TvTarget):
        raise Malformed("That is a TV's code; at your table, open Invite and type it under TV.")
    return target


async def _renewed(request: ApiRequest, target: Target) -> ShownCode:
    code = await asyncio.to_thread(ShortCodes(request.services.values).renew, target)
    return ShownCode(code, RENEW_SECONDS)


async def table_code(request: ApiRequest) -> object:
    """The table's short code. It runs out unless a screen keeps asking for it."""
    table = await request.table()
    invite = await table.code_invite()
    return await _renewed(request, TableTarget(table.id, invite.generation))


async def preview_code(request: ApiRequest) -> object:
    """The table that a short code leads to."""
    typed = (await request.body(TypedCode)).code
    target = await _table_target(request, typed)
    table = await request.tables.open(target.table)
    try:
        preview = await table.arrivals.preview(CodeInvite(target.generation))
    except Forbidden:
        raise NotFound(NO_SUCH_CODE) from None
    return CodePreview(table.id, normalized(typed), preview)


async def ask(request: ApiRequest) -> object:
    """Ask the table's host for a seat. A repeat with the same `id` asks nothing more."""
    table = await request.table()
    asked = await request.body(NewSeatRequest)
    if (status := await table.arrivals.status(asked.id)).state != "ended":
        return status  # Its answer was lost, and its code may have run out since.
    request.services.limits.arrivals.spend(request.address)
    invite: str | CodeInvite = asked.invite
    if asked.code:
        target = await _table_target(request, asked.code)
        if target.table != table.id:
            raise NotFound(NO_SUCH_CODE)
        invite = CodeInvite(target.generation)
    return await table.arrivals.ask(asked.id, invite, asked.name or "", asked.seat)


async def request_status(request: ApiRequest) -> object:
    """What has become of a request for a seat."""
    table = await request.table()
    return await table.arrivals.status((await request.body(OwnId)).id)


async def withdraw(request: ApiRequest) -> object:
    """Take back a request for a seat."""
    table = await request.table()
    return await table.arrivals.withdraw((await request.body(OwnId)).id)


async def host_seat_requests(request: ApiRequest) -> object:
    """Who waits for a host's seat, at any table. For the server's owner."""
    await request.must_be_owner("see who asks for a host's seat")
    return HostSeatRequests(await request.tables.host_seat_requests())


async def answer_as_owner(request: ApiRequest) -> object:
    """Let someone back into a host's seat, or turn them down. For the server's owner."""
    await request.must_be_owner("give a host's seat back")
    answer = await request.body(OwnersAnswer)
    table = await request.tables.open(answer.table)
    await table.answer_as_owner(answer.request, answer.allow)
    return {}


async def _tv_token(request: ApiRequest) -> str:
    return token_from("tv", (await request.body(OwnId)).id)


async def tv_code(request: ApiRequest) -> object:
    """The code for a TV to show while it waits to be paired."""
    token = await _tv_token(request)
    request.services.limits.arrivals.spend(request.address)
    return await _renewed(request, TvTarget(digest(token).hex()))


async def tv_status(request: ApiRequest) -> object:
    """The table that a TV has been paired with, if any."""
    token = await _tv_token(request)
    table_id = await asyncio.to_thread(request.services.values.get, PAIRED, digest(token).hex())
    return PairedTv(table_id.decode(), token) if table_id else PairedTv(None, None)


async def pair_tv(request: ApiRequest) -> object:
    """Make the TV that shows this code one of the table's."""
    table = await request.table()
    await table.must_hold_a_seat()
    target = await _look_up(request, (await request.body(TypedCode)).code)
    if isinstance(target, TableTarget):
        raise Malformed(
            "That is a table's code, for players. On the TV, choose “Use this screen as a TV” "
            "on the home page, and type the code that it then shows."
        )
    values = request.services.values
    paired = await asyncio.to_thread(values.get, PAIRED, target.key)
    if paired and paired.decode() != table.id:
        raise NotFound(NO_SUCH_CODE)
    await table.pair_tv(bytes.fromhex(target.key))
    await asyncio.to_thread(values.add, PAIRED, target.key, table.id.encode(), LIFE_SECONDS)
    return {}


def _open_route(path: str, handler: Handler, body: type, answer: type | None = None) -> Route:
    return Route("POST", path, handler, body, answer, needs_token=False, public=False)


ROUTES = [
    Route("POST", f"{TABLE}/code", table_code, answer=ShownCode, public=False),
    Route("POST", f"{TABLE}/tvs", pair_tv, TypedCode, public=False),
    Route(
        "GET",
        OWNERS_REQUESTS,
        host_seat_requests,
        answer=HostSeatRequests,
        needs_token=False,
        public=False,
    ),
    _open_route(OWNERS_REQUESTS, answer_as_owner, OwnersAnswer),
    _open_route("/api/codes", preview_code, TypedCode, CodePreview),
    _open_route(f"{TABLE}/requests", ask, NewSeatRequest, SeatRequestStatus),
    _open_route(f"{TABLE}/requests/status", request_status, OwnId, SeatRequestStatus),
    _open_route(f"{TABLE}/requests/withdraw", withdraw, OwnId, SeatRequestStatus),
    _open_route("/api/tvs/code", tv_code, OwnId, ShownCode),
    _open_route("/api/tvs/status", tv_status, OwnId, PairedTv),
]
