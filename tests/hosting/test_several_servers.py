from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.server import WITH_DUEL, Server, eventually, refused
from tests.harness.services import pgbouncer


@pytest.fixture(scope="module")
def pair(postgresql, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pair")
    database = postgresql.new_database()
    servers = [Server(folder, db=database, command=WITH_DUEL) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.start, servers))  # Both find an empty database to migrate.
    yield servers
    for server in servers:
        server.stop()


@pytest.fixture
def seats(pair):
    host = pair[0].table("duel")
    return host, host.on(pair[1]).join("Ann")


def test_players_on_different_processes_see_each_other(seats):
    host, ann = seats
    with host.live(), ann.live() as there:
        eventually(
            lambda: all(
                each["online"] for seat in seats for each in seat.snapshot()["table"]["seats"]
            )
        )
        revision = host.do("add")
        pushed = there.until(lambda message: message.get("revision") == revision)
        assert [entry["text"] for entry in pushed["entries"]] == ["Host adds 1."]


def test_races_across_processes_count_once(seats):
    def add(number):
        return seats[number % 2].send({"type": "add"}, id=str(number // 2)).json()["revision"]

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(add, range(80)))
    assert answers[::2] == answers[1::2]
    assert [seat.view()["score"] for seat in seats] == [40, 40]


def test_the_journal_is_one_across_processes(seats):
    host, ann = seats
    said = host.do("say", text="Dawn")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda seat: seat.do("journal_star", revision=said), seats))
    line = ann.do("journal_add", text="Nóon")
    ann.on(host.server).do("journal_edit", id=f"line-{line}", text="Dúsk")
    host.do("journal_remove", id=f"line-{ann.do('journal_add', text='Gone')}")
    for seat in seats:
        assert seat.get("/chronicle").text.endswith("\n\n- Host: Dawn\n- Dúsk — Ann\n")


def test_a_stale_process_neither_refuses_wrongly_nor_honours_a_revoked_token(seats):
    host, ann = seats
    host.do("add", points=5)
    ann.do("add", points=-5)
    host.do("seat_remove", seat=ann.seat)
    refused(ann.send({"type": "add"}), 401, "does not open")
    host.request("DELETE")
    refused(host.on(ann.server).send({"type": "add"}), 404, "no such table")


def test_timers_and_bots_fire_once(seats):
    host, ann = seats
    with host.live(), ann.live():
        host.do("light", seconds=0.3)
        ann.do("summon", moves=10)
        eventually(lambda: "Bang." in host.heard() and not host.view()["bot_moves"])
    assert (host.heard().count("Bang."), ann.view()["score"]) == (1, 10)


def test_losing_a_process_costs_only_a_reconnect(pair, seats):
    host, _ = seats
    host.do("light", seconds=0.5)
    host.do("summon", moves=12)
    pair[0].kill()
    try:
        with host.on(pair[1]).live() as screen:
            screen.until(lambda each: each["view"]["score"] == 12 and not each["table"]["timer"])
        assert host.on(pair[1]).heard().count("Bang.") == 1
    finally:
        pair[0].start()


def test_a_pooler_in_transaction_mode_fails_no_request(postgresql, tmp_path):
    with (
        pgbouncer(postgresql, postgresql.new_database()) as pooled,
        Server(tmp_path, db=pooled, command=WITH_DUEL) as server,
    ):

        def play(host):
            for _ in range(10):
                host.do("add")
                score = host.view()["score"]
            return score

        hosts = [server.table("duel") for _ in range(6)]
        with ThreadPoolExecutor(len(hosts)) as pool:
            assert list(pool.map(play, hosts)) == [10] * 6
        assert hosts[0].request("DELETE").is_success
    assert server.log.read_text() == ""
