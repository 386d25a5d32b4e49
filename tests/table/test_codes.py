"""Short codes: for a table, and for a TV that waits to be paired."""

import secrets
from contextlib import closing

import pytest

from gamenight.server.routes.short_codes import (
    ALPHABET,
    LIFE_SECONDS,
    RENEW_SECONDS,
    ShortCodes,
    TableTarget,
)
from gamenight.store.database import Store
from gamenight.store.values import Values
from tests.harness.fourth.seeded import ManualClock
from tests.harness.server import WITH_DUEL, Server, refused
from tests.table.test_seat_requests import Asker, waiting

NEVER_A_CODE = "AAAAAA"


def code_of(seat):
    return seat.post("/code", None)["code"]


def look_up(server, code, **options):
    return server.request("POST", "api/codes", json={"code": code}, **options)


class Tv:
    def __init__(self, server):
        self.server = server
        self.body = {"id": secrets.token_hex(16)}

    def get(self, what):
        return self.server.request("POST", f"api/tvs/{what}", json=self.body).json()


def test_a_code_is_read_as_people_type_it(host, ann):
    code = code_of(host)
    assert code == code_of(ann) == code_of(host.watcher())
    assert len(code) == 6
    assert set(code) <= set(ALPHABET)
    misread = code.translate(str.maketrans("BGSZV", "8652U"))
    for typed in (code.lower(), f" {code[:3]} {code[3:]} ", f"{code[:3]}-{code[3:]}", misread):
        found = look_up(host.server, typed).json()
        assert (found["table"], found["code"]) == (host.table, code)
    refused(look_up(host.server, code[:5]), 400, "six letters")
    refused(look_up(host.server, NEVER_A_CODE), 404, "wrong, or has run out")


def test_a_code_opens_nothing_without_the_hosts_yes(host):
    code = code_of(host)
    stranger = host.with_token(None, None)
    refused(stranger.request("POST", "/seats", json={"invite": code, "name": "Sam"}), 403, "not an")
    refused(Asker(host.server.table("duel"), code=code, name="Sam").send(), 404, "wrong")
    asker = Asker(host, code=code, name="Sam").ask()
    assert (waiting(host), asker.status()["seated"]) == (["Sam"], None)
    asker.answered_by(host).seat().do("add")


def test_replacing_or_closing_invites_ends_the_code(host):
    first = code_of(host)
    host.post("/links", {"kind": "invite", "replace": True})
    second = code_of(host)
    assert look_up(host.server, second).is_success
    host.do("invites_close")
    refused(host.request("POST", "/code"), 409, "Invites are closed")
    host.post("/links", {"kind": "invite"})
    for code in (first, second):
        refused(look_up(host.server, code), 404, "run out")
        refused(Asker(host, code=code, name="Sam").send(), 403, "closed or replaced")


def test_a_code_lasts_while_it_is_renewed_and_then_runs_out(tmp_path):
    clock = ManualClock()
    target = TableTarget("table", generation=0)
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        codes = ShortCodes(Values(store, clock.wall))
        code = codes.renew(target)
        for _ in range(10):
            clock.advance(RENEW_SECONDS)
            assert (codes.renew(target), codes.target_of(code)) == (code, target)
        clock.advance(LIFE_SECONDS)
        assert (codes.target_of(code), codes.code_of(target)) == (None, None)


def test_one_guesser_is_shut_out_and_shuts_nobody_else_out(tmp_path):
    with Server(tmp_path, "--rate-limit", 1000, command=WITH_DUEL) as server:
        code = code_of(server.table("duel"))

        def status(address, typed):
            return look_up(server, typed, headers={"X-Forwarded-For": address}).status_code

        guesses = [status("192.0.2.1", NEVER_A_CODE) for _ in range(200)]
        assert guesses[:11] == [404] * 10 + [429]
        assert status("192.0.2.1", code) == 429
        assert {status("192.0.2.2", code) for _ in range(20)} == {200}
        assert 429 in {status(f"198.51.100.{each}", NEVER_A_CODE) for each in range(250)}


def test_a_tv_pairs_once_and_only_watches(host, ann):
    tv = Tv(host.server)
    code = tv.get("code")["code"]
    assert (tv.get("code")["code"], tv.get("status")["token"]) == (code, None)
    refused(host.watcher().request("POST", "/tvs", json={"code": code}), 403, "only watch")
    for _ in range(2):
        host.post("/tvs", {"code": code.lower()})
    refused(host.server.table("duel").request("POST", "/tvs", json={"code": code}), 404, "wrong")
    paired = tv.get("status")
    screen = host.with_token(None, paired["token"])
    assert (paired["table"], screen.snapshot()["me"]) == (host.table, None)
    assert ann.heard().count("Hana pairs a TV with the table.") == 1
    host.do("watchers_close")
    refused(screen.request("GET"), 401, "paired again")


def test_a_code_typed_in_the_wrong_place_says_where_it_goes(host):
    refused(look_up(host.server, Tv(host.server).get("code")["code"]), 400, "a TV's code")
    refused(host.request("POST", "/tvs", json={"code": code_of(host)}), 400, "a table's code")


@pytest.mark.parametrize("asked", [False, True])
def test_the_tv_shows_the_code_until_play_starts_unless_the_host_asked(server, asked):
    host = server.table("d20")
    tv = host.watcher()
    if asked:
        host.do("tv_code", shown=True)
    host.do("say", text="Welcome.")
    assert tv.snapshot()["table"]["tv_code"]
    host.do("next_session")
    assert tv.snapshot()["table"]["tv_code"] == asked
    assert tv.request("POST", "/code").status_code == (200 if asked else 403)


def test_the_code_leaves_the_tv_after_a_turn_of_a_battle_that_had_begun(server):
    host = server.table("minifigz", sample=True)
    tv = host.watcher()
    host.do("skip_to", phase="attack", side=0)
    while host.view()["turn"] == 1:
        assert tv.snapshot()["table"]["tv_code"]
        host.do("end_phase", side=host.view()["active"])
    assert not tv.snapshot()["table"]["tv_code"]
