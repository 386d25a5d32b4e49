"""What every request passes first: the Host and Origin checks, the rate limit and the subpath."""

import ipaddress
import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote, urlsplit

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gamenight.core import Forbidden, Malformed, Problem
from gamenight.server.http.limits import Limits, address_of
from gamenight.server.http.replies import problem_reply
from gamenight.server.settings import Settings

# Nobody can register these in public DNS, so a stranger's page cannot rebind one to this server.
PRIVATE_NAMES = re.compile(r"[\w-]+|.+\.(localhost|local|lan|home|home\.arpa|internal|test)")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-game-night", b"1"),  # So that a screen can tell our refusal from a proxy's.
]


class RequestGuard:
    def __init__(
        self, app: ASGIApp, settings: Settings, limits: Limits, tunnel_host: Callable[[], str] = str
    ) -> None:
        self._app = app
        self._tunnel_host = tunnel_host
        self._limits = limits
        public = urlsplit(settings.public_url or "")
        self._origin = f"{public.scheme}://{public.netloc}".lower()
        self._subpath = unquote(public.path).rstrip("/")
        self._hosts = {public.hostname, *settings.allowed_hosts}
        self._domains = tuple(each[1:] for each in settings.allowed_hosts if each.startswith("*."))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *HEADERS]
            await send(message)

        app = self._app
        is_http = scope["type"] == "http"
        # A proxy may strip the subpath or pass it on.
        if self._subpath and scope["path"] == self._subpath and is_http:
            app = RedirectResponse(f"{self._subpath}/")
        elif self._subpath and scope["path"].startswith(f"{self._subpath}/"):
            scope["path"] = scope["path"].removeprefix(self._subpath)
        try:
            self._check(scope)
        except Problem as problem:
            if not is_http:
                await send({"type": "websocket.close"})
                return
            app = problem_reply(problem)
        await app(scope, receive, send_with_headers if is_http else send)

    def _answers_to(self, host: str) -> bool:
        if not (name := _name_in(host)):
            return False
        is_allowed = name in self._hosts or name.endswith(self._domains)
        return _is_private(name) or is_allowed or host == self._tunnel_host()

    def _check(self, scope: Scope) -> None:
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"localhost").decode("latin-1").lower()
        if not self._answers_to(host):
            raise Malformed(
                "This server does not answer to that host name; "
                "its owner can add it with --public-url or --allow-host."
            )
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        if origin and origin not in (f"http://{host}", f"https://{host}", self._origin):
            raise Forbidden("A page from another site may not use this server.")
        if scope["path"].startswith("/api/") and scope["path"] != "/api/health":
            self._limits.requests.spend(address_of(scope))


@lru_cache(maxsize=256)
def _name_in(host: str) -> str | None:
    found = re.fullmatch(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?", host)
    return found and (found[1] or found[2])


@lru_cache(maxsize=256)
def _is_private(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return bool(PRIVATE_NAMES.fullmatch(name))
    return True
