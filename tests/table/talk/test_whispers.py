"""A whisper reaches its sender and its receivers, and nobody else by any route."""

import pytest

from tests.harness.server import refused

ROUTES = ("", "/log", "/export", "/chronicle", "/chronicle.json")


def everything_sent(seat, **acting):
    pages = [seat.get(path, **acting).text for path in ROUTES]
    return "".join([*pages, seat.get("/search", q="marker", **acting).text])


@pytest.fixture
def bo(host):
    return host.join("Bo")


def test_words_and_rolls_reach_nobody_else(host, ann, bo):
    cy = host.join("Cy")
    tv = host.watcher()
    with host.live() as screen:
        screen.next()
        ann.do("say", text="MARKER", to=[bo.seat, bo.seat])
        assert screen.next()["entries"] == []
    ann.do("roll", expression="/gmroll 1d1 # MARKER", to=[bo.seat], secret=True)
    for seat in (ann, bo):
        said, rolled = seat.get("/export").json()["log"][-2:]
        assert (said["text"], said["to"], rolled["to"]) == (
            "Ann to Bo: MARKER",
            [bo.seat],
            [bo.seat],
        )
    for seat in (host, cy, tv):
        assert "MARKER" not in everything_sent(seat)
    for seat in (ann, bo):
        assert "MARKER" not in everything_sent(host, **{"as": seat.seat})
        assert "MARKER" not in seat.get("/chronicle").text
    assert all(each["entries"] for each in host.get("/export").json()["log"])


def test_a_whisper_to_the_host_stays_with_the_person(host, ann, bo):
    ann.do("say", text="MARKER", to=["host"])
    copy = host.server.opened(
        host.server.request("POST", "api/tables/import", content=host.get("/export").content)
    )
    assert "Ann to Hana: MARKER" in copy.heard()
    host.do("seat_host", seat=bo.seat)
    assert "MARKER" in host.get("/export").text
    assert "MARKER" not in everything_sent(bo)


def test_no_receivers_is_not_everyone_and_an_unknown_one_stops_it(host, ann, bo):
    ann.do("say", text="MARKER", to=[])
    for nobody in ("nobody", "*", "watcher", "tv"):
        command = {"type": "say", "text": "MARKER", "to": [bo.seat, nobody]}
        refused(ann.send(command), 409, "not sent to anyone")
    assert "MARKER" not in everything_sent(host) + everything_sent(bo)
    as_ann = host.send({"type": "say", "text": "Hi", "to": [bo.seat]}, **{"as": ann.seat})
    refused(as_ann, 403, "whispers are their own")


def test_undo_passes_over_a_whisper_and_silence_stops_one(host, ann, bo):
    ann.do("add")
    ann.do("say", text="Psst", to=[bo.seat])
    ann.do("undo")
    assert (ann.view()["score"], bo.heard()[-1]) == (0, "Ann to Bo: Psst")
    host.do("light", seconds=999)
    refused(ann.send({"type": "say", "text": "Psst", "to": [bo.seat]}), 409, "Quiet")
    refused(ann.send({"type": "roll", "expression": "1d1+6", "to": [bo.seat]}), 409, "Quiet")


@pytest.mark.parametrize("ending", ["finished", "cancelled", "roller leaves", "receiver leaves"])
def test_the_host_never_learns_of_a_whispered_roll_with_real_dice(host, ann, bo, ending):
    ann.do("seat_dice", real=True)
    ann.do("roll", expression="d20+d4 MARKER", to=[bo.seat])
    ann.do("dice_faces", step=ann.snapshot()["dice"][0]["step"], faces=[7])
    step = ann.snapshot()["dice"][0]["step"]
    for seen in (host.snapshot(), host.get(**{"as": ann.seat}).json(), bo.snapshot()):
        assert (seen["dice"], seen["table"]["waiting"]) == ([], [])
    for kind in ("dice_faces", "dice_cancel", "force_step"):
        refused(host.send({"type": kind, "step": step}), 409, "no longer wanted")
    if ending == "cancelled":
        ann.do("dice_cancel", step=step)
    elif ending == "roller leaves":
        ann.do("seat_remove", seat=ann.seat)
    else:
        if ending == "receiver leaves":
            bo.do("seat_remove", seat=bo.seat)
        ann.do("dice_faces", step=step, faces=[1])
    witness = ann if ending == "receiver leaves" else bo
    assert "MARKER" in witness.get("/log").text
    assert "MARKER" not in everything_sent(host)
    assert "dice" not in host.get("/export").text.partition("now rolls real dice")[2]
