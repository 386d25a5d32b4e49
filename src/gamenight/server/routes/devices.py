"""Routes for a browser's own memory: the copy that its cookie restores, and its tables."""

import asyncio
import re
import secrets
import time
from contextlib import suppress
from typing import Annotated
from weakref import WeakValueDictionary

from msgspec import Meta, Struct

from gamenight.core import Id, Problem, Shown
from gamenight.server.devices.sync import DeviceSync, SyncAnswer, SyncRequest
from gamenight.server.http.cookies import read_cookie, set_cookie
from gamenight.server.http.replies import json_reply
from gamenight.server.http.request import ApiRequest, Route
from gamenight.server.http.schemas import Secret
from gamenight.table import Admin, TableStatus, encode

COOKIE = "device"
SECRET = re.compile(r"[\w-]{32}", re.ASCII)
MAX_TABLES_ASKED = 30
MAX_TOKENS_PER_TABLE = 25

# A write that is lost to another process is asked for again by the next exchange.
_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class HeldTable(Struct):
    table: Id
    tokens: Annotated[list[Secret], Meta(max_length=MAX_TOKENS_PER_TABLE)]


class StatusRequest(Struct):
    tables: Annotated[list[HeldTable], Meta(max_length=MAX_TABLES_ASKED)]


class StatusAnswer(Shown):
    """A table is left out if it is gone or damaged, or if none of its tokens works."""

    tables: list[TableStatus]


async def sync(request: ApiRequest) -> object:
    """Merge a browser's changes into the copy that its cookie names, and give what it lacks."""
    asked = await request.body(SyncRequest)
    secret = read_cookie(request.http, COOKIE)
    if SECRET.fullmatch(secret):
        async with _locks.setdefault(secret, asyncio.Lock()):
            answer = await _exchange(request, secret, asked)
    else:
        # Nothing is stored until the cookie comes back, or a browser that refuses it would
        # leave a copy behind with every request.
        secret = secrets.token_urlsafe(24)
        answer = SyncAnswer(has_cookie=False)
    reply = json_reply(encode(answer))
    set_cookie(request.http, reply, COOKIE, secret)
    return reply


async def _exchange(request: ApiRequest, secret: str, asked: SyncRequest) -> SyncAnswer:
    services = request.services
    may_make_tables = await request.may_make_tables()
    device = await asyncio.to_thread(
        DeviceSync, services.values, services.tables.admin, secret, time.time()
    )
    if device.is_new and asked.changes:
        services.limits.new_devices.spend(request.address)
    return await asyncio.to_thread(device.run, asked, may_make_tables=may_make_tables)


async def statuses(request: ApiRequest) -> object:
    """How each of a device's tables stands, for its home page."""
    asked = await request.body(StatusRequest)
    with request.calculation_permit:
        return await asyncio.to_thread(_statuses, request.tables.admin, asked.tables)


def _statuses(admin: Admin, tables: list[HeldTable]) -> StatusAnswer:
    found = []
    for held in tables:
        with suppress(Problem):
            if status := admin.status(held.table, held.tokens):
                found.append(status)
    return StatusAnswer(found)


ROUTES = [
    Route("POST", "/api/device", sync, SyncRequest, SyncAnswer, needs_token=False, public=False),
    Route(
        "POST",
        "/api/device/tables",
        statuses,
        StatusRequest,
        StatusAnswer,
        needs_token=False,
        public=False,
    ),
]
