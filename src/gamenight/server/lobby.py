"""Routes for getting in: making, importing and joining tables, and their links."""

import asyncio

import segno

from gamenight import __version__
from gamenight.core import WATCHER, Seat
from gamenight.games import GAME_IDS, game_named
from gamenight.server import bodies
from gamenight.server.calls import Call, Route
from gamenight.table import seating
from gamenight.table.access import must_be_invited, new_token, token_from
from gamenight.table.draft import Draft
from gamenight.table.export import Export, import_table
from gamenight.table.opening import Opening, open_table

MAX_IMPORT = 50_000_000


async def health(call: Call) -> object:
    """200 while the server can save, and 503, with the way back, when it cannot."""
    await call.house.store.health.check()
    return {"status": "ok", "version": __version__}


async def about(call: Call) -> object:
    """What the home page needs to know."""
    settings = call.services.settings
    games = [
        bodies.GameInfo(game.id, game.title, game.blurb, game.has_gm)
        for game in map(game_named, GAME_IDS)
    ]
    needs_key = bool(settings.table_key)
    return bodies.ServerInfo(
        __version__, games, settings.public_url, settings.loopback_only, needs_key
    )


async def _opened(call: Call, opening: Opening) -> bodies.CreatedTable:
    await call.house.add(opening)
    host, *others = [
        bodies.SeatToken(chair.id, token, chair.name) for chair, token in opening.seats
    ]
    return bodies.CreatedTable(opening.table_id, host.seat, host.token, opening.invite, others)


async def create(call: Call) -> object:
    """Make a table. The seat in the answer is its host, and the GM where the game has one."""
    call.must_hold_the_key()
    new = await call.body(bodies.NewTable)
    opening = await asyncio.to_thread(
        open_table,
        call.house.environment,
        new.game,
        new.title,
        new.name,
        new.options,
        sample=new.sample,
        solo=new.solo,
    )
    return await _opened(call, opening)


async def import_(call: Call) -> object:
    """Make a new table from a host's export."""
    call.must_hold_the_key()
    limits = call.services.limits
    with limits.imports.holding(call.address), limits.all_imports.holding(""):
        data = await call.data(MAX_IMPORT)
        return await _opened(
            call, await call.services.importers.run(import_table, call.house.environment, data)
        )


async def delete(call: Call) -> object:
    """Delete the table. Host only. The server's owner can restore it from a backup."""
    room, seat = await call.seated()
    seat.must_be_host("delete the table")
    await call.house.delete(room)
    return {}


async def doorway(call: Call) -> object:
    """What an invite leads to."""
    room, _ = await call.room()
    invite = await room.access((await call.body(bodies.InviteRequest)).invite)
    await room.refresh()
    register = room.head.register
    must_be_invited(register, invite)
    return bodies.InvitePreview(
        room.head.game.id, register.title, [each.name for each in register.chairs]
    )


async def join(call: Call) -> object:
    """Take a new seat, by invite or by the token of a seat that is already there."""
    room, access = await call.room()
    asked = await call.body(bodies.JoinRequest)
    invite = await room.access(asked.invite)
    by_invite = bool(asked.invite) or not call.token
    token = token_from(room.id, asked.invite or call.token, asked.id) if asked.id else new_token()

    def who() -> Seat:
        return WATCHER if by_invite else room.seat(access)

    def sit(draft: Draft) -> None:
        if by_invite:
            must_be_invited(draft.register, invite)
            seating.join(draft, asked.name, token)
        else:
            seating.must_be_open(draft)
            seating.join(draft, asked.name, token, maker=draft.seat.id)

    seat = await room.join(who, sit, token)
    return bodies.SeatToken(seat.id, token, seat.name)


async def link(call: Call) -> object:
    """Make an invite, a spectator's token, or another token for a seat."""
    room, access = await call.room()
    asked = await call.body(bodies.NewLink)

    def make(draft: Draft) -> bodies.Link:
        token, generation = seating.link(draft, asked.kind, asked.seat, asked.replace)
        return bodies.Link(token, generation, maker=draft.seat.id)

    return await room.change(lambda: room.seat(access), make)


async def qr(call: Call) -> object:
    """A link as a QR code. It is a POST so that the link stays out of access logs."""
    text = (await call.body(bodies.QrText)).text
    with call.services.limits.calculations.holding(call.address):
        code = await asyncio.to_thread(segno.make_qr, text, error="m")
    return bodies.QrCode(["".join(map(str, row)) for row in code.matrix])


TABLE = "/api/tables/{table}"
ROUTES = [
    Route("GET", "/api/health", health, needs_token=False),
    Route("GET", "/api/server", about, None, bodies.ServerInfo, needs_token=False, public=False),
    Route("POST", "/api/qr", qr, bodies.QrText, bodies.QrCode, needs_token=False, public=False),
    Route(
        "POST", "/api/tables", create, bodies.NewTable, bodies.CreatedTable, 201, needs_token=False
    ),
    Route(
        "POST", "/api/tables/import", import_, Export, bodies.CreatedTable, 201, needs_token=False
    ),
    Route("DELETE", TABLE, delete),
    Route(
        "POST",
        f"{TABLE}/doorway",
        doorway,
        bodies.InviteRequest,
        bodies.InvitePreview,
        needs_token=False,
        public=False,
    ),
    Route(
        "POST", f"{TABLE}/seats", join, bodies.JoinRequest, bodies.SeatToken, 201, needs_token=False
    ),
    Route("POST", f"{TABLE}/links", link, bodies.NewLink, bodies.Link, 201),
]
