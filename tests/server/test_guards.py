"""Host, Origin, the table key and the limits."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gamenight.server.http import limits
from gamenight.table import Busy
from tests.harness.server import WITH_DUEL, Server, refused

NEW = {"game": "duel", "title": "T", "name": "N"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:80"}, 200),
        ({"Host": "kitchen.local"}, 200),
        ({"Host": "evil.example"}, 400),
        ({"Host": "localhost.evil.example"}, 400),
        ({"Host": "evil.example/@localhost"}, 400),
        ({"Host": "kitchen:8", "Origin": "http://kitchen:8"}, 200),
        ({"Host": "kitchen:8", "Origin": "http://kitchen:9"}, 403),
        ({"Origin": "https://evil.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin(duel_server, headers, status):
    answer = duel_server.request("GET", "api/server", headers=headers)
    assert answer.status_code == status
    assert answer.headers["content-security-policy"].startswith(
        "default-src 'none'; script-src 'self';"
    )
    assert answer.headers["referrer-policy"] == "no-referrer"


def test_another_sites_page_cannot_open_a_socket(duel_server):
    address = f"ws://127.0.0.1:{duel_server.port}/api/tables/{duel_server.table('duel').table}/live"
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(address, origin="https://evil.example", proxy=None),
    ):
        pass


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"", 400, "not valid JSON"),
        (b'{"game": "\xff"}', 400, "not valid JSON"),
        (b'{"game": "\\ud800"}', 400, "not valid JSON"),
        (b'{"options": {"a": ' + b"[" * 100_000, 400, "nested too deeply"),
        (b" " * 1_000_001, 413, "1 MB"),
        (iter([b" " * 600_000] * 2), 413, "1 MB"),
        (b'{"game": "chess", "title": "T", "name": "N"}', 400, "no game called “chess”"),
        (b'{"game": "duel", "title": " ", "name": "N"}', 400, "The title must not be blank."),
        (b'{"game": "duel", "title": "T", "name": "\\u0000"}', 400, "one visible character"),
        (b'{"game": "duel", "title": "T", "name": "N", "options": {"x": 1}}', 400, "called “x”"),
    ],
    ids=range(10),
)
def test_a_bad_body_gets_its_reason(duel_server, body, status, words):
    refused(duel_server.request("POST", "api/tables", content=body), status, words)


@pytest.mark.parametrize(
    "path",
    ["api/nothing", "api/tables/%00", "api/tables/nope", "..%2f..%2fapp.py", "%2e%2e/app.py"],
)
def test_what_is_not_there_is_a_404_in_json(duel_server, path):
    refused(duel_server.request("GET", path), 404, "")


def test_a_table_has_only_so_many_seats(duel_server):
    host = duel_server.table("duel")
    for _ in range(23):
        host.join("Twin")
    refused(host.request("POST", "/seats", json={"name": "Late"}), 409, "24 seats")


def test_an_oversized_message_closes_only_its_socket(duel_server):
    host = duel_server.table("duel")
    with host.live() as screen, pytest.raises(ConnectionClosed):
        screen.next()
        screen.send({"ping": "x" * 1_100_000})
        screen.next()
    assert host.do("add") == 2


def test_the_key_the_table_cap_and_the_rate_limit(tmp_path):
    flags = ("--table-key=sesame", "--max-tables=1", "--rate-limit=3", "--allow-host=a.example")
    with Server(tmp_path, *flags, command=WITH_DUEL) as server:
        key = {"X-Table-Key": "sesame", "Host": "a.example"}
        for path in ("api/tables", "api/tables/import"):
            refused(server.request("POST", path, json=NEW), 403, "needs its key")
        server.opened(server.request("POST", "api/tables", json=NEW, headers=key)).join("Ann")
        refused(server.request("POST", "api/tables", json=NEW, headers=key), 429, "limit of 1")
        answers = (server.request("GET", "api/server") for _ in range(500))
        refusal = next(answer for answer in answers if not answer.is_success)
        refused(refusal, 429, "Too many requests")
        assert refusal.headers["retry-after"] == "1"
        assert server.request("GET", "api/server", headers={"X-Forwarded-For": "::2"}).is_success


def test_an_address_holds_only_so_many_at_once():
    sockets = limits.ConcurrencyLimit(1, "Too many.")
    with sockets.holding("a"), sockets.holding("b"), pytest.raises(Busy), sockets.holding("a"):
        pass
    with sockets.holding("a"):
        assert limits.address_of({"client": ("2001:db8::1", 1)}) == "2001:db8::/64"


def test_openapi_lists_the_public_routes(duel_server):
    document = duel_server.request("GET", "api/openapi.json").json()
    table = {path.removeprefix("/api/tables/{table}") for path in document["paths"]}
    assert table - {"/map.svg", "/map.canvas", "/house.toml"} == {
        *("/api/health", "/api/openapi.json", "/api/tables", "/api/tables/import"),
        *("", "/seats", "/links", "/commands", "/preview", "/log", "/export", "/chronicle"),
        *("/search", "/pictures", "/pictures/{picture}", "/pictures/{picture}/crop"),
        *("/api/adventures", "/adventure.md", "/adventure.zip", "/adventure/pictures"),
    }
    assert "Say" in document["components"]["schemas"]


def test_one_links_screens_cannot_crowd_out_anothers(duel_server):
    host = duel_server.table("duel")
    ann = host.join("Ann")
    with ExitStack() as screens:
        answers = [screens.enter_context(ann.live()).next().get("status") for _ in range(51)]
        assert answers == [None] * 50 + [429]
        assert screens.enter_context(host.live()).next()["me"] == host.seat
