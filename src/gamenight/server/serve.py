"""Runs the server until it is told to stop."""

import contextlib
import ctypes
import gc
import logging
import signal
import sys
import time
from collections.abc import Callable

import uvicorn

from gamenight.server.app import make_app
from gamenight.server.http.request import MAX_BODY, Services
from gamenight.server.reach.listener import BACKLOG, ListeningServer, ListeningSocket

CONSOLE_ENDINGS = (2, 5, 6)
"""Windows' events for a closed window, logging off and shutting down."""


def serve(services: Services, listener: ListeningSocket) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("gamenight").setLevel(logging.INFO)
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    _allow_many_sockets()
    config = uvicorn.Config(
        make_app(services),
        log_config=None,
        access_log=services.settings.access_log,
        server_header=False,
        proxy_headers=False,
        backlog=BACKLOG,
        ws="websockets-sansio",
        ws_max_size=MAX_BODY,
        ws_per_message_deflate=False,  # It nearly doubles the cost of a move.
        timeout_graceful_shutdown=5,
        timeout_keep_alive=30,
    )
    # What start-up made lives for ever; scanning it again would show as a pause in play.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    server = ListeningServer(config, listener)
    _stop_cleanly(server)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener.socket])


def _stop_cleanly(server: uvicorn.Server) -> None:
    """Winds the server down when it is told to end, and when its terminal is closed."""

    def stop(*_: object) -> None:
        server.should_exit = True

    # Uvicorn handles this one itself, and raises it again once it has wound down.
    signal.signal(signal.SIGTERM, stop)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, stop)
        _on_console_close(stop)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
        signal.signal(signal.SIGHUP, stop)


if sys.platform == "win32":
    _console_handlers: list[object] = []  # Windows keeps only a pointer to each.

    def _on_console_close(stop: Callable[[], None]) -> None:
        def handle(event: int) -> bool:
            if event not in CONSOLE_ENDINGS:
                return False
            stop()
            time.sleep(30)  # Windows ends the process as soon as this returns.
            return True

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle)
        _console_handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (20_000, 10_240, hard):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
