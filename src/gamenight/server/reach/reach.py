"""The owner's choice of who can reach the server, and the address that links then carry."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator
from typing import Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from gamenight.core import Refusal, Shown, refuse
from gamenight.server.reach.addresses import Network, is_loopback, networks, url_of
from gamenight.server.reach.listener import ListeningSocket
from gamenight.server.reach.tunnel import Tunnel, TunnelStatus, find_cloudflared, why_no_cloudflared
from gamenight.server.settings import Settings
from gamenight.store.values import Values

Scope = Literal["computer", "wifi", "anywhere"]
THIS_COMPUTER = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
FAREWELL_SECONDS = 0.2
"""For screens to hear of a change before it cuts them off."""


class Remembered(Struct):
    """It is kept by the machine's name, so a database that is moved opens no other to a network."""

    wifi: bool = False
    network: Network | None = None


class ReachView(Shown):
    """`url` begins a link for another device. It is a guess unless `fixed` or in a tunnel."""

    scope: Scope
    url: str | None
    fixed: bool
    tunnel: TunnelStatus | None


class ReachOptions(Shown):
    """For the owner. `why_not` has the scopes that cannot be chosen now.

    `wifi_url` is set while the Wi-Fi is open, as it may be beside a tunnel.
    """

    why_not: dict[Scope, str]
    networks: list[Network]
    wifi_url: str | None


class Reach:
    def __init__(self, listener: ListeningSocket, settings: Settings, values: Values) -> None:
        """Opens `listener` to the Wi-Fi if that was the last choice, and no flag says otherwise."""
        saved = values.get("reach", socket.gethostname())
        remembered = msgspec.json.decode(saved, type=Remembered) if saved else Remembered()
        if remembered.wifi and not (settings.host or settings.public_url):
            listener.bind(EVERY_NETWORK)
        self._listener = listener
        self._settings = settings
        self._values = values
        self._network = remembered.network
        self._tunnel: Tunnel | None = None
        self._sharing: asyncio.Task[None] | None = None
        self._choosing = asyncio.Lock()
        self.changed = asyncio.Event()
        """Set at the next change, and then replaced."""
        self.tunnel_host = ""
        """The `Host` of a request that comes through the tunnel."""

    @property
    def is_shared(self) -> bool:
        return self._tunnel is not None

    @property
    def local_url(self) -> str:
        host = self._listener.host
        own = {EVERY_NETWORK: THIS_COMPUTER, "::": "::1"}.get(host, host)
        return url_of(own, self._listener.port)

    @property
    def _unshared_scope(self) -> Scope:
        return "computer" if is_loopback(self._listener.host) else "wifi"

    def view(self) -> ReachView:
        if self._tunnel:
            status = self._tunnel.status
            return ReachView("anywhere", url=status.url, fixed=False, tunnel=status)
        public_url = self._settings.public_url
        url = public_url or self._network_url()
        return ReachView(self._unshared_scope, url=url, fixed=bool(public_url), tunnel=None)

    def _network_url(self) -> str | None:
        host = self._listener.host
        if is_loopback(host):
            return None
        if host not in (EVERY_NETWORK, "::"):
            return url_of(host, self._listener.port)
        found = networks()
        if picked := self._network:
            # A router may hand the same adapter another address.
            found.sort(key=lambda each: (each != picked, each.adapter != picked.adapter))
        return url_of(found[0].address, self._listener.port) if found else None

    def options(self) -> ReachOptions:
        scopes: tuple[Scope, ...] = ("computer", "wifi", "anywhere")
        why_not = {scope: reason for scope in scopes if (reason := self._why_not(scope))}
        choices = networks() if self._listener.host == EVERY_NETWORK else []
        return ReachOptions(why_not, choices, wifi_url=self._network_url())

    def _why_not(self, scope: Scope) -> str:
        if self._settings.public_url:
            return "This server was started with --public-url, which is how players reach it."
        if scope == "anywhere":
            return "" if self.is_shared else why_no_cloudflared()
        if self._settings.host and scope != self._unshared_scope:
            return "This server was started with --host, which settles the networks that reach it."
        return ""

    async def choose(self, scope: Scope, address: str | None = None) -> None:
        """Changes who can reach the server. `address` picks the network that links name.

        "Anywhere" leaves the Wi-Fi as it is, so that nobody in the room is cut off.
        """
        async with self._choosing:
            refuse(self._why_not(scope))
            if address:
                self._network = _network_at(address)
            if scope == "anywhere":
                self.share()
                return
            if scope != self._unshared_scope:
                await self._listener.move_to(EVERY_NETWORK if scope == "wifi" else THIS_COMPUTER)
            self._tunnel = None
            self._announce()
            await asyncio.sleep(FAREWELL_SECONDS)
            await self._end_tunnel()
            if scope == "computer":
                self._listener.drop_other_machines()
            if not self._settings.host:
                saved = msgspec.json.encode(Remembered(scope == "wifi", self._network))
                await asyncio.to_thread(self._values.put, "reach", socket.gethostname(), saved)

    def share(self) -> None:
        if not self._tunnel:
            self._tunnel = Tunnel(find_cloudflared(), self.local_url, self._hear_tunnel)
            self._sharing = asyncio.create_task(self._tunnel.run())
            self._announce()

    def _hear_tunnel(self, status: TunnelStatus) -> None:
        host = urlsplit(status.url or "").netloc.lower()
        if host and host != self.tunnel_host:
            with contextlib.suppress(OSError):  # Nobody may be reading any more.
                print(f"Friends anywhere join at {status.url}", flush=True)
        self.tunnel_host = host
        self._announce()

    async def _end_tunnel(self) -> None:
        self.tunnel_host = ""
        if self._sharing:
            self._sharing.cancel()
            await asyncio.gather(self._sharing, return_exceptions=True)
            self._sharing = None

    def _announce(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self._settings.share:
            self.share()
        try:
            yield
        finally:
            await self._end_tunnel()


def _network_at(address: str) -> Network:
    for network in networks():
        if network.address == address:
            return network
    raise Refusal(f"This computer no longer has the address {address}.")
