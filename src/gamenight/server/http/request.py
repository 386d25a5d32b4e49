"""One API request, and the declaration of a route."""

import asyncio
import hmac
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from gamenight.core import Forbidden, Malformed, Problem
from gamenight.server.http.cookies import read_cookie
from gamenight.server.http.limits import Limits, address_of
from gamenight.server.http.replies import as_problem, json_reply, problem_reply
from gamenight.server.owner import Owner
from gamenight.server.reach.reach import Reach
from gamenight.server.settings import Settings
from gamenight.store.values import Values
from gamenight.table import Busy, SeatReader, Table, Tables, decode, encode

T = TypeVar("T")
MAX_BODY = 1_000_000
MAX_SILENCE_SECONDS = 60
ONLY_OWNER_MAKES_TABLES = (
    "While this server is open to the internet, only its owner can make tables."
)
TABLE = "/api/tables/{table}"


class TooLarge(Problem):
    status = 413

    def __init__(self, limit: int) -> None:
        super().__init__(f"That is too large; the most is {limit // 1_000_000} MB.")


async def _next_chunk(stream: AsyncIterator[bytes]) -> bytes:
    """Empty at the end. A phone that vanishes must not keep its place in a queue for ever."""
    try:
        async with asyncio.timeout(MAX_SILENCE_SECONDS):
            return await anext(stream, b"")
    except TimeoutError:
        raise Busy("The rest of that request never came; send it again.") from None


@dataclass(frozen=True)
class Services:
    settings: Settings
    limits: Limits
    tables: Tables
    values: Values
    owner: Owner
    reach: Reach


class ApiRequest:
    def __init__(self, request: Request) -> None:
        self.http = request
        self.services: Services = request.scope["state"]["services"]
        self.tables: Tables = self.services.tables

    @property
    def address(self) -> str:
        return address_of(self.http.scope)

    @property
    def token(self) -> str:
        """A browser uses `X-Seat-Token`, which leaves `Authorization` to a proxy's password."""
        if token := self.http.headers.get("x-seat-token"):
            return token
        scheme, _, token = self.http.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    @property
    def base_path(self) -> str:
        """Where the API's paths begin for this caller: the subpath, if it came by a proxy."""
        public = urlsplit(self.services.settings.public_url or "")
        is_public = self.http.headers.get("host", "").lower() == public.netloc.lower()
        return (public.path.rstrip("/") if is_public else "") or "/"

    async def chunks(self, limit: int) -> AsyncIterator[bytes]:
        """The body, which is refused as soon as it is known to pass `limit`."""
        declared = self.http.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise TooLarge(limit)
        size = 0
        stream = self.http.stream()
        while chunk := await _next_chunk(stream):
            size += len(chunk)
            if size > limit:
                raise TooLarge(limit)
            yield chunk

    async def data(self, limit: int = MAX_BODY) -> bytes:
        return b"".join([chunk async for chunk in self.chunks(limit)])

    async def body(self, kind: type[T]) -> T:
        return decode(await self.data(), kind)

    def revision(self, name: str) -> int | None:
        if (text := self.http.query_params.get(name)) is None:
            return None
        if not (text.isascii() and text.isdecimal() and len(text) < 16):
            raise Malformed(f"“{name}” must be a revision: a whole number, 0 or more.")
        return int(text)

    @property
    def acting_for(self) -> str | None:
        return self.http.query_params.get("as")

    @property
    def calculation_permit(self) -> AbstractContextManager[None]:
        return self.services.limits.calculations.holding(self.address)

    async def table(self) -> Table:
        """The table in the path, for the caller's token."""
        return await self.tables.open(self.http.path_params["table"], self.token)

    async def reader(self) -> SeatReader:
        """The table as it is now, as the caller's seat may know it."""
        table = await self.table()
        return await table.read(self.acting_for)

    async def is_owner(self) -> bool:
        cookie = read_cookie(self.http, "owner")
        return bool(cookie) and await asyncio.to_thread(self.services.owner.knows, cookie)

    async def must_be_owner(self, to: str) -> None:
        if not await self.is_owner():
            raise Forbidden(f"Only the server's owner can {to}.")

    async def may_make_tables(self) -> bool:
        """Anyone may, unless the server has a key or is shared."""
        if key := self.services.settings.table_key:
            given = self.http.headers.get("x-table-key", "").encode("latin-1")
            return hmac.compare_digest(key.encode(), given) or await self.is_owner()
        return not self.services.reach.is_shared or await self.is_owner()

    async def must_be_able_to_make_tables(self) -> None:
        self.services.limits.new_tables.spend(self.address)
        if await self.may_make_tables():
            return
        if self.services.settings.table_key:
            raise Forbidden("Making a table on this server needs its key; ask the server's owner.")
        raise Forbidden(ONLY_OWNER_MAKES_TABLES)


Handler = Callable[[ApiRequest], Awaitable[object]]


@dataclass(frozen=True)
class Route:
    """One route, described by its handler's docstring. Only `public` routes are promised."""

    method: str
    path: str
    handler: Handler
    body: Any = None
    answer: Any = None
    status: int = 200
    needs_token: bool = True
    query: tuple[str, ...] = ()
    public: bool = True
    needs_key: bool = False
    """The route makes a table, so it may take `X-Table-Key`."""
    takes_files: tuple[str, ...] = ()
    """The media types of a body that is a file."""

    async def respond(self, request: Request) -> Response:
        try:
            asked = ApiRequest(request)
            if self.needs_key:
                await asked.must_be_able_to_make_tables()
            answer = await self.handler(asked)
            if isinstance(answer, Response):
                return answer
            return json_reply(answer if isinstance(answer, bytes) else encode(answer), self.status)
        except ClientDisconnect:
            return problem_reply(Malformed("The request was cut off."))
        except Exception as error:
            return problem_reply(as_problem(error))
