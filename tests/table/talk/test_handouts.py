"""What the host shows to everyone, the TV or chosen seats."""

from tests.harness.pictures import upload
from tests.harness.server import refused
from tests.table.talk.test_whispers import everything_sent


def handouts(seat):
    return [(each["text"], each["to"]) for each in seat.get("/chronicle.json").json()["handouts"]]


def on_tv(seat):
    return seat.snapshot()["table"]["tv_handout"]


def test_a_letter_and_its_picture_reach_only_its_receiver(host, ann):
    others = [host.join("Bo"), host.watcher()]
    picture = upload(host)
    host.do("show", picture=picture, text="MARKER", to=[ann.seat])
    assert ann.entries()[-1]["data"] == {"picture": picture, "text": "MARKER"}
    assert ann.request("GET", f"/pictures/{picture}").status_code == 200
    for seat in others:
        sent = everything_sent(seat)
        assert ("MARKER" in sent, picture in sent, seat.snapshot()["unseen"]) == (False, False, [])
        assert seat.request("GET", f"/pictures/{picture}").status_code == 404
    assert on_tv(host) == 0


def test_a_handout_waits_until_it_is_seen_and_a_latecomer_finds_it(host, ann):
    revision = host.do("show", text="The map")
    assert (ann.snapshot()["unseen"], host.snapshot()["unseen"]) == ([revision], [])
    assert host.get(**{"as": ann.seat}).json()["unseen"] == []
    for _ in range(2):
        ann.do("handout_seen", revision=revision)
    late = host.join("Late")
    for seat in (ann, late):
        assert (seat.snapshot()["unseen"], handouts(seat)) == ([], [("The map", None)])
    assert "The map" not in ann.get("/chronicle").text


def test_the_tv_shows_one_until_it_is_taken_down(host, ann):
    tv = host.watcher()
    revision = host.do("show", text="MARKER", to=["tv"])
    assert (on_tv(tv), handouts(tv), handouts(ann)) == (revision, [("MARKER", ["tv"])], [])
    refused(ann.send({"type": "handout_take_down"}), 403, "Only the host")
    host.do("handout_take_down")
    assert on_tv(tv) == 0


def test_one_shown_again_is_listed_once_and_comes_back_from_an_export(host, ann):
    bo = host.join("Bo")
    for text, seat in (("Letter", ann), ("Other", ann), ("Letter", bo)):
        host.do("show", text=text, to=[seat.seat])
    listed = [("Letter", [ann.seat, bo.seat]), ("Other", [ann.seat])]
    assert (handouts(host), handouts(bo)) == (listed, [("Letter", [bo.seat])])
    file = host.get("/export").content
    assert (
        handouts(host.server.opened(host.server.request("POST", "api/tables/import", content=file)))
        == listed
    )


def test_bad_handouts_are_refused(host, ann):
    refused(ann.send({"type": "show", "text": "Mine"}), 403, "Only the host")
    refused(host.send({"type": "show", "text": " "}), 400, "nothing to show")
    refused(host.send({"type": "show", "text": "Hi", "to": ["nobody"]}), 409, "not sent to anyone")
    refused(host.send({"type": "show", "picture": "unknown"}), 409, "not at this table")
