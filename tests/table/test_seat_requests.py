"""Asking to be let in, and the host's answer."""

import secrets

import pytest
from msgspec import Raw

from gamenight.core import Forbidden, Refusal
from gamenight.table import encode
from gamenight.table.commands.seat_requests import MAX_WAITING, REQUEST_SECONDS
from tests.harness.fourth.seeded import ManualClock, fixed_environment
from tests.harness.server import WITH_DUEL, Server, refused
from tests.table.test_front_door import play


class Asker:
    """A device that holds nothing but an invite or a code."""

    def __init__(self, host, **fields):
        self.device = host.with_token(None, None)
        way = {} if "code" in fields else {"invite": host.invite}
        self.body = {"id": secrets.token_hex(16), **way, **fields}

    def send(self):
        return self.device.request("POST", "/requests", json=self.body)

    def ask(self):
        self.request = self.device.post("/requests", self.body)["request"]
        return self

    def status(self, path="status"):
        return self.device.post(f"/requests/{path}", {"id": self.body["id"]})

    def answered_by(self, host, allow=True):
        host.do("seat_request_answer", request=self.request["id"], allow=allow)
        return self

    def seat(self):
        seated = self.status()["seated"]
        return self.device.with_token(seated["seat"], seated["token"])


def waiting(seat):
    return [each["name"] for each in seat.snapshot()["seat_requests"]]


def test_a_player_gets_their_seat_back_and_the_log_says_so(host, ann):
    ann.do("note", text="Ann's own")
    with host.live() as screen:
        screen.next()
        asker = Asker(host, seat=ann.seat).ask()
        [pushed] = screen.next()["seat_requests"]
        status = asker.status()
    assert (pushed["seat"], pushed["number"]) == (ann.seat, status["request"]["number"])
    assert (status["state"], status["seated"]) == ("waiting", None)
    assert (status["host"]["name"], status["host"]["online"]) == ("Hana", True)
    back = asker.answered_by(host).seat()
    assert (back.seat, back.view()["note"]) == (ann.seat, "Ann's own")
    assert ann.heard()[-1] == "Hana lets Ann back in, on another device."
    assert (len(host.snapshot()["table"]["seats"]), waiting(host)) == (2, [])


def test_only_the_host_sees_or_answers_a_request(host, ann):
    tv = host.watcher()
    asker = Asker(host, name="MARKER").ask()
    assert waiting(host) == ["MARKER"]
    for seat in (ann, tv):
        assert all("MARKER" not in seat.get(path).text for path in ("", "/log", "/export"))
    answer = {"type": "seat_request_answer", "request": asker.request["id"], "allow": True}
    refused(ann.send(answer), 403, "Only the host")
    assert asker.status()["state"] == "waiting"
    nothing = {"state": "ended", "request": None, "host": None, "seated": None}
    assert Asker(host).status() == nothing


def test_repeats_make_one_request_and_one_seat(host):
    asker = Asker(host, name="Sam").ask().ask()
    assert waiting(host) == ["Sam"]
    asker.answered_by(host)
    with pytest.raises(AssertionError, match="has been answered"):
        asker.answered_by(host)
    assert asker.send().json() == asker.status() == asker.status("withdraw")
    assert asker.seat().heard()[-2:] == ["Hana lets Sam in.", "Sam joins the table."]
    assert [seat["name"] for seat in host.snapshot()["table"]["seats"]] == ["Hana", "Sam"]


@pytest.mark.parametrize(
    ("end", "state"),
    [
        (lambda host, ann, asker: asker.answered_by(host, allow=False), "declined"),
        (lambda host, ann, asker: asker.status("withdraw"), "ended"),
        (lambda host, ann, asker: host.do("invites_close"), "ended"),
        (
            lambda host, ann, asker: host.post("/links", {"kind": "invite", "replace": True}),
            "ended",
        ),
        (lambda host, ann, asker: ann.do("seat_remove", seat=ann.seat), "ended"),
    ],
)
def test_a_request_that_is_over_cannot_be_allowed(host, ann, end, state):
    asker = Asker(host, seat=ann.seat).ask()
    end(host, ann, asker)
    assert waiting(host) == []
    with pytest.raises(AssertionError, match="has been answered"):
        asker.answered_by(host)
    assert (asker.status()["state"], asker.status()["seated"]) == (state, None)


def test_revoking_a_seats_links_also_ends_the_device_that_was_let_in(host, ann):
    asker = Asker(host, seat=ann.seat).ask().answered_by(host)
    back = asker.seat()
    ann.post("/links", {"kind": "seat", "replace": True})
    refused(back.request("GET"), 401, "pick your name")
    assert asker.status()["state"] == "ended"


def test_undo_neither_sees_nor_revives_a_request(host, ann):
    allowed = Asker(host, seat=ann.seat).ask()
    host.do("add")
    allowed.answered_by(host)
    Asker(host, name="Sam").ask()
    assert host.snapshot()["undo"]["text"] == "Hana adds 1."
    host.do("undo")
    assert (allowed.seat().view()["score"], waiting(host)) == (0, ["Sam"])


def test_bad_and_surplus_requests_are_refused(host):
    refused(Asker(host, invite="", name="Sam").send(), 403, "not an invite")
    refused(Asker(host, seat="nobody").send(), 409, "no such seat")
    refused(Asker(host).send(), 400, "A name needs")
    askers = [Asker(host, name="Sam").ask() for _ in range(MAX_WAITING)]
    refused(Asker(host, name="Sam").send(), 409, "Too many people are waiting")
    askers[0].answered_by(host, allow=False)
    Asker(host, name="Bo").ask()
    assert waiting(host)[-1] == "Bo"


def test_a_request_made_at_one_process_is_answered_at_another(host, ann, tmp_path):
    with Server(tmp_path, db=host.server.db, command=WITH_DUEL) as other:
        code = host.post("/code", None)["code"]
        asker = Asker(host.on(other), code=code, seat=ann.seat).ask()
        assert waiting(host) == ["Ann"]
        assert asker.answered_by(host).seat().snapshot()["me"] == ann.seat


def test_a_request_runs_out(tmp_path):
    clock = ManualClock()

    async def story(tables):
        created = await tables.create("d20", "Title", "Host")
        table = await tables.open(created.table, created.token)
        asked = await table.arrivals.ask("secret", created.invite, "Sam")
        clock.advance(REQUEST_SECONDS - 1)
        assert (await table.arrivals.status("secret")).request.remaining == 1
        clock.advance(1)
        assert (await table.arrivals.status("secret")).state == "ended"
        assert (await table.read()).snapshot().seat_requests == []
        answer = {"type": "seat_request_answer", "request": asked.request.id, "allow": True}
        with pytest.raises(Refusal, match="run out"):
            await table.command("yes", Raw(encode(answer)))

    play(tmp_path, story, fixed_environment(clock=clock))


def test_the_owner_answers_for_the_hosts_seat_and_no_other(tmp_path):
    async def story(tables):
        created = await tables.create("d20", "Title", "Host")
        table = await tables.open(created.table)
        newcomer = await table.arrivals.ask("new", created.invite, "Sam")
        await table.arrivals.ask("host", created.invite, seat_id=created.seat)
        [listed] = await tables.host_seat_requests()
        assert (listed.table, listed.request.name) == (created.table, "Host")
        with pytest.raises(Forbidden):
            await table.answer_as_owner(newcomer.request.id, allow=True)
        await table.answer_as_owner(listed.request.id, allow=True)
        seated = (await table.arrivals.status("host")).seated
        reader = await (await tables.open(created.table, seated.token)).read()
        assert reader.seat.is_host
        return (await reader.log()).entries[-1].text

    assert play(tmp_path, story) == "The server's owner lets Host back in, on another device."


def test_nobody_else_may_use_the_owners_routes(host):
    asker = Asker(host, seat=host.seat).ask()
    answer = {"table": host.table, "request": asker.request["id"], "allow": True}
    for method, body in (("GET", None), ("POST", answer)):
        sent = host.server.request(method, "api/owner/seat-requests", host.token, json=body)
        refused(sent, 403, "owner")
    assert asker.status()["state"] == "waiting"
