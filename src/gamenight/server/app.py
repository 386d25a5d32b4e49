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

from gamenight.server import openapi
from gamenight.server.client_files import client_file
from gamenight.server.http.guard import RequestGuard
from gamenight.server.http.replies import json_reply
from gamenight.server.http.request import TABLE, ApiRequest, Route, Services
from gamenight.server.http.visitors import Visitors
from gamenight.server.routes import (
    adventures,
    arrivals,
    devices,
    lobby,
    owner,
    owner_tables,
    pictures,
    seat,
    tools,
)
from gamenight.server.routes.socket import live
from gamenight.table import encode

WARM_UP_SECONDS = 3


async def describe(request: ApiRequest) -> object:
    """This document."""
    return await asyncio.to_thread(openapi.document, ROUTES, request.base_path)


ROUTES: list[Route] = [
    *seat.ROUTES,
    *lobby.ROUTES,
    *arrivals.ROUTES,
    *owner.ROUTES,
    *pictures.ROUTES,
    *owner_tables.ROUTES,
    *devices.ROUTES,
    *tools.ROUTES,
    *adventures.ROUTES,
    Route("GET", "/api/openapi.json", describe, needs_token=False),
]


def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return json_reply(encode({"error": f"There is no such route for {request.method}."}), 404)


def make_app(services: Services) -> ASGIApp:
    tables = services.tables
    visited = False

    async def page(request: Request) -> Response:
        nonlocal visited
        if not visited:
            visited = True
            # After a person's page has loaded, and before their first question needs a worker.
            tables.warm_up(tools.load_tools, after_seconds=WARM_UP_SECONDS)
        return await asyncio.to_thread(client_file, request)

    @contextlib.asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, Services]]:
        async with tables.running(), services.reach.running():
            yield {"services": services}

    routes = [
        *(routing.Route(each.path, each.respond, methods=[each.method]) for each in ROUTES),
        routing.WebSocketRoute(f"{TABLE}/live", live),
        routing.Route("/{name:path}", page),
    ]
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers={HTTPException: _no_route})
    guard = RequestGuard(
        app, services.settings, services.limits, lambda: services.reach.tunnel_host
    )
    return Visitors(guard, services)
