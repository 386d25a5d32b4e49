"""Routes for a seat at a table."""

import asyncio

from gamenight.core import WATCHER, Malformed, Seat
from gamenight.games import GAME_IDS, game_named
from gamenight.server import bodies, calculations
from gamenight.server.calls import Call, Route
from gamenight.server.lobby import TABLE
from gamenight.server.replies import file_reply
from gamenight.table import chronicle, history, notes, wire
from gamenight.table.access import must_be_seated
from gamenight.table.commands import Roll
from gamenight.table.decoding import decode_command
from gamenight.table.errors import Missing
from gamenight.table.export import export
from gamenight.table.projection import lines
from gamenight.table.room import Room


async def look(call: Call) -> object:
    """The table as this seat may know it, and what the seat may do."""
    room, seat = await call.seated()
    return room.projection.snapshot(seat, room.presence.online, ())


async def command(call: Call) -> object:
    """Do something. The answer comes once it is on disk; a repeated id does nothing more."""
    room, access = await call.room()
    if access is None:
        await call.seated()  # Refuses a stranger before reading the body.
    order = await call.body(bodies.CommandRequest)
    return bodies.CommandResult(
        await room.command(access, order.id, order.command, order.seat, order.dice)
    )


async def preview(call: Call) -> object:
    """What a command would take, and its odds. Nothing is rolled or changed."""
    room, access = await call.room()
    await room.refresh()
    room.seat(access)  # Refuses a stranger before reading the body.
    question = await call.body(bodies.PreviewRequest)
    seat = room.seat(access, question.seat)
    must_be_seated(seat)
    asked = decode_command(room.head.game.id, question.command)
    if isinstance(asked, Roll):
        return await calculations.odds_of(call, asked.expression)
    return room.projection.preview(seat, asked)


async def log(call: Call) -> object:
    """A page of the log after one revision or, with `before`, the page that ends there."""
    room, seat = await call.seated()
    after, before = call.revision("after") or 0, call.revision("before")
    found, more = await asyncio.to_thread(history.page, room.store, room.head, seat, after, before)
    return wire.LogPage(lines(found, seat), more)


async def replay(call: Call) -> object:
    """The view after each move that stands, for a game without secrets."""
    room, seat = await call.seated()
    after = call.revision("after") or 0
    return await asyncio.to_thread(history.replay, room.store, room.head, seat, after)


async def export_(call: Call) -> object:
    """For the host the whole table, to import elsewhere; for others, what they may see."""
    room, seat = await call.seated()
    body = await asyncio.to_thread(export, room.store, room.projection, seat)
    return file_reply(body, "application/json", room.head.register.title, ".gamenight.json")


async def _story(room: Room, seat: Seat) -> wire.Chronicle:
    head = room.head
    marked = await asyncio.to_thread(history.everything, room.store, head, story_only=True)
    return chronicle.compose(head.register.title, lines(marked, seat))


async def story_as_json(call: Call) -> object:
    """The story so far, for the screen."""
    return await _story(*await call.seated())


async def story(call: Call) -> object:
    """The story so far in Markdown, as this seat may know it."""
    told = await _story(*await call.seated())
    return file_reply(chronicle.markdown(told), "text/markdown", told.title, ".md")


async def document(call: Call) -> object:
    """A file of the game's own, such as the Minimus relationship map, as this seat may know it.

    With `for=players` it is as a spectator may know it, to hand out.
    """
    room, seat = await call.seated()
    head, name = room.head, call.request.scope["path"].rpartition("/")[2]
    if not (found := head.game.documents.get(name)):
        raise Missing(f"A table of {head.game.title} has no {name}.")
    match call.request.query_params.get("for"):
        case "players":
            seat = WATCHER
        case str():
            raise Malformed("“for” can only be “players”.")
    view = head.game.view(head.state, seat)
    body = await asyncio.to_thread(found.render, view, notes.notes_of(head, seat))
    return file_reply(body, found.media_type, head.register.title, f"-{name}")


ROUTES = [
    Route("POST", f"{TABLE}/commands", command, bodies.CommandRequest, bodies.CommandResult),
    Route("GET", TABLE, look, None, wire.Snapshot, query=("as",)),
    Route("POST", f"{TABLE}/preview", preview, bodies.PreviewRequest),
    Route("GET", f"{TABLE}/log", log, None, wire.LogPage, query=("after", "before")),
    Route("GET", f"{TABLE}/replay", replay, None, wire.Replay, query=("after",), public=False),
    Route("GET", f"{TABLE}/export", export_),
    Route("GET", f"{TABLE}/chronicle", story),
    Route("GET", f"{TABLE}/chronicle.json", story_as_json, None, wire.Chronicle, public=False),
    *(
        Route("GET", f"{TABLE}/{name}", document, query=("for",))
        for game_id in GAME_IDS
        for name in game_named(game_id).documents
    ),
]
