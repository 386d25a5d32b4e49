"""Backups, asked for and automatic."""

import asyncio
import contextlib
import os
import sqlite3
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from gamenight.core import Problem
from gamenight.store.database import Store
from gamenight.store.recovery import automatic_backups, maintenance
from gamenight.store.recovery.automatic_backups import AutomaticBackups
from gamenight.store.recovery.opening import open_to_serve
from gamenight.store.rows import Change, Row
from gamenight.table.saves.restore import has_revoked
from tests.harness.owner import backups, make_table, owner, titles
from tests.harness.server import eventually


@pytest.fixture
def db(tmp_path):
    return tmp_path / "tables.db"


@pytest.fixture
def clock(monkeypatch):
    class Clock(datetime):
        today = datetime(2030, 1, 1, 20)

        @classmethod
        def now(cls):
            return cls.today

    monkeypatch.setattr(automatic_backups, "datetime", Clock)
    return Clock


def start(db):
    """What a server does about backups when it starts."""
    with contextlib.closing(open_to_serve(str(db))) as store:
        AutomaticBackups(str(db)).take_if_changed(store, "start")


def test_a_backup_names_its_source_and_never_makes_one(tmp_path, monkeypatch, database):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("GAMENIGHT_DB", raising=False)
    for where in ([], ["--db", database]):
        with pytest.raises(Problem, match=r"no database at .*--db"):
            owner("backup", tmp_path / "friday.db", *where)
    assert "no tables yet" in owner("tables")
    assert list(tmp_path.iterdir()) == []
    make_table(database, "Friday")
    said = owner("backup", tmp_path / "friday.db", "--db", database)
    assert said == f"Backed up 1 table from {database} to {tmp_path / 'friday.db'}\n"
    assert f"Restoring to {tmp_path / 'data'}" in owner("restore", tmp_path / "friday.db")


def test_a_start_backs_up_privately_and_only_after_a_change(database):
    start(database)
    assert backups(database) == []
    for title in ("One", "Two"):
        make_table(database, title)
        start(database)
        start(database)
    assert [each["tables"] for each in backups(database)] == [2, 1]
    newest = Path(backups(database)[0]["path"])
    if sys.platform != "win32":
        assert [each.stat().st_mode & 0o777 for each in (newest, newest.parent)] == [0o600, 0o700]


def test_each_database_has_its_own_folder():
    def folders(*locations):
        return len({AutomaticBackups(each).folder for each in locations})

    assert folders("a.db", "b.db", "x/a.db") == 3
    assert folders("postgresql://a/x", "postgresql://a/y", "postgresql://b/x") == 3
    assert folders("postgresql://me:old@a/x", "postgres://me:new@a:5432/x?sslmode=require") == 1


def test_a_running_server_backs_up_daily(db, clock, monkeypatch):
    monkeypatch.setattr(maintenance, "BACKUP_ROUND_SECONDS", 0.01)
    make_table(db, "One")

    def wait_a_day():
        eventually(lambda: backups(db))
        make_table(db, "Two")
        clock.today += timedelta(days=1)
        eventually(lambda: len(backups(db)) == 2)

    async def serve(store):
        async with maintenance.Maintenance(store, has_revoked).running():
            await asyncio.to_thread(wait_a_day)

    with contextlib.closing(Store(str(db))) as store:
        asyncio.run(serve(store))
    assert [each["reason"] for each in backups(db)] == ["daily", "start"]


def test_a_backup_is_due_after_a_revocation_but_not_after_mere_play(own_server):
    host = own_server.table("d20")
    ann, bob = host.join("Ann"), host.join("Bob")
    automatic = AutomaticBackups(str(own_server.db))
    with contextlib.closing(Store(str(own_server.db))) as store:
        for revoke in (
            lambda: ann.post("/links", {"kind": "seat", "replace": True}),
            lambda: bob.do("seat_remove", seat=bob.seat),
            lambda: host.do("watchers_close"),
            lambda: host.do("invites_close"),
            lambda: host.do("seat_host", seat=ann.seat),
        ):
            automatic.take_if_changed(store, "start")
            host.do("say", text="Mere play")
            assert automatic.why_due(store, has_revoked) is None
            revoke()
            assert automatic.why_due(store, has_revoked) == "revoked"


def test_rotation_keeps_the_newest_and_one_for_each_earlier_day(db, clock, monkeypatch):
    for hours in [24] * 6 + [0] * 4 + [-9000]:
        clock.today += timedelta(hours=hours)
        make_table(db, "Another")
        start(db)
    assert [each["tables"] for each in backups(db)] == [11, 10, 9, 5, 4, 3, 2]
    monkeypatch.setattr(automatic_backups, "WHOLE_BYTES", 1)
    make_table(db, "Another")
    start(db)
    assert [each["tables"] for each in backups(db)] == [12, 11]


def test_neither_a_loss_nor_a_run_of_deletions_pushes_the_good_backup_out(db, monkeypatch):
    monkeypatch.setattr(automatic_backups, "PARTS_KEPT", 2)
    make_table(db, "Precious")
    start(db)
    with contextlib.closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("DELETE FROM tables")
    for _ in range(4):
        start(db)
        make_table(db, "New")
        owner("tables", make_table(db, "Brief"), "--delete", "--db", db)
    start(db)
    reasons = [each["reason"] for each in backups(db)]
    assert (reasons.count("start"), reasons.count("deleted")) == (4, 2)
    owner("restore", "--table", "Precious", "--db", db)
    assert "Precious" in titles(db)


@pytest.mark.parametrize("left", [0, 5000], ids=["emptied", "cut"])
def test_a_start_on_a_damaged_file_is_refused_and_the_way_back_works(db, left):
    make_table(db, "Friday")
    start(db)
    before = backups(db)
    os.truncate(db, left)
    with pytest.raises(Problem, match="`gamenight restore` brings back the backup of"):
        start(db)
    assert backups(db) == before
    owner("restore", "--db", db)
    start(db)
    assert titles(db) == ["Friday"]


def test_a_start_without_the_database_is_afresh_and_names_the_way_back(db, caplog):
    owner("tables", make_table(db, "Unwanted"), "--delete", "--db", db)
    start(db)
    make_table(db, "Friday")
    start(db)
    assert caplog.text == ""
    db.unlink()
    for _ in range(5):
        start(db)
        make_table(db, "New")
    (notice,) = caplog.messages
    assert "it had 1 table on" in notice
    owner("restore", notice.split('"')[1], "--db", db)
    assert titles(db) == ["Friday", *["New"] * 5]


def test_mending_a_database_brings_back_no_table_that_was_deleted(db):
    make_table(db, "Kept")
    unwanted = make_table(db, "Unwanted")
    start(db)
    owner("tables", unwanted, "--delete", "--db", db)
    db.unlink()
    assert f"--table {unwanted} brings it back" in owner("restore", "--db", db)
    assert titles(db) == ["Kept"]


def test_an_emptied_postgresql_is_noticed_and_restored(postgresql, caplog):
    url = postgresql.new_database()
    make_table(url, "Friday")
    start(url)
    postgresql.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public", url)
    start(url)
    assert "gamenight restore" in caplog.text
    owner("restore", "--db", url)
    assert titles(url) == ["Friday"]


def test_an_empty_or_read_only_file_is_refused_even_with_no_backup(db):
    db.touch()
    with pytest.raises(Problem, match=r"the file is empty.*restore FILE"):
        start(db)
    make_table(db, "Friday")
    db.chmod(0o400)
    with pytest.raises(Problem, match="read-only"):
        start(db)


def test_a_table_that_cannot_be_backed_up_is_not_deleted(db):
    table_id = make_table(db, "Friday")
    AutomaticBackups(str(db)).folder.write_text("In the way")
    with pytest.raises(Problem, match="not deleted"):
        owner("tables", table_id, "--delete", "--db", db)
    assert titles(db) == ["Friday"]
    owner("tables", table_id, "--delete", "--no-backup", "--db", db)
    assert titles(db) == []


def test_deleting_a_table_shrinks_the_file_even_an_older_releases(db):
    row = Row(table_id="big", revision=1, command_key=b"", at=0, state=os.urandom(2_000_000))
    with contextlib.closing(Store(str(db))) as store:
        store.create("d20", [], Change(row=row))
    with contextlib.closing(sqlite3.connect(db)) as connection:
        connection.executescript("PRAGMA auto_vacuum=NONE; VACUUM")
    assert db.stat().st_size > 2_000_000
    owner("tables", "big", "--delete", "--db", db)
    assert db.stat().st_size < 100_000
