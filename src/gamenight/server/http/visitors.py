"""Finds a visitor's own address behind a proxy or the tunnel, so that limits count each apart."""

from typing import cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from gamenight.server.http.request import Services


class Visitors:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._reach = services.reach
        behind_proxy = ProxyHeadersMiddleware(app, services.settings.proxies)  # type: ignore[arg-type]
        self._behind_proxy = cast(ASGIApp, behind_proxy)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if visitor := self._through_the_tunnel(scope):
            await self._app({**scope, "client": (visitor, 0)}, receive, send)
        else:
            await self._behind_proxy(scope, receive, send)

    def _through_the_tunnel(self, scope: Scope) -> str:
        """The address that Cloudflare saw. Its header is believed only from this machine."""
        tunnel_host = self._reach.tunnel_host
        if not (tunnel_host and scope.get("client") and scope["client"][0] == scope["server"][0]):
            return ""
        headers: dict[bytes, bytes] = dict(scope["headers"])
        if headers.get(b"host", b"").decode("latin-1").lower() != tunnel_host:
            return ""
        return headers.get(b"cf-connecting-ip", b"").decode("latin-1")
