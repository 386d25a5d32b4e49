"""The WebSocket: views pushed after each change, and commands taken without a request each."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from msgspec import Raw, Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamenight.core import Malformed, Problem
from gamenight.server.http.limits import Limits, address_of
from gamenight.server.http.replies import as_problem
from gamenight.server.http.request import Services
from gamenight.server.http.schemas import CommandRequest, Hello
from gamenight.server.reach.reach import Reach
from gamenight.table import Table, decode, encode

HELLO_SECONDS = 10
GONE = (WebSocketDisconnect, RuntimeError, OSError)


class _Envelope(Struct):
    """Enough of a message to tell a ping, and to answer a malformed command by its id."""

    id: Raw = Raw(b"null")
    ping: Raw = Raw()


async def live(socket: WebSocket) -> None:
    services: Services = socket.scope["state"]["services"]
    limits = services.limits
    address = address_of(socket.scope)
    await socket.accept()
    try:
        with limits.all_sockets.holding(""), limits.sockets.holding(address):
            hello = await _hello(socket)
            table = await services.tables.open(socket.path_params["table"], hello.token)
            async with table.listen(
                hello.seat, presence=hello.presence, brief=hello.brief
            ) as next_push:
                pushing = asyncio.create_task(_push(socket, next_push, binary=hello.brief))
                if hello.reach:
                    following = asyncio.create_task(_push_reach(socket, services.reach))
                    pushing.add_done_callback(lambda _: following.cancel())
                try:
                    while True:
                        data = await _receive(socket)
                        await _send(socket, await _answer(data, limits, address, table, hello.seat))
                finally:
                    pushing.cancel()
    except WebSocketDisconnect:
        pass
    except Exception as error:
        await _end(socket, as_problem(error))


async def _end(socket: WebSocket, problem: Problem) -> None:
    with contextlib.suppress(*GONE, TimeoutError):
        async with asyncio.timeout(HELLO_SECONDS):
            await _send(socket, encode({"error": str(problem), "status": problem.status}))
            await socket.close(4000 + problem.status)


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()


async def _send(socket: WebSocket, message: bytes, binary: bool = False) -> None:
    """Sends a frame. One of text costs decoding it here, for the server to encode it again."""
    body = {"bytes": message} if binary else {"text": message.decode()}
    try:
        await socket.send({"type": "websocket.send", **body})
    except GONE as error:
        raise WebSocketDisconnect from error


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return decode(await _receive(socket), Hello, "The first message")
    except TimeoutError:
        raise Malformed("The first message must come at once, and hold the token.") from None


async def _push(socket: WebSocket, next_push: Callable[[], Awaitable[bytes]], binary: bool) -> None:
    try:
        while True:
            await _send(socket, await next_push(), binary)
    except WebSocketDisconnect:
        pass
    except Exception as error:
        await _end(socket, as_problem(error))


async def _push_reach(socket: WebSocket, reach: Reach) -> None:
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            changed = reach.changed
            await _send(socket, encode({"reach": reach.view()}))
            await changed.wait()


async def _answer(
    data: bytes, limits: Limits, address: str, table: Table, acting_for: str | None
) -> bytes:
    envelope = _Envelope()
    try:
        envelope = decode(data, _Envelope, "That message")
        limits.requests.spend(address)
        if envelope.ping:
            return encode({"pong": 1})
        sent = decode(data, CommandRequest, "That message")
        revision = await table.command(sent.id, sent.command, sent.seat or acting_for, sent.dice)
        return encode({"answer": sent.id, "revision": revision})
    except Problem as problem:
        return encode({"answer": envelope.id, "error": str(problem), "status": problem.status})
