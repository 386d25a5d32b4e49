"""`Tables` in this process, on a clock and chance that the test hands it."""

import asyncio
import re
import subprocess
import sys
from contextlib import closing
from itertools import count

import pytest
from msgspec import Raw

from gamenight.store.database import Store
from gamenight.table import Tables, encode
from tests.harness.fourth.seeded import FIXED, ManualClock, fixed_environment
from tests.harness.server import ENVIRONMENT, SOURCE

PACKAGE = SOURCE / "gamenight"
_ids = count()


def play(tmp_path, story, environment=FIXED, store_type=Store):
    """What `story(tables)` returns."""

    async def run(store):
        tables = Tables(store, environment)
        async with tables.running():
            return await story(tables)

    with closing(store_type(str(tmp_path / "tables.db"))) as store:
        return asyncio.run(run(store))


async def new_table(tables):
    created = await tables.create("d20", "Title", "Host")
    return await tables.open(created.table, created.token)


async def roll(table):
    """The log's entry for a roll that is very unlikely to come twice."""
    await table.command(str(next(_ids)), Raw(encode({"type": "roll", "expression": "8d100"})))
    reader = await table.read()
    return (await reader.log()).entries[-1]


def test_each_table_rolls_the_same_dice_whatever_others_roll(tmp_path):
    async def story(tables):
        first = await new_table(tables)
        alone = [(await roll(first)).text for _ in range(3)]
        second = await new_table(tables)
        interleaved = []
        for _ in range(3):
            await roll(first)
            interleaved.append((await roll(second)).text)
        assert interleaved == alone
        assert len(set(alone)) == 3
        return alone

    once = play(tmp_path, story, fixed_environment("one"))
    assert play(tmp_path, story, fixed_environment("one")) == once
    assert play(tmp_path, story, fixed_environment("another")) != once


def test_the_log_is_dated_by_the_clock_that_was_handed_in(tmp_path):
    clock = ManualClock(wall=1_000_000)

    async def story(tables):
        table = await new_table(tables)
        clock.advance(90)
        return await roll(table)

    assert play(tmp_path, story, fixed_environment(clock=clock)).at == 1_000_090


def test_a_write_whose_answer_was_lost_is_not_made_twice(tmp_path):
    class Forgetful(Store):
        def read(self, work):
            super().read(work)
            return super().read(work)

    async def story(tables):
        created = await tables.create("d20", "Title", "Host")
        newcomer = await tables.open(created.table)
        joined = await newcomer.join("Sam", created.invite)
        seated = await tables.open(created.table, joined.token)
        assert (await seated.read()).seat.name == "Sam"
        return [seat.name for seat in (await newcomer.arrivals.preview(created.invite)).seats]

    assert play(tmp_path, story, store_type=Forgetful) == ["Host", "Sam"]


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("server", r"gamenight\.table\."),
        ("cli", r"gamenight\.table\."),
        ("table", r"import time|from time |\.now\(|secrets\.(rand|choice)|Random\(\)"),
    ],
)
def test_nothing_goes_round_the_door(folder, forbidden):
    sources = {path: path.read_text(encoding="utf-8") for path in (PACKAGE / folder).rglob("*.py")}
    assert sources
    assert [path.name for path, text in sources.items() if re.search(forbidden, text)] == []


@pytest.mark.parametrize("arguments", [["roll", "3d6"], ["--help"]])
def test_commands_that_need_no_table_do_not_import_one(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "gamenight", *arguments]
    imports = subprocess.run(
        command, capture_output=True, text=True, env=ENVIRONMENT, check=True
    ).stderr
    assert "gamenight.cli.hosting" in imports
    assert "gamenight.table" not in imports
