"""Puts the server together."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from starlette import routing
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from gamenight.server import calculations, lobby, openapi, seat_routes
from gamenight.server.calls import Call, Route, Services
from gamenight.server.client_files import client_file
from gamenight.server.guard import Guard
from gamenight.server.limits import Limits
from gamenight.server.live import live
from gamenight.server.replies import json_reply
from gamenight.server.settings import Settings
from gamenight.store.database import Store
from gamenight.store.upkeep import Upkeep
from gamenight.table.environment import Environment
from gamenight.table.house import House
from gamenight.table.restoring import has_revoked
from gamenight.table.saves import encode
from gamenight.table.workers import Workers

MOST_CALCULATIONS_WAITING = 24
CALCULATION_SECONDS = 15
IMPORT_SECONDS = 600
WARM_UP_SECONDS = 3


async def describe(call: Call) -> object:
    """This document."""
    return openapi.document(ROUTES)


ROUTES: list[Route] = [
    *seat_routes.ROUTES,
    *lobby.ROUTES,
    *calculations.ROUTES,
    Route("GET", "/api/openapi.json", describe, needs_token=False),
]


def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return json_reply(encode({"error": f"There is no such route for {request.method}."}), 404)


async def _warm_up(workers: Workers, visited: asyncio.Event) -> None:
    """Starts a worker before a person's first question needs one, once their page has loaded."""
    await visited.wait()
    await asyncio.sleep(WARM_UP_SECONDS)
    await workers.run(calculations.load_tools)


def make_app(store: Store, environment: Environment, settings: Settings) -> ASGIApp:
    limits, visited = Limits(settings.rate_limit), asyncio.Event()

    async def page(request: Request) -> Response:
        visited.set()
        return await asyncio.to_thread(client_file, request)

    @contextlib.asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, Services]]:
        house = House(store, environment, settings.max_tables)
        calculators = Workers(CALCULATION_SECONDS, MOST_CALCULATIONS_WAITING)
        importers = Workers(IMPORT_SECONDS)
        async with Upkeep(store, has_revoked).running(), house.open():
            house.start(_warm_up(importers, visited))
            yield {"services": Services(settings, limits, house, calculators, importers)}

    routes = [
        *(routing.Route(each.path, each.respond, methods=[each.method]) for each in ROUTES),
        routing.WebSocketRoute(f"{lobby.TABLE}/live", live),
        routing.Route("/{name:path}", page),
    ]
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers={HTTPException: _no_route})
    return Guard(app, settings, limits)
