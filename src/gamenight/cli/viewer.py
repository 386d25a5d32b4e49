"""Shows one page of the client, and one JSON file for it, from a server that keeps nothing."""

import contextlib
import threading
import webbrowser

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from gamenight.cli.serve import has_a_screen
from gamenight.server.client_files import client_file
from gamenight.server.http.guard import RequestGuard
from gamenight.server.http.limits import Limits
from gamenight.server.reach.addresses import url_of
from gamenight.server.reach.listener import listen
from gamenight.server.settings import Settings


def show_page(route: str, path: str, document: bytes) -> None:
    """Serves on a free loopback port until interrupted."""
    routes = [
        Route(path, lambda _: Response(document, media_type="application/json")),
        Route("/{name:path}", client_file),
    ]
    app = RequestGuard(Starlette(routes=routes), Settings(), Limits(0))
    with listen("127.0.0.1", 0) as listener, contextlib.suppress(KeyboardInterrupt):
        link = url_of(*listener.getsockname()[:2]) + route
        print(f"Watch at {link}\nPress Ctrl+C when you have finished.", flush=True)
        if has_a_screen():
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False)).run([listener])
