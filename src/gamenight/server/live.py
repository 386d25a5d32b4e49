"""The WebSocket: views pushed after each change, and commands taken without a request each."""

import asyncio
import contextlib

from msgspec import Raw, Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamenight.core import Malformed, Problem
from gamenight.server.bodies import CommandRequest, Hello
from gamenight.server.calls import Services
from gamenight.server.limits import address_of
from gamenight.server.replies import as_problem
from gamenight.table.decoding import decode
from gamenight.table.listener import Listener
from gamenight.table.room import Room
from gamenight.table.saves import encode

HELLO_SECONDS = 10
GONE = (WebSocketDisconnect, RuntimeError, OSError)


class _Envelope(Struct):
    """Enough of a message to tell a ping, and to answer a malformed command by its id."""

    id: Raw = Raw(b"null")
    ping: Raw = Raw()


async def live(socket: WebSocket) -> None:
    services: Services = socket.scope["state"]["services"]
    limits, address = services.limits, address_of(socket.scope)
    await socket.accept()
    try:
        with limits.all_sockets.holding(""), limits.sockets.holding(address):
            hello = await _hello(socket)
            room = await services.house.room(socket.path_params["table"])
            access = await room.access(hello.token)
            listener = Listener(access, hello.seat, hello.presence, hello.brief)
            async with services.house.visit(room, listener):
                await _converse(socket, services, room, listener)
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
    """A text frame costs decoding the message here, for the server to encode it again."""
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


async def _converse(socket: WebSocket, services: Services, room: Room, listener: Listener) -> None:
    async def push() -> None:
        try:
            while True:
                await _send(socket, await room.next_message(listener), listener.brief)
        except WebSocketDisconnect:
            pass
        except Exception as error:
            await _end(socket, as_problem(error))

    pushing = asyncio.create_task(push())
    address = address_of(socket.scope)
    try:
        while True:
            data = await _receive(socket)
            await _send(socket, await _answer(data, services, address, room, listener))
    finally:
        pushing.cancel()


async def _answer(
    data: bytes, services: Services, address: str, room: Room, listener: Listener
) -> bytes:
    envelope = _Envelope()
    try:
        envelope = decode(data, _Envelope, "That message")
        services.limits.requests.spend(address)
        if envelope.ping:
            return encode({"pong": 1})
        order = decode(data, CommandRequest, "That message")
        acting_for = order.seat or listener.acting_for
        revision = await room.command(
            listener.access, order.id, order.command, acting_for, order.dice
        )
        return encode({"answer": order.id, "revision": revision})
    except Problem as problem:
        return encode({"answer": envelope.id, "error": str(problem), "status": problem.status})
