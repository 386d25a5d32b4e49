"""One API request, and the declaration of a route."""

import hmac
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from gamenight.core import Forbidden, Malformed, Problem, Seat
from gamenight.server.limits import Limits, address_of
from gamenight.server.replies import as_problem, json_reply, problem_reply
from gamenight.server.settings import Settings
from gamenight.table.access import Access
from gamenight.table.decoding import decode
from gamenight.table.house import House
from gamenight.table.room import Room
from gamenight.table.saves import encode
from gamenight.table.workers import Workers

T = TypeVar("T")
MAX_BODY = 1_000_000


class TooLarge(Problem):
    status = 413


@dataclass(frozen=True)
class Services:
    settings: Settings
    limits: Limits
    house: House
    calculators: Workers
    importers: Workers


class Call:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.services: Services = request.scope["state"]["services"]
        self.house = self.services.house

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    @property
    def token(self) -> str:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    async def data(self, limit: int = MAX_BODY) -> bytes:
        declared, chunks, size = self.request.headers.get("content-length", ""), [], 0
        if not declared.isdecimal() or int(declared) <= limit:
            async for chunk in self.request.stream():
                chunks.append(chunk)
                if (size := size + len(chunk)) > limit:
                    break
            else:
                return b"".join(chunks)
        raise TooLarge(f"That is too large; the most is {limit // 1_000_000} MB.")

    async def body(self, kind: type[T]) -> T:
        return decode(await self.data(), kind)

    def revision(self, name: str) -> int | None:
        if (text := self.request.query_params.get(name)) is None:
            return None
        if not (text.isascii() and text.isdecimal() and len(text) < 16):
            raise Malformed(f"“{name}” must be a revision: a whole number, 0 or more.")
        return int(text)

    async def room(self) -> tuple[Room, Access | None]:
        """The table as this process last saw it, which is enough for a write."""
        room = await self.house.room(self.request.path_params["table"])
        return room, await room.access(self.token)

    async def seated(self, acting_for: str | None = None) -> tuple[Room, Seat]:
        """The table as it is now, and the caller's seat at it."""
        room, access = await self.room()
        await room.refresh()
        return room, room.seat(access, acting_for or self.request.query_params.get("as"))

    def must_hold_the_key(self) -> None:
        key = self.services.settings.table_key
        given = self.request.headers.get("x-table-key", "").encode("latin-1")
        self.services.limits.new_tables.spend(self.address)
        if key and not hmac.compare_digest(key.encode(), given):
            raise Forbidden("Making a table on this server needs its key; ask the server's owner.")


Handler = Callable[[Call], Awaitable[object]]


@dataclass(frozen=True)
class Route:
    """The handler's docstring is the route's description. Only `public` routes are promised."""

    method: str
    path: str
    handler: Handler
    body: Any = None
    answer: Any = None
    status: int = 200
    needs_token: bool = True
    query: tuple[str, ...] = ()
    public: bool = True

    async def respond(self, request: Request) -> Response:
        try:
            answer = await self.handler(Call(request))
            if isinstance(answer, Response):
                return answer
            return json_reply(answer if isinstance(answer, bytes) else encode(answer), self.status)
        except ClientDisconnect:
            return problem_reply(Malformed("The request was cut off."))
        except Exception as error:
            return problem_reply(as_problem(error))
