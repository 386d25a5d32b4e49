"""How server processes on one PostgreSQL wake each other. On SQLite they only poll."""

import logging
import secrets
import threading
from collections.abc import Callable, Collection, Sequence

import msgspec
from sqlalchemy import Connection, Engine, func, select

CHANNEL = "gamenight"
TABLES_PER_NOTIFICATION = 200  # A payload holds 8,000 bytes.
log = logging.getLogger("gamenight")


class Notification(msgspec.Struct, omit_defaults=True):
    """Either tables that changed, or who is online at one. With `ask`, others answer in kind."""

    sender: str
    changed: Sequence[str] = ()
    table: str = ""
    online: Sequence[str] = ()
    ask: bool = False


class Notifications:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._sender = secrets.token_hex(6)
        self.is_shared = engine.dialect.name == "postgresql"

    def _notify(self, connection: Connection, notification: Notification) -> None:
        connection.execute(
            select(func.pg_notify(CHANNEL, msgspec.json.encode(notification).decode()))
        )

    def notify_changed(self, connection: Connection, table_ids: Sequence[str]) -> None:
        """Announces changes, which are delivered only if the transaction commits."""
        if self.is_shared:
            for start in range(0, len(table_ids), TABLES_PER_NOTIFICATION):
                some = table_ids[start : start + TABLES_PER_NOTIFICATION]
                self._notify(connection, Notification(self._sender, changed=some))

    def notify_online(
        self, connection: Connection, table_id: str, seats: Collection[str], ask: bool
    ) -> None:
        self._notify(
            connection, Notification(self._sender, table=table_id, online=list(seats), ask=ask)
        )

    def listen(
        self, on_notification: Callable[[Notification], object], stop: threading.Event
    ) -> None:
        """Blocks until `stop`. The server's poll finds whatever is missed while reconnecting."""
        import psycopg

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        options = {**options, "autocommit": True, "connect_timeout": 5}
        while not stop.is_set():
            try:
                with psycopg.connect(*arguments, **options) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not stop.is_set():
                        for heard in connection.notifies(timeout=0.5):
                            notification = msgspec.json.decode(heard.payload, type=Notification)
                            if notification.sender != self._sender:
                                on_notification(notification)
            except (psycopg.Error, msgspec.DecodeError):
                log.warning("Lost the database's notifications; reconnecting.")
                stop.wait(0.5)
