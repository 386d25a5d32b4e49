"""`gamenight serve`."""

import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.cli.hosting import Db, Port, PublicUrl, location_of, option, tables_at
from gamenight.core import Malformed
from gamenight.server.settings import (
    DEFAULT_MAX_TABLES,
    DEFAULT_PORT,
    DEFAULT_PROXIES,
    DEFAULT_RATE,
    Settings,
)

if TYPE_CHECKING:
    from gamenight.server.reach.reach import ReachView

app = typer.Typer()


@app.command()
def serve(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    lan: Annotated[bool, option("lan", "Let other devices on your network join.")] = False,
    share: Annotated[
        bool, option("share", "Let friends anywhere join, through a Cloudflare quick tunnel.")
    ] = False,
    host: Annotated[str | None, option("host", "The address to listen on.")] = None,
    db: Db = None,
    public_url: PublicUrl = None,
    allow_host: Annotated[
        list[str] | None, option("allow-host", "Other host names to answer to, or *.a.domain.")
    ] = None,
    proxies: Annotated[
        str, option("proxies", "Addresses whose X-Forwarded-For is believed, with commas.")
    ] = DEFAULT_PROXIES,
    table_key: Annotated[
        str | None, option("table-key", "A key needed to make or import a table.")
    ] = None,
    rate_limit: Annotated[
        int, option("rate-limit", "Requests a second from one address; 0 lifts its limits.", min=0)
    ] = DEFAULT_RATE,
    max_tables: Annotated[
        int, option("max-tables", "The most tables to hold.", min=1)
    ] = DEFAULT_MAX_TABLES,
    access_log: Annotated[bool, option("access-log", "Log every request.")] = False,
    no_browser: Annotated[bool, option("no-browser", "Do not open a browser.")] = False,
) -> None:
    """Serve the tables. This is also what plain `gamenight` does."""
    from gamenight.server.http.limits import Limits
    from gamenight.server.http.request import Services
    from gamenight.server.owner import Owner, owner_link
    from gamenight.server.reach import addresses
    from gamenight.server.reach.listener import ListeningSocket
    from gamenight.server.reach.reach import EVERY_NETWORK, THIS_COMPUTER, Reach
    from gamenight.server.serve import serve as run
    from gamenight.store.connections.engines import describe
    from gamenight.store.errors import Unavailable
    from gamenight.store.recovery.opening import open_to_serve
    from gamenight.store.values import Values

    settings = Settings(
        host=host,
        share=share,
        public_url=addresses.checked_url(public_url) if public_url else None,
        allowed_hosts=addresses.host_names(allow_host or ()),
        proxies=addresses.checked_proxies(proxies),
        rate_limit=rate_limit,
        table_key=table_key,
        access_log=access_log,
    )
    _must_agree(settings)
    # The port first, so that a second start is refused before it touches the database.
    with (
        closing(
            ListeningSocket(host or (EVERY_NETWORK if lan else THIS_COMPUTER), port)
        ) as listener,
        closing(open_to_serve(location_of(db))) as store,
    ):
        values = Values(store)
        services = Services(
            settings=settings,
            limits=Limits(rate_limit),
            # Only Python code that calls `app` can hand in another clock or chance, as tests do.
            tables=tables_at(store, context.obj, max_tables),
            values=values,
            owner=Owner(values),
            reach=Reach(listener, settings, values),
        )
        local_url = services.reach.local_url
        page = local_url
        print(f"Game Night is at {local_url}")
        with suppress(Unavailable):  # On a full disk the tables can still be read.
            key = services.owner.new_key()
            page = owner_link(local_url, key)
            link = owner_link(settings.public_url or local_url, key)
            print(f"Open it as its owner, and keep this link to yourself: {link}")
        print(_who_can_join(services.reach.view(), share))
        print(f"Tables are kept in {describe(store.engine)}", flush=True)
        if not no_browser and has_a_screen():
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
        run(services, listener)


def _must_agree(settings: Settings) -> None:
    from gamenight.server.reach.tunnel import find_cloudflared

    key = settings.table_key
    if key and not (key.isascii() and key.isprintable()):
        raise Malformed("The table key must be plain ASCII, which is all that browsers can send.")
    if settings.share and settings.public_url:
        raise Malformed("--share makes a public address of its own, so leave --public-url out.")
    if settings.share:
        find_cloudflared()


def _who_can_join(reach: "ReachView", share: bool) -> str:
    if share:
        return "Sharing: what friends send and see will pass through Cloudflare, which can read it."
    if reach.url:
        return f"Other devices join at {reach.url}"
    if reach.scope == "computer":
        return "Only this computer can join. To let others in, open Invite at a table."
    return "No network was found. Connect to one, or give --public-url."


def has_a_screen() -> bool:
    """Whether there is a desktop. Without one, `webbrowser` would start a text browser here."""
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, wanted))
