"""Runs the server until it is told to stop."""

import contextlib
import gc
import logging
import socket
import sys

import uvicorn

from gamenight.server.app import make_app
from gamenight.server.calls import MAX_BODY
from gamenight.server.settings import Settings
from gamenight.store.database import Store


def serve(
    store: Store, listener: socket.socket, settings: Settings, proxies: str, access_log: bool
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("gamenight").setLevel(logging.INFO)
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    _allow_many_sockets()
    config = uvicorn.Config(
        make_app(store, settings),
        log_config=None,
        access_log=access_log,
        server_header=False,
        forwarded_allow_ips=proxies,
        ws="websockets-sansio",
        ws_max_size=MAX_BODY,
        ws_per_message_deflate=False,  # It nearly doubles the cost of a move.
        timeout_graceful_shutdown=5,
        timeout_keep_alive=30,
    )
    # What start-up made lives for ever; scanning it again would show as a pause in play.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (20_000, 10_240, hard):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
