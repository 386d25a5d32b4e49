"""Routes for tools: questions that change nothing."""

import asyncio
from collections.abc import Callable

from gamenight import dice
from gamenight.core import Malformed, Seat
from gamenight.games import game_named
from gamenight.lab.tools import TOPICS, tools_of
from gamenight.server.calls import Call, Route
from gamenight.server.lobby import TABLE
from gamenight.table.decoding import decode
from gamenight.table.errors import Missing
from gamenight.table.saves import decode_state, encode

MAX_TOTALS = 1000


def load_tools() -> None:
    for topic in TOPICS:
        tools_of(topic)


def _answer(topic: str, name: str, data: bytes, at_table: tuple[bytes, Seat] | None) -> bytes:
    tool = tools_of(topic)[name]
    request = decode(data, tool.request_type)
    try:
        if at_table is None:
            return encode(tool.run(request))
        saved_state, seat = at_table
        return encode(tool.run(decode_state(game_named(topic), saved_state), seat, request))
    except dice.DiceError as error:
        raise Malformed(str(error)) from None


def _odds(expression: str) -> bytes:
    try:
        found = dice.odds(expression)
    except dice.DiceError as error:
        raise Malformed(str(error)) from None
    if len(found.distribution) > MAX_TOTALS:
        raise Malformed(f"That roll has over {MAX_TOTALS:,} totals; see them on the odds page.")
    return encode(found.to_json())


async def _in_worker(call: Call, job: Callable[..., bytes], *arguments: object) -> bytes:
    with call.services.limits.calculations.holding(call.address):
        return await call.services.calculators.run(job, *arguments)


async def odds_of(call: Call, expression: str) -> bytes:
    return await _in_worker(call, _odds, expression)


async def _ask(call: Call, topic: str, at_table: tuple[bytes, Seat] | None) -> bytes:
    name = call.request.path_params["tool"]
    tool = tools_of(topic).get(name) if topic in TOPICS else None
    if tool is None or (tool.needs_table and not at_table):
        raise Missing("There is no such tool here.")
    arguments = (topic, name, await call.data(), at_table if tool.needs_table else None)
    if tool.heavy:
        return await _in_worker(call, _answer, *arguments)
    return await asyncio.to_thread(_answer, *arguments)


async def tool(call: Call) -> object:
    """Ask a calculator or builder that needs no table."""
    return await _ask(call, call.request.path_params["topic"], None)


async def table_tool(call: Call) -> object:
    """Ask a question about this table's game."""
    room, seat = await call.seated()
    return await _ask(call, room.head.game.id, (room.head.saved_state, seat))


ROUTES = [
    Route("POST", "/api/tools/{topic}/{tool}", tool, needs_token=False, public=False),
    Route("POST", f"{TABLE}/tools/{{tool}}", table_tool, public=False),
]
