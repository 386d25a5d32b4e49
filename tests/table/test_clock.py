"""Timers and bots on a machine whose clock is changed while they wait."""

import sys

import pytest

from gamenight.table.saves.metadata import FORMAT, Metadata, SavedTimer
from gamenight.table.views import countdown
from tests.harness.fourth.seeded import ManualClock
from tests.harness.server import WITH_DUEL, Server, eventually

WRONG_CLOCK = WITH_DUEL[1].with_name("wrong_clock.py")


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clock")

    def set_to(seconds):
        (folder / "next").symlink_to(str(seconds))
        (folder / "next").replace(folder / "offset")

    set_to(0)
    command = [sys.executable, WRONG_CLOCK, folder / "offset"]
    with Server(folder, command=command) as server:
        yield server, set_to


def test_a_clock_set_back_stretches_no_timer_and_stops_no_bot(clock):
    server, set_to = clock
    set_to(0)
    short, long, bots = (server.table("duel") for _ in range(3))
    long.do("light", seconds=500)
    short.do("light", seconds=1)
    bots.do("summon", moves=12)
    set_to(-3600)
    assert long.snapshot()["table"]["timer"]["remaining"] <= 500
    eventually(lambda: short.heard()[-1] == "Bang." and bots.view()["score"] == 12)


def test_a_clock_set_forward_ends_the_timer_and_its_silence(clock):
    server, set_to = clock
    set_to(0)
    host = server.table("duel")
    host.do("light", seconds=500)
    set_to(3600)
    eventually(lambda: host.snapshot()["table"]["silence"] is None)
    host.do("say", text="Awake again.")


@pytest.mark.parametrize(
    ("set_by", "timer", "bot"), [(0, 29, 2), (-3600, 29, 2), (10, 19, 0), (3600, 0, 0)]
)
def test_a_wait_ends_by_whichever_clock_is_further_on(set_by, timer, bot):
    clock = ManualClock()
    metadata = Metadata("Title", "host", chairs=[], state_revision=1, format=FORMAT)
    metadata.clock = SavedTimer("fuse", seconds=30, due=clock.wall() + 30)
    metadata.bot_due = clock.wall() + 3

    def left():
        return countdown.timer_left(metadata, clock), countdown.bot_left(metadata, clock)

    assert left() == (30, 3)
    clock.advance(1)
    clock.set_by(set_by)
    assert left() == (timer, bot)
