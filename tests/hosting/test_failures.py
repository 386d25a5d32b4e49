"""Every answered command is there exactly once, and no unanswered one is half there."""

import contextlib
import json
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.sync.client import connect

from gamenight.store.backup import tables_in
from tests.harness.server import WITH_DUEL, Server, eventually, gamenight, refused


@pytest.fixture
def running(tmp_path):
    with Server(tmp_path, command=WITH_DUEL) as server:
        yield server


def additions(seat):
    """The score, having checked that the log tells the same story."""
    score = seat.view()["score"]
    assert seat.heard().count("Host adds 1.") == score
    return score


def test_a_kill_in_mid_write_loses_and_repeats_nothing(tmp_path, database):
    answers = {}

    def play(host):
        with contextlib.suppress(httpx.TransportError):
            for number in range(len(answers[host]), 2000):
                answers[host].append(host.send({"type": "add"}, id=str(number)).json())

    with Server(tmp_path, db=database, command=WITH_DUEL) as server:
        answers = {server.table("duel"): [] for _ in range(6)}
        for target in (15, 30):
            with ThreadPoolExecutor(len(answers)) as pool:
                pool.map(play, answers)
                eventually(lambda target=target: min(map(len, answers.values())) >= target)
                server.kill()
            server.start()
            for host, answered in answers.items():
                assert additions(host) - len(answered) in (0, 1)
                assert host.send({"type": "add"}, id=str(len(answered) - 1)).json() == answered[-1]
                answered.append(host.send({"type": "add"}, id=str(len(answered))).json())
                assert additions(host) == len(answered)


def test_timers_bots_and_real_dice_carry_on_after_a_kill(running):
    timed, botted, rolling = (running.table("duel", options={"score": 100}) for _ in range(3))
    rolling.do("seat_dice", real=True)
    rolling.do("fight", foe=rolling.seat)
    rolling.do("dice_faces", step=rolling.snapshot()["dice"][0]["step"], faces=[7])
    timed.do("light", seconds=1)
    botted.do("summon", moves=40)
    running.kill()
    running.start()
    with contextlib.closing(sqlite3.connect(running.db)) as db:
        # Nobody has come back to these tables, and they move on all the same.
        eventually(lambda: not db.execute("SELECT * FROM alarms").fetchall())
    assert (timed.heard().count("Bang."), botted.view()["score"]) == (1, 140)
    rolling.do("dice_faces", step=rolling.snapshot()["dice"][0]["step"], faces=[1, 2])
    assert rolling.view()["score"] == 703


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files")
def test_a_full_disk_is_told_plainly_and_play_resumes_when_there_is_room(running):
    import resource

    host = running.table("duel")
    unlimited = resource.RLIM_INFINITY
    eventually(lambda: not running.db.with_name("tables.db-wal").stat().st_size)
    resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (100_000, unlimited))
    answers = [host.send({"type": "add"}, id=str(number)) for number in range(40)]
    saved = sum(answer.is_success for answer in answers)
    refused(next(answer for answer in answers if not answer.is_success), 503, "disk is full")
    refused(running.request("GET", "api/health"), 503, "disk is full")
    assert 0 < additions(host) == saved
    resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert all(host.send({"type": "add"}, id=str(number)).is_success for number in range(40))
    running.kill()
    running.start()
    assert additions(host) == 40


def test_a_lost_database_is_told_plainly_and_found_again(tmp_path, postgresql):
    with Server(tmp_path, db=postgresql.new_database(), command=WITH_DUEL) as server:
        host = server.table("duel")
        postgresql.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'tables%'"
        )
        host.do("add")
        postgresql.stop()
        try:
            refused(host.send({"type": "add"}, id="again"), 503, "safe to try again")
            assert server.request("GET", "api/health").status_code == 503
        finally:
            postgresql.start()
        assert host.send({"type": "add"}, id="again").is_success
        assert additions(host) == 2


def test_stalled_and_dropped_sockets_hold_nobody_up(running):
    host = running.table("duel")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", running.port))
    address = f"ws://127.0.0.1/api/tables/{host.table}/live"
    with connect(address, sock=narrow, max_queue=1, max_size=None) as stalled, host.live() as well:
        stalled.send(json.dumps({"token": host.token}))
        dropped = host.live()
        dropped.next()
        dropped.socket.socket.shutdown(socket.SHUT_RDWR)
        for number in range(250):
            revision = host.do("say", text=f"{number} {'🎲' * 3900}")
            well.until(lambda message, revision=revision: message["revision"] == revision)
        heard = []
        while len(heard) < 251:
            heard += [entry["text"] for entry in json.loads(stalled.recv(20))["entries"]]
    assert heard == host.heard()


@pytest.mark.parametrize(
    ("damage", "status", "words"),
    [
        ("state = x'00'", 500, "damaged"),
        ("register = x'5b5d'", 500, "damaged"),
        ("format = 99", 409, "newer release"),
    ],
)
def test_one_tables_bad_data_harms_no_other(duel_server, damage, status, words):
    broken = duel_server.table("duel")
    sound = duel_server.table("duel")
    with contextlib.closing(sqlite3.connect(duel_server.db, timeout=10)) as db, db:
        db.execute(
            f"UPDATE revisions SET {damage}, revision = 2 WHERE table_id = ?", [broken.table]
        )
    refused(broken.request("GET"), status, words)
    sound.do("add")
    assert additions(sound) == 1
    listing = gamenight("tables", "--json", "--db", duel_server.db, command=WITH_DUEL)
    problems = {each["table"]: each["problem"] for each in json.loads(listing.stdout)["tables"]}
    assert (words in problems[broken.table], problems[sound.table]) == (True, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("sign", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_shutdown_is_clean(tmp_path, sign):
    with Server(tmp_path, command=WITH_DUEL, fresh=True) as running:
        host = running.table("duel")
        with host.live() as screen:
            screen.next()
            running.process.send_signal(signal.Signals[sign])
            assert running.process.wait(20) == 0
    assert running.log.read_text() == ""
    assert not list(running.db.parent.glob("tables.db-*"))
    [last] = running.db.parent.glob("tables.db.backups/*-stop.db")
    assert list(tables_in(running.db)) == list(tables_in(last)) == [host.table]


def test_a_damaged_line_of_the_log_is_only_that(duel_server):
    host = duel_server.table("duel")
    with contextlib.closing(sqlite3.connect(duel_server.db, timeout=10)) as db, db:
        db.execute("UPDATE revisions SET told = x'00' WHERE table_id = ?", [host.table])
    host.do("add")
    assert host.heard() == ["This line of the log is damaged.", "Host adds 1."]
    gamenight("tables", host.table, "--delete", "--db", duel_server.db)
    refused(host.request("GET"), 404, "no such table")
