"""Routes for a seat at a table."""

from gamenight.core import Malformed
from gamenight.games import GAME_IDS, game_named
from gamenight.server.http import schemas
from gamenight.server.http.replies import file_reply
from gamenight.server.http.request import TABLE, ApiRequest, Route
from gamenight.table import Chronicle, LogPage, Replay, SearchResults, Snapshot


async def snapshot(request: ApiRequest) -> object:
    """The table as this seat may know it, and what the seat may do."""
    reader = await request.reader()
    return reader.snapshot()


async def command(request: ApiRequest) -> object:
    """Do something. The answer comes once it is on disk; a repeated id does nothing more."""
    table = await request.table()
    await table.must_know_token()  # Refuses a stranger before reading the body.
    sent = await request.body(schemas.CommandRequest)
    return schemas.CommandResult(await table.command(sent.id, sent.command, sent.seat, sent.dice))


async def preview(request: ApiRequest) -> object:
    """What a command would take, and its odds. Nothing is rolled or changed."""
    table = await request.table()
    reader = await table.read()  # Refuses a stranger before reading the body.
    asked = await request.body(schemas.PreviewRequest)
    return await reader.acting_for(asked.seat).preview(asked.command, request.calculation_permit)


async def log(request: ApiRequest) -> object:
    """A page of the log after one revision or, with `before`, the page that ends there."""
    reader = await request.reader()
    return await reader.log(after=request.revision("after") or 0, before=request.revision("before"))


async def replay(request: ApiRequest) -> object:
    """The view after each move that stands, for a game without secrets."""
    reader = await request.reader()
    return await reader.replay(after=request.revision("after") or 0)


async def export_(request: ApiRequest) -> object:
    """For the host the whole table, to import elsewhere; for others, what they may see."""
    reader = await request.reader()
    return file_reply(await reader.export())


async def chronicle_as_json(request: ApiRequest) -> object:
    """The story so far, for the screen."""
    reader = await request.reader()
    return await reader.chronicle()


async def chronicle(request: ApiRequest) -> object:
    """The story so far in Markdown, as this seat may know it."""
    reader = await request.reader()
    return file_reply(await reader.chronicle_file())


async def search(request: ApiRequest) -> object:
    """The notes, handouts and lines of the story that this seat may know and that hold `q`."""
    reader = await request.reader()
    with request.calculation_permit:
        return await reader.search(request.http.query_params.get("q", ""))


async def document(request: ApiRequest) -> object:
    """A file of the game's own, such as the Minimus relationship map, as this seat may know it.

    With `for=players` it is as a spectator may know it, to hand out.
    """
    reader = await request.reader()
    name = request.http.scope["path"].rpartition("/")[2]
    audience = request.http.query_params.get("for")
    if audience not in (None, "players"):
        raise Malformed("“for” can only be “players”.")
    return file_reply(await reader.document(name, as_spectator=audience == "players"))


ROUTES = [
    Route("POST", f"{TABLE}/commands", command, schemas.CommandRequest, schemas.CommandResult),
    Route("GET", TABLE, snapshot, answer=Snapshot, query=("as",)),
    Route("POST", f"{TABLE}/preview", preview, schemas.PreviewRequest),
    Route("GET", f"{TABLE}/log", log, answer=LogPage, query=("after", "before")),
    Route("GET", f"{TABLE}/replay", replay, answer=Replay, query=("after",), public=False),
    Route("GET", f"{TABLE}/export", export_),
    Route("GET", f"{TABLE}/chronicle", chronicle),
    Route("GET", f"{TABLE}/search", search, answer=SearchResults, query=("q",)),
    Route("GET", f"{TABLE}/chronicle.json", chronicle_as_json, answer=Chronicle, public=False),
    *(
        Route("GET", f"{TABLE}/{name}", document, query=("for",))
        for game_id in GAME_IDS
        for name in game_named(game_id).documents
    ),
]
