"""The listening socket, which can move to another address while the server runs."""

import asyncio
import errno
import logging
import os
import socket

import uvicorn

from gamenight.core import Malformed
from gamenight.server.reach.addresses import is_loopback

BACKLOG = 2048
log = logging.getLogger("gamenight")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Malformed(
                f"Port {port} is in use, perhaps by Game Night itself; choose another with --port."
            ) from error
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise Malformed(f"Cannot listen on {host}, port {port}: {cause}.") from error
    # Connections inherit this; without it a small second write can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class ListeningSocket:
    """Keeps one port open. Connections that it has accepted outlive the socket that took them."""

    def __init__(self, host: str, port: int) -> None:
        self.socket = listen(host, port)
        self.host: str = self.socket.getsockname()[0]
        self.port: int = self.socket.getsockname()[1]
        self.server: uvicorn.Server | None = None
        """Set once the server runs."""
        self._moving = asyncio.Lock()

    @property
    def _is_open(self) -> bool:
        return self.socket.fileno() != -1

    def close(self) -> None:
        self.socket.close()

    def bind(self, host: str) -> None:
        """Takes a new socket on the same port."""
        self.socket.close()
        self.socket = listen(host, self.port)
        self.host = host

    async def move_to(self, host: str) -> None:
        """Listens on `host` instead or, if that fails, raises and stays where it was."""
        async with self._moving:
            try:
                await self._reopen(host)
            except Malformed:
                await self._reopen(self.host)
                raise

    async def _reopen(self, host: str) -> None:
        assert self.server
        if self._is_open:
            for accepting in self.server.servers:
                accepting.close()
        await asyncio.sleep(0)  # The loop lets go of the old socket on its next turn.
        self.bind(host)
        loop = asyncio.get_running_loop()
        accepting = await loop.create_server(self._protocol, sock=self.socket, backlog=BACKLOG)
        self.server.servers = [accepting]

    def _protocol(self) -> asyncio.Protocol:
        assert self.server
        config = self.server.config
        return config.http_protocol_class(  # type: ignore[call-arg]
            config=config,
            server_state=self.server.server_state,
            app_state=self.server.lifespan.state,
        )

    def drop_other_machines(self) -> None:
        assert self.server
        for connection in list(self.server.server_state.connections):
            own_end = getattr(connection, "server", None)
            if own_end and not is_loopback(own_end[0]):
                connection.shutdown()

    async def mend(self) -> None:
        """Listens again if the socket was closed, as Windows' loop does when an accept fails.

        That is CPython's issue 93821, and one connection aborted at the wrong moment causes it.
        """
        if self._is_open or self._moving.locked():
            return
        try:
            await self.move_to(self.host)
            log.warning("The system closed the listening socket, so it was opened again.")
        except Malformed as problem:
            log.debug("Not listening yet: %s", problem)


class ListeningServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, listener: ListeningSocket) -> None:
        super().__init__(config)
        self._listener = listener
        listener.server = self

    async def on_tick(self, counter: int) -> bool:
        await self._listener.mend()
        return await super().on_tick(counter)
