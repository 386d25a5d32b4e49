"""Timers and bots on a machine whose clock is changed while they wait."""

import sys

import pytest

from tests.harness.server import WITH_DUEL, Server, eventually

WITH_A_WRONG_CLOCK = """
import pathlib, runpy, sys, time
offset, real = pathlib.Path(sys.argv.pop(1)), time.time
time.time = lambda: real() + int(offset.readlink().name)
sys.path.insert(0, str(pathlib.Path(sys.argv[1]).parent))
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clock")

    def set_to(seconds):
        (folder / "next").symlink_to(str(seconds))
        (folder / "next").replace(folder / "offset")

    set_to(0)
    command = [sys.executable, "-c", WITH_A_WRONG_CLOCK, folder / "offset", WITH_DUEL[1]]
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
