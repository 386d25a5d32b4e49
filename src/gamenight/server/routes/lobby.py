"""Routes for getting in: making, importing and joining tables, and their links."""

import asyncio

import segno

from gamenight import __version__
from gamenight.core import Malformed
from gamenight.core.adventure import AdventureDraft
from gamenight.lab.adventures import checks
from gamenight.lab.adventures.shelf import text_or_shipped
from gamenight.server.http import schemas
from gamenight.server.http.request import TABLE, ApiRequest, Route
from gamenight.table import MAX_IMPORT_BYTES, CreatedTable, Export, InvitePreview, Link, SeatToken


async def health(request: ApiRequest) -> object:
    """200 while the server can save, and 503, with the way back, when it cannot."""
    await request.tables.check_health()
    return {"status": "ok", "version": __version__}


async def create(request: ApiRequest) -> object:
    """Make a table. The seat in the answer is its host, and the GM where the game has one."""
    new = await request.body(schemas.NewTable)
    if new.adventure is not None:
        return await _create_from_adventure(request, new, new.adventure)
    if not (new.game and new.title):
        missing = "title" if new.game else "game"
        raise Malformed(f"That request cannot be used: “{missing}” is missing.")
    return await request.tables.create(
        new.game, new.title, new.name, new.options, sample=new.sample, solo=new.solo
    )


async def _create_from_adventure(request: ApiRequest, new: schemas.NewTable, given: str) -> object:
    draft = AdventureDraft(await asyncio.to_thread(text_or_shipped, given), new.game, new.files)
    game_id, title = await asyncio.to_thread(checks.game_and_title, draft)
    return await request.tables.create(
        game_id, new.title or title, new.name, new.options, solo=new.solo, adventure=draft
    )


async def import_(request: ApiRequest) -> object:
    """Make a new table from a host's export."""
    limits = request.services.limits
    with limits.imports.holding(request.address), limits.all_imports.holding(""):
        return await request.tables.import_file(await request.data(MAX_IMPORT_BYTES))


async def delete(request: ApiRequest) -> object:
    """Delete the table. Host only. The server's owner can restore it from a backup."""
    table = await request.table()
    await table.delete(request.acting_for)
    return {}


async def preview_invite(request: ApiRequest) -> object:
    """What an invite leads to."""
    table = await request.table()
    asked = await request.body(schemas.InviteRequest)
    return await table.arrivals.preview(asked.invite)


async def join(request: ApiRequest) -> object:
    """Take a new seat, by invite or by the token of a seat that is already there."""
    table = await request.table()
    asked = await request.body(schemas.JoinRequest)
    return await table.join(asked.name, asked.invite, join_id=asked.id)


async def link(request: ApiRequest) -> object:
    """Make an invite, a spectator's token, or another token for a seat."""
    table = await request.table()
    asked = await request.body(schemas.NewLink)
    return await table.link(asked.kind, asked.seat, replace=asked.replace)


async def qr(request: ApiRequest) -> object:
    """A link as a QR code. It is a POST so that the link stays out of access logs."""
    text = (await request.body(schemas.QrText)).text
    with request.calculation_permit:
        code = await asyncio.to_thread(segno.make_qr, text, error="m")
    return schemas.QrCode(["".join(map(str, row)) for row in code.matrix])


ROUTES = [
    Route("GET", "/api/health", health, needs_token=False),
    Route("POST", "/api/qr", qr, schemas.QrText, schemas.QrCode, needs_token=False, public=False),
    Route(
        "POST",
        "/api/tables",
        create,
        schemas.NewTable,
        CreatedTable,
        status=201,
        needs_token=False,
        needs_key=True,
    ),
    Route(
        "POST",
        "/api/tables/import",
        import_,
        Export,
        CreatedTable,
        status=201,
        needs_token=False,
        needs_key=True,
    ),
    Route("DELETE", TABLE, delete),
    Route(
        "POST",
        f"{TABLE}/doorway",
        preview_invite,
        schemas.InviteRequest,
        InvitePreview,
        needs_token=False,
        public=False,
    ),
    Route(
        "POST",
        f"{TABLE}/seats",
        join,
        schemas.JoinRequest,
        SeatToken,
        status=201,
        needs_token=False,
    ),
    Route("POST", f"{TABLE}/links", link, schemas.NewLink, Link, status=201),
]
