"""The database's file is whole by itself, and a database that cannot save says so."""

import contextlib
import os
import shutil
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamenight.store.backup import tables_in
from gamenight.store.connections import sqlite_file
from tests.harness.owner import make_table, owner, titles
from tests.harness.server import COMMAND, Server, eventually, refused

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows locks open files")
SAY = {"type": "say", "text": "Is this saved?"}


def settled(server):
    eventually(lambda: not server.db.with_name("tables.db-wal").stat().st_size)


def health(server):
    return server.request("GET", "api/health")


@contextlib.contextmanager
def no_checkpoints(server):
    """A reader holds them off, as steady play would."""
    with contextlib.closing(sqlite3.connect(f"file:{server.db}?mode=ro", uri=True)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM tables").fetchall()
        yield


def test_an_idle_servers_file_is_whole_alone_and_shrinks(own_server, tmp_path):
    host = own_server.table("d20")
    for _ in range(30):
        revision = host.do("say", text="🎲" * 3900)
    settled(own_server)
    shutil.copy(own_server.db, tmp_path / "alone.db")
    assert tables_in(tmp_path / "alone.db")[host.table].revision == revision
    assert own_server.db.stat().st_size > 900_000
    assert host.request("DELETE").is_success
    eventually(lambda: own_server.db.stat().st_size < 100_000)


def test_after_a_hard_kill_the_wal_is_kept_for_its_own_file_and_no_other(own_server, tmp_path):
    own_server.table("d20", title="First")
    settled(own_server)
    shutil.copy(own_server.db, tmp_path / "plain copy")
    own_server.table("d20", title="Second")
    settled(own_server)
    owner("backup", tmp_path / "backup", "--db", own_server.db)
    with no_checkpoints(own_server):
        own_server.table("d20", title="Third")
        own_server.kill()

    def with_copied_over(name):
        folder = tmp_path / f"after {name}"
        folder.mkdir()
        for file in tmp_path.glob("tables.db-*"):
            shutil.copy(file, folder)
        shutil.copy(tmp_path / name, folder / "tables.db")
        return titles(folder / "tables.db"), len(list(folder.glob("*.stale-*")))

    assert with_copied_over("tables.db") == (["First", "Second", "Third"], 0)
    assert with_copied_over("backup") == (["First", "Second"], 1)
    assert with_copied_over("plain copy") == (["First"], 1)


def test_a_checkpoint_during_an_owners_command_is_no_sign_of_a_copy(own_server, monkeypatch):
    host = own_server.table("d20")
    settled(own_server)
    noted = sqlite_file._noted_checkpoints

    def after_a_checkpoint(path):
        before = noted(path)
        host.do("say", text="Meanwhile")
        eventually(lambda: noted(path) > before)
        monkeypatch.undo()
        return noted(path)

    monkeypatch.setattr(sqlite_file, "_noted_checkpoints", after_a_checkpoint)
    assert titles(own_server.db) == ["Test table"]
    assert health(own_server).status_code == host.send(SAY).status_code == 200


def test_a_database_deleted_while_serving_takes_no_command_and_loses_none(own_server):
    host = own_server.table("d20")
    host.do("say", text="Answered")
    for file in own_server.db.parent.glob("tables.db*"):
        if file.is_dir():
            shutil.rmtree(file)
        else:
            file.unlink()
    for answer in (host.send(SAY), host.send(SAY), health(own_server)):
        refused(answer, 503, "gamenight restore")
    own_server.stop()
    assert not own_server.db.exists()
    owner("restore", "--db", own_server.db)
    own_server.start()
    assert "Host: Answered" in host.heard()


def test_a_file_that_is_read_only_and_then_emptied_takes_no_command(own_server):
    host = own_server.table("d20")
    own_server.db.chmod(0o400)
    for answer in (health(own_server), host.send(SAY)):
        refused(answer, 503, "read-only")
    own_server.db.chmod(0o600)
    assert health(own_server).status_code == host.send(SAY).status_code == 200
    settled(own_server)
    os.truncate(own_server.db, 0)
    for answer in (host.send(SAY), health(own_server)):
        refused(answer, 503, "gamenight restore")


def test_a_backup_copied_over_a_running_server_comes_through_unharmed(own_server, tmp_path):
    make_table(tmp_path / "other.db", "From the backup")
    owner("backup", tmp_path / "backup", "--db", tmp_path / "other.db")
    with no_checkpoints(own_server):
        host = own_server.table("d20")
        shutil.copyfile(tmp_path / "backup", own_server.db)
    assert host.send(SAY).status_code == health(own_server).status_code == 503
    own_server.stop()
    assert own_server.db.read_bytes() == (tmp_path / "backup").read_bytes()
    assert titles(own_server.db) == ["From the backup"]


def test_a_hung_or_read_only_postgresql_is_told_plainly(tmp_path, postgresql):
    url = postgresql.new_database()
    with Server(tmp_path, db=url) as server, ThreadPoolExecutor() as pool:
        host = server.table("d20")
        with postgresql.frozen():
            waiting = pool.submit(host.send, SAY, id="once")
            for answer in (health(server), waiting.result(), host.request("GET")):
                refused(answer, 503, "not answering")
        eventually(lambda: host.send(SAY, id="once").is_success)
        assert host.heard().count("Host: Is this saved?") == 1

        name = url.rpartition("/")[2]
        postgresql.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        postgresql.execute(
            f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        for answer in (host.send(SAY), health(server)):
            refused(answer, 503, "read-only")


def test_nohup_still_outlives_its_terminal(tmp_path):
    with Server(tmp_path, command=["nohup", *COMMAND]) as server:
        server.process.send_signal(signal.SIGHUP)
        server.table("d20")
        settled(server)
        assert health(server).status_code == 200
