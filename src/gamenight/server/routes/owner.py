"""Routes about the server itself: what it offers, who owns it, and who can reach it."""

import asyncio

from msgspec import Struct

from gamenight import __version__
from gamenight.core import Forbidden, Id, Shown
from gamenight.games import GAME_IDS, game_named
from gamenight.server.http.cookies import read_cookie, set_cookie
from gamenight.server.http.replies import json_reply
from gamenight.server.http.request import ONLY_OWNER_MAKES_TABLES, ApiRequest, Route
from gamenight.server.http.schemas import Secret
from gamenight.server.reach.reach import ReachOptions, ReachView, Scope


class GameInfo(Shown):
    id: str
    title: str
    blurb: str
    has_gm: bool
    has_adventures: bool


class ServerInfo(Shown):
    """`needs_key` and `why_no_tables` are for this caller. Only the owner gets `reach_options`."""

    version: str
    games: list[GameInfo]
    needs_key: bool
    why_no_tables: str
    is_owner: bool
    reach: ReachView
    reach_options: ReachOptions | None


class OwnerKey(Struct):
    key: Secret


class ReachRequest(Struct):
    scope: Scope
    address: Id | None = None


async def about(request: ApiRequest) -> object:
    """What the home page needs to know."""
    services = request.services
    is_owner = await request.is_owner()
    needs_key = bool(services.settings.table_key) and not is_owner
    can_make_tables = needs_key or await request.may_make_tables()
    games = [
        GameInfo(game.id, game.title, game.blurb, game.has_gm, has_adventures=bool(game.adventures))
        for game in map(game_named, GAME_IDS)
    ]
    return ServerInfo(
        version=__version__,
        games=games,
        needs_key=needs_key,
        why_no_tables="" if can_make_tables else ONLY_OWNER_MAKES_TABLES,
        is_owner=is_owner,
        reach=services.reach.view(),
        reach_options=services.reach.options() if is_owner else None,
    )


async def sign_in(request: ApiRequest) -> object:
    """Makes this browser the owner's, with the key from the owner's link."""
    asked = await request.body(OwnerKey)
    reply = json_reply(b"{}")
    if await request.is_owner():
        return reply
    cookie = await asyncio.to_thread(request.services.owner.sign_in, asked.key)
    if cookie is None:
        raise Forbidden(
            "That owner's link has ended; each works for a day. For a new one, start Game Night "
            "again, or run “gamenight owner”."
        )
    set_cookie(request.http, reply, "owner", cookie)
    return reply


async def sign_out(request: ApiRequest) -> object:
    """Makes this browser an ordinary one again."""
    await asyncio.to_thread(request.services.owner.sign_out, read_cookie(request.http, "owner"))
    reply = json_reply(b"{}")
    set_cookie(request.http, reply, "owner", "")
    return reply


async def choose_reach(request: ApiRequest) -> object:
    """Chooses who can reach the server."""
    await request.must_be_owner("change who can reach it")
    asked = await request.body(ReachRequest)
    await request.services.reach.choose(asked.scope, asked.address)
    return await about(request)


ROUTES = [
    Route("GET", "/api/server", about, answer=ServerInfo, needs_token=False, public=False),
    Route("POST", "/api/owner", sign_in, OwnerKey, needs_token=False, public=False),
    Route("DELETE", "/api/owner", sign_out, needs_token=False, public=False),
    Route("POST", "/api/reach", choose_reach, ReachRequest, needs_token=False, public=False),
]
