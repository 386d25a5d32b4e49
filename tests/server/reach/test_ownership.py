import json

import pytest

from tests.harness.server import Server, gamenight, refused

NEW = {"game": "d20", "title": "T", "name": "N"}


def is_owner(server, **options):
    return server.request("GET", "api/server", **options).json()["is_owner"]


def choose(server, scope):
    return server.request("POST", "api/reach", json={"scope": scope})


def scope_of(server):
    return server.request("GET", "api/server").json()["reach"]["scope"]


def test_only_the_printed_link_makes_an_owner(tmp_path):
    with Server(tmp_path, "--table-key", "sesame") as server:
        assert server.owner_link.startswith(f"{server.url}#/owner/")
        assert not is_owner(server)
        assert server.request("GET", "api/server").json()["reach_options"] is None
        refused(choose(server, "wifi"), 403, "Only the server's owner")
        for key in ("", "sesame", "é"):
            refused(server.request("POST", "api/owner", json={"key": key}), 403, "has ended")
        refused(server.request("POST", "api/tables", json=NEW), 403, "needs its key")

        server.sign_in()
        [cookie] = server.http.cookies.jar
        assert cookie.has_nonstandard_attr("HttpOnly")
        assert is_owner(server)
        assert server.request("POST", "api/tables", json=NEW).status_code == 201
        elsewhere = {"Origin": "http://127.0.0.1:1"}
        assert server.request("POST", "api/reach", headers=elsewhere).status_code == 403
        saved = b"".join(
            path.read_bytes() for path in tmp_path.glob("tables.db*") if path.is_file()
        )
        assert cookie.value.encode() not in saved

        server.request("DELETE", "api/owner")
        assert not is_owner(server, headers={"Cookie": f"{cookie.name}={cookie.value}"})


def test_a_browser_stays_the_owners_until_they_reset_it(tmp_path, database):
    with Server(tmp_path, db=database) as server:
        first_key = server.sign_in().owner_link.rpartition("/")[2]
        server.stop()
        server.start()
        assert is_owner(server)
        made = gamenight("owner", "--reset", "--json", "--db", database, "--port", server.port)
        assert not is_owner(server)
        for key in (first_key, server.owner_link.rpartition("/")[2]):
            refused(server.request("POST", "api/owner", json={"key": key}), 403, "has ended")
        server.owner_link = json.loads(made.stdout)["link"]
        assert is_owner(server.sign_in())


def test_the_wifi_is_remembered_unless_a_flag_settles_it(tmp_path):
    with Server(tmp_path) as server:
        assert scope_of(server) == "computer"
        assert choose(server.sign_in(), "wifi").json()["reach"]["scope"] == "wifi"
        server.stop()
        assert scope_of(server.start()) == "wifi"
        server.stop()
        server.flags = ("--host", "127.0.0.1")
        assert scope_of(server.start()) == "computer"
        refused(choose(server, "wifi"), 409, "started with --host")
        server.stop()
        server.flags = ()
        choose(server.start(), "computer")
        server.stop()
        assert scope_of(server.start()) == "computer"


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--public-url", "https://a.example"], "leave --public-url out"), ([], "To get it, ")],
)
def test_sharing_that_cannot_work_is_refused_at_the_start(tmp_path, monkeypatch, flags, words):
    monkeypatch.setattr("tests.harness.server.ENVIRONMENT", {"PATH": str(tmp_path)})
    done = gamenight("serve", "--share", "--port", 0, "--db", tmp_path / "tables.db", *flags)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr
