"""Every route and every table command, against every role."""

import contextlib
import sqlite3

import pytest

from gamenight.games import GAME_IDS, game_named
from gamenight.server.app import ROUTES
from gamenight.table import TABLE_COMMANDS
from tests.harness.server import WITH_DUEL, Server, refused

SEATLESS = ("nobody", "other table", "invite", "removed", "watcher")
OUTSIDERS = [401] * 4
"""What the first four of those are answered."""


def cast(server, game="duel", **more):
    """Someone in each role at a new table."""
    host = server.table(game, **more)
    player, removed = host.join("Ann"), host.join("Gone")
    host.do("seat_remove", seat=removed.seat, keep_invite=True)
    return {
        "nobody": host.with_token(None, None),
        "other table": host.with_token(None, server.table("duel").token),
        "invite": host.with_token(None, host.invite),
        "removed": removed,
        "watcher": host.watcher(),
        "player": player,
        "host": host,
    }


SAY = {"id": "x", "command": {"type": "say", "text": "Hi"}}
WHOLE = {"left": 0, "top": 0, "right": 1, "bottom": 1}
# For each route: a body, and the statuses for a watcher, a player and the host.
EXPECTED = {
    "GET ": (None, [200, 200, 200]),
    "GET /log": (None, [200, 200, 200]),
    "GET /export": (None, [200, 200, 200]),
    "GET /chronicle": (None, [200, 200, 200]),
    "GET /search": (None, [400, 400, 400]),
    "GET /chronicle.json": (None, [200, 200, 200]),
    "GET /replay": (None, [409, 409, 409]),
    "GET /map.svg": (None, [404, 404, 404]),
    "GET /house.toml": (None, [404, 404, 404]),
    "GET /map.canvas": (None, [404, 404, 404]),
    "GET /adventure.md": (None, [404, 404, 404]),
    "GET /adventure.zip": (None, [404, 404, 404]),
    "POST /adventure/check": ({"text": "Notes"}, [403, 403, 400]),
    "POST /adventure/pictures": (None, [403, 403, 201]),
    "POST /tools/{tool}": ({}, [404, 404, 404]),
    "POST /commands": (SAY, [403, 200, 200]),
    "POST /preview": ({"command": SAY["command"]}, [403, 200, 200]),
    "POST /seats": ({"name": "Twin"}, [403, 201, 201]),
    "POST /links": ({"kind": "invite", "replace": True}, [403, 403, 201]),
    "POST /code": (None, [200, 200, 200]),
    "POST /tvs": ({"code": "short"}, [403, 400, 400]),
    "POST /pictures": (None, [403, 400, 400]),
    "GET /pictures/{picture}": (None, [404, 404, 404]),
    "POST /pictures/{picture}/crop": (WHOLE, [403, 404, 404]),
    "DELETE ": (None, [403, 403, 200]),
}
WITHOUT_A_TOKEN = {
    "POST /doorway",
    *(f"POST /requests{end}" for end in ("", "/status", "/withdraw")),
}


def test_every_route_at_a_table(duel_server):
    prefix = "/api/tables/{table}"
    roles = cast(duel_server)
    routes = {
        f"{each.method} {each.path.removeprefix(prefix)}" for each in ROUTES if prefix in each.path
    }
    assert routes <= {*EXPECTED, *WITHOUT_A_TOKEN}
    for route, (body, insiders) in EXPECTED.items():
        method, path = route.split(" ")
        if route in routes:
            statuses = [
                seat.request(method, path, json=body).status_code for seat in roles.values()
            ]
            outsiders = [403, 401, 401, 401] if path == "/seats" else OUTSIDERS
            assert statuses == outsiders + insiders, route
    refused(roles["host"].request("GET"), 404, "no such table")


def test_the_socket(duel_server):
    roles = cast(duel_server)
    statuses = []
    for seat in roles.values():
        with seat.live(token=seat.token or "") as screen:
            if "error" not in (message := screen.next()):
                screen.send(SAY)
                message = screen.until(lambda each: "answer" in each)
            statuses.append(message.get("status", 200))
    assert statuses == [*OUTSIDERS, 403, 200, 200]
    with roles["player"].live(**{"as": roles["host"].seat}) as screen:
        assert screen.next()["status"] == 403


def test_every_table_command(duel_server):
    roles = cast(duel_server)
    host = roles["host"]
    player = roles["player"]
    other = host.join("Bo").seat
    # For each command: its fields, and the statuses for a player and the host.
    commands = {
        "say": ({"text": "Hi"}, 200, 200),
        "roll": ({"expression": "d6"}, 200, 200),
        "undo": ({}, 409, 409),
        "redo": ({}, 409, 409),
        "undo_answer": ({"agree": True}, 409, 409),
        "dice_faces": ({"step": "x"}, 409, 409),
        "dice_cancel": ({"step": "x"}, 409, 409),
        "force_step": ({"step": "x"}, 403, 409),
        "seat_dice": ({"real": False}, 200, 200),
        "seat_rename": ({"seat": other, "name": "Bob"}, 403, 200),
        "seat_order": ({"seats": [other, player.seat, host.seat]}, 403, 200),
        "seat_remove": ({"seat": other}, 403, 200),
        "table_rename": ({"title": "New"}, 403, 200),
        "seat_request_answer": ({"request": "x", "allow": True}, 403, 409),
        "show": ({"text": "Look"}, 403, 200),
        "handout_seen": ({"revision": 1}, 200, 200),
        "handout_take_down": ({}, 403, 200),
        "journal_add": ({"text": "Hi"}, 200, 200),
        "journal_star": ({"revision": 999}, 409, 409),
        "journal_edit": ({"id": "x"}, 409, 409),
        "journal_remove": ({"id": "x"}, 409, 409),
        "tv_code": ({"shown": True}, 403, 200),
        "invites_close": ({}, 403, 200),
        "watchers_close": ({}, 403, 200),
        "seat_host": ({"seat": player.seat}, 403, 200),
    }
    assert set(commands) == {kind.type_name() for kind in TABLE_COMMANDS}
    for kind, (fields, *insiders) in commands.items():
        statuses = [seat.send({"type": kind, **fields}).status_code for seat in roles.values()]
        assert statuses == [*OUTSIDERS, 401 if kind == "seat_host" else 403, *insiders], kind
    assert "with it the secret messages" in host.heard()[-1]
    refused(host.send({"type": "invites_close"}), 403, "Only the host")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_outsider_or_spectator_reaches_a_games_commands(duel_server, game_id):
    roles = cast(duel_server, game_id, sample=True)
    for kind in game_named(game_id).rules:
        statuses = [roles[role].send({"type": kind.type_name()}).status_code for role in SEATLESS]
        assert statuses == [*OUTSIDERS, 403], kind


def test_invites_can_be_replaced_and_closed(duel_server):
    host = duel_server.table("duel")
    ann = host.join("Ann")
    stranger = host.with_token(None, None)

    def join(invite):
        return stranger.request("POST", "/seats", json={"invite": invite, "name": "ann"})

    for not_an_invite in ("", host.token, host.watcher().token):
        refused(join(not_an_invite), 403, "not an invite")
    seats = stranger.post("/doorway", {"invite": host.invite})["seats"]
    assert [seat["name"] for seat in seats] == ["Host", "Ann"]
    new = host.post("/links", {"kind": "invite", "replace": True})["token"]
    refused(join(host.invite), 403, "closed or replaced")
    refused(stranger.request("POST", "/doorway", json={"invite": host.invite}), 403, "closed")
    assert join(new).json()["name"] == "ann 2"
    host.do("invites_close")
    refused(join(new), 403, "closed or replaced")
    refused(ann.request("POST", "/seats", json={"name": "Twin"}), 403, "closed this table")
    refused(ann.request("POST", "/links", json={"kind": "invite"}), 403, "Only the host")
    assert join(host.post("/links", {"kind": "invite"})["token"]).status_code == 201


def test_revoking_a_seats_links_ends_its_screens_at_once(duel_server):
    host = duel_server.table("duel")
    ann = host.join("Ann")
    theft = {"kind": "seat", "seat": host.seat}
    refused(ann.request("POST", "/links", json=theft), 403, "Only the host")
    with ann.live() as screen:
        screen.next()
        new = host.post("/links", {"kind": "seat", "seat": ann.seat, "replace": True})["token"]
        assert screen.next()["status"] == 401
    refused(ann.request("GET"), 401, "pick your name")
    assert "Host makes a new link to Ann's seat." in ann.with_token(ann.seat, new).heard()


def test_no_token_is_stored_logged_or_exported(tmp_path):
    with Server(tmp_path, "--access-log", command=WITH_DUEL) as server:
        host = server.table("duel")
        seats = [host, host.join("Ann"), host.watcher()]
        host.send({"type": "crash"})
        with host.live() as screen:
            written = str(screen.next()) + host.get("/export").text
    with contextlib.closing(sqlite3.connect(server.db)) as db:
        assert db.execute("SELECT count(*) FROM keys").fetchone() == (4,)
    assert "POST /api/tables" in server.log.read_text()
    written += server.log.read_text() + server.db.read_bytes().decode("latin-1")
    for token in (host.invite, *(seat.token for seat in seats)):
        assert len(token) >= 32
        assert token not in written
