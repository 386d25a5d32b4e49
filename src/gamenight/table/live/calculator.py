"""Answers questions that change nothing: tools, and the odds of a free roll."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import Any

from gamenight import dice
from gamenight.core import Malformed, Seat, Tool
from gamenight.games import game_named
from gamenight.table.codec import decode, encode
from gamenight.table.live.workers import Workers
from gamenight.table.saves.revision import decode_state

MAX_WAITING = 24
MAX_SECONDS = 15
MAX_TOTALS = 1000
Permit = AbstractContextManager[object]
"""Held while a question takes up a worker process, so that a caller can ration those."""


@dataclass(frozen=True)
class ToolContext:
    """The game and the seat that a tool is asked about."""

    game_id: str
    saved_state: bytes
    seat: Seat


class Calculator:
    def __init__(self) -> None:
        self._workers = Workers(MAX_SECONDS, MAX_WAITING)

    async def ask(
        self, tool: Tool, data: bytes, permit: Permit, context: ToolContext | None = None
    ) -> bytes:
        """A tool's answer to a request, both in JSON."""
        if not tool.heavy:
            return await asyncio.to_thread(_answer, tool.run, data, context)
        with permit:
            return await self._workers.run(_answer, tool.run, data, context)

    async def odds(self, expression: str, permit: Permit) -> bytes:
        with permit:
            return await self._workers.run(_odds, expression)


@cache
def _request_type(run: Callable[..., object]) -> Any:
    return Tool("", run).request_type


def _answer(run: Callable[..., object], data: bytes, context: ToolContext | None) -> bytes:
    request = decode(data, _request_type(run))
    try:
        if context is None:
            return encode(run(request))
        state = decode_state(game_named(context.game_id), context.saved_state)
        return encode(run(state, context.seat, request))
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
