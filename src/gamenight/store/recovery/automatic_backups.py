"""The backups that nobody has to ask for: where they are, when one is made, and which are kept."""

import hashlib
import itertools
import logging
import re
import secrets
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, partial
from pathlib import Path

from platformdirs import user_data_path

from gamenight.store import backup
from gamenight.store.connections.engines import file_at, is_postgresql, postgresql_url
from gamenight.store.connections.sqlite_file import beside, size_of
from gamenight.store.database import Store
from gamenight.store.errors import Unavailable, Unusable, cause_of

NEWEST_KEPT = 3
EARLIER_DAYS_KEPT = 4
WHOLE_BYTES = 1_000_000_000
PARTS_KEPT = 30
PART_BYTES = 250_000_000
SPARE_BYTES = 50_000_000
"""What a backup of everything leaves free on its disk, for play."""
PART_REASONS = ("deleted", "replaced")
"""A backup for one of these reasons holds only the tables concerned."""
OCCASIONS = {
    "start": "at start",
    "stop": "at shutdown",
    "daily": "daily",
    "revoked": "after a link was ended",
    "rescued": "as the database was deleted",
    "deleted": "before a delete",
    "replaced": "before a restore",
}
DAY = timedelta(days=1)
_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d+)-(\d{4}-\d\d-\d\d-\d{6})-([a-z]+)(?:-\w+)?\.db")
HasRevoked = Callable[[backup.RevisionSummary, backup.RevisionSummary], bool]
log = logging.getLogger("gamenight")


@dataclass(frozen=True)
class Backup:
    """One automatic backup. They are ordered by `number`, because a clock can be set back."""

    path: Path
    number: int
    made: datetime
    reason: str

    @property
    def is_whole(self) -> bool:
        return self.reason not in PART_REASONS

    @property
    def occasion(self) -> str:
        """Its reason, in words."""
        return OCCASIONS.get(self.reason, self.reason)

    @cached_property
    def tables(self) -> dict[str, backup.RevisionSummary]:
        return backup.tables_in(self.path)


def folder_for(location: str) -> Path:
    if not is_postgresql(location):
        return beside(file_at(location), ".backups")
    url = postgresql_url(location)
    name = url.database or url.username or ""
    where = [url.query.get(key) for key in ("host", "port", "dbname", "service", "options")]
    which = hashlib.sha256(repr([url.host, url.port or 5432, name, where]).encode()).hexdigest()
    plain = re.sub(r"\W", "_", name, flags=re.ASCII)
    return user_data_path("gamenight", appauthor=False) / f"postgresql-{plain}-{which[:8]}.backups"


class AutomaticBackups:
    def __init__(self, location: str) -> None:
        self.folder = folder_for(location)

    def all(self) -> list[Backup]:
        """Newest first."""
        found = []
        for path in self.folder.glob("*.db"):
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    number, made, reason = name.groups()
                    found.append(Backup(path, int(number), datetime.strptime(made, _TIME), reason))
        return sorted(found, key=lambda each: (each.number, each.made), reverse=True)

    def newest_whole(self) -> Backup | None:
        """The newest backup of everything that can still be read."""
        return next((each for each in self.all() if each.is_whole and each.tables), None)

    def newest_with(self, table_id: str) -> Backup | None:
        return next((each for each in self.all() if table_id in each.tables), None)

    def deleted_since(self, earlier: Backup) -> set[str]:
        later = (each for each in self.all() if each.number > earlier.number)
        return {table_id for each in later if each.reason == "deleted" for table_id in each.tables}

    def why_due(self, store: Store, has_revoked: HasRevoked) -> str | None:
        """The reason for a backup now. A revocation cannot wait, or a restore would undo it."""
        newest = self.newest_whole()
        if newest is None or abs(datetime.now() - newest.made) >= DAY:
            return "daily"
        for table_id, now in store.latest().items():
            before = newest.tables.get(table_id, now)
            if before != now and has_revoked(before, now):
                return "revoked"
        return None

    def take_if_changed(self, store: Store, reason: str) -> None:
        """Backs up everything, unless there are no tables: that would push a good backup out."""
        now = store.latest()
        newest = self.newest_whole()
        if not now or (newest and newest.tables == now):
            return
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        needed = SPARE_BYTES + (size_of(newest.path) if newest else 0)
        if shutil.disk_usage(self.folder).free < needed:
            raise Unusable(f"The disk of {self.folder} is too full for a backup.")
        self._write(reason, partial(backup.write_backup, store.engine))
        self.rotate()

    def take_before(self, reason: str, store: Store, table_ids: list[str]) -> Path:
        """Backs up tables that are about to be deleted or replaced. Call `rotate` afterwards."""
        write = partial(backup.write_backup, store.engine, only=table_ids)
        # Two may be written in one second, and neither must take the other's name.
        return self._write(f"{reason}-{secrets.token_hex(3)}", write)

    def rescue(self, live: sqlite3.Connection) -> Path:
        """Saves a deleted file, which a connection that has it open can still read."""
        return self._write("rescued", partial(backup.write_backup_through, live))

    def _write(self, reason: str, write: Callable[[Path], None]) -> Path:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Unusable(f"Cannot make {self.folder}: {cause_of(error)}.") from error
        number = max((each.number for each in self.all()), default=0) + 1
        path = self.folder / f"{number:04}-{datetime.now():{_TIME}}-{reason}.db"
        write(path)
        return path

    def rotate(self) -> None:
        """Deletes old backups. Parts count apart, so no run of deletions pushes the rest out."""
        backups = self.all()
        whole = [each for each in backups if each.is_whole]
        parts = [each for each in backups if not each.is_whole]
        wanted = [*whole[:1], *_last_before_a_loss(whole, parts), *_spread_over_days(whole)]
        kept = {
            *_within(WHOLE_BYTES, dict.fromkeys(wanted), at_least=2),
            *_within(PART_BYTES, parts[:PARTS_KEPT], at_least=1),
        }
        with suppress(OSError):
            for each in backups:
                if each not in kept:
                    each.path.unlink(missing_ok=True)
            for left_by_a_kill in self.folder.glob("*.partial*"):
                if time.time() - left_by_a_kill.stat().st_mtime > 3600:
                    left_by_a_kill.unlink()


def _spread_over_days(whole: list[Backup]) -> list[Backup]:
    """The newest few, and each earlier day's last, so that an evening of restarts loses no week."""
    kept = whole[:NEWEST_KEPT]
    for each in whole[NEWEST_KEPT:]:
        if each.made.date() != kept[-1].made.date():
            kept.append(each)
    return kept[: NEWEST_KEPT + EARLIER_DAYS_KEPT]


def _last_before_a_loss(whole: list[Backup], parts: list[Backup]) -> list[Backup]:
    """The newest backup with a table that then vanished, though nobody deleted it."""
    accounted_for = {table_id for each in parts for table_id in each.tables}
    for newer, older in itertools.pairwise(whole):
        accounted_for.update(newer.tables)
        if older.tables.keys() - accounted_for:
            return [older]
    return []


def _within(space: int, backups: Iterable[Backup], at_least: int) -> list[Backup]:
    kept: list[Backup] = []
    for each in backups:
        space -= size_of(each.path)
        if space >= 0 or len(kept) < at_least:
            kept.append(each)
    return kept


def delete_table(store: Store, table_id: str) -> Path:
    """Deletes a table once a backup of it has been written, and says where that is."""
    store.health.must_be_well()
    backups = AutomaticBackups(store.location)
    try:
        path = backups.take_before("deleted", store, [table_id])
    except Unusable as problem:
        log.error("%s", problem)
        raise Unavailable(
            "The table was not deleted, because no backup of it could be written first; "
            "the server's owner can use `gamenight tables ID --delete --no-backup`."
        ) from problem
    store.delete(table_id)
    backups.rotate()
    return path
