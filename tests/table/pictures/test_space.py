"""A table's space for pictures, and the processes that decode them."""

import asyncio
import sys
from contextlib import closing
from tempfile import TemporaryFile
from types import SimpleNamespace

import pytest
from PIL import Image
from starlette.requests import Request

from gamenight.core import EVERYONE, Entry, Malformed
from gamenight.imaging.job import Encoded, Job
from gamenight.server.http import request
from gamenight.store.database import Store
from gamenight.store.pictures import PictureStore
from gamenight.table import MAX_IMPORT_BYTES, Busy
from gamenight.table.create import create_table, import_table
from gamenight.table.pictures.access import PictureAccess
from gamenight.table.pictures.decoder import Decoder
from gamenight.table.pictures.importing import decoded_afresh
from gamenight.table.saves import export as export_file
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.pictures import space
from gamenight.table.views.exports import export
from gamenight.table.views.projection import Projection
from tests.formats.frozen import opened
from tests.harness.fourth.seeded import FIXED
from tests.harness.pictures import noise, quartered, saved

LATER = space.HELD_SECONDS


@pytest.fixture
def table(database, monkeypatch):
    """It has room for ten pictures, the players for five, and each of them for two."""
    for name, count in (("TABLE", 10), ("PLAYERS", 5), ("PLAYER", 2)):
        monkeypatch.setattr(space, f"MAX_{name}_BYTES", count * space.MIN_PICTURE_BYTES)
    with closing(Store(database)) as store:
        yield opened(store, create_table(FIXED, "minimus", "Title", "Host", sample=True))


def add(table, uploader, *pictures, now=0):
    encoded = Encoded(bytes(space.MIN_PICTURE_BYTES), b"small")
    for picture in pictures:
        row = space.picture_row(table.table_id, picture, uploader, encoded, now + LATER)
        space.save(table.store, table.current, row, now)


def kept(table, pictures):
    stored = PictureStore(table.store, table.table_id)
    return "".join(each for each in pictures if stored.content(each, "small"))


def log(table, *entries):
    draft = Draft(table.current, table.host, FIXED)
    draft.entries = list(entries)
    table.store.append([draft.finish()[0]])
    table.reload()


def naming(picture):
    return Entry(EVERYONE, "Look.", data={"picture": picture})


def test_players_cannot_use_up_the_hosts_space(table):
    add(table, "ann", *"ab")
    with pytest.raises(space.NoSpace, match=r"Your .* are full; remove some, or have the host"):
        add(table, "ann", "x")
    add(table, "bob", *"cd")
    add(table, "cat", "e")
    with pytest.raises(space.NoSpace, match=r"The players' .* are full"):
        add(table, "dan", "x")
    add(table, table.host.id, *"fghi")
    add(table, "ann" + space.STAND_IN, "j")
    with pytest.raises(space.NoSpace, match=r"This table's .* are full"):
        add(table, table.host.id, "x")
    assert kept(table, "abcdefghijx") == "abcdefghij"


def test_space_comes_back_from_what_nothing_names(table):
    add(table, table.host.id, *"abcdefghij")
    log(table, naming("a"))
    PictureStore(table.store, table.table_id).hold("b", 2 * LATER)
    for picture in ("c", "d"):
        draft = Draft(table.current, table.host, FIXED)
        draft.state = draft.copy_state()
        draft.state.desk.map.people[0].picture = picture
        table.store.append([draft.finish()[0]])
        table.reload()
    add(table, table.host.id, "k", now=LATER)
    assert kept(table, "abcdefghijk") == "abcdk"


def test_a_check_reads_only_the_lines_that_name_the_picture(table, monkeypatch):
    log(table, naming("a"))
    for _ in range(30):
        log(table, Entry(("someone",), "Look.", data={"picture": "b"}), naming("c"))
    read = []
    log_rows = table.store.log_rows

    def counting(*arguments):
        rows = log_rows(*arguments)
        read.extend(rows)
        return rows

    monkeypatch.setattr(table.store, "log_rows", counting)
    access = PictureAccess(table.store, Projection(table.current, FIXED.clock), table.host)
    assert [asyncio.run(access.allows(each)) for each in "abcd"] == [True, False, True, False]
    assert len(read) == 2


def test_an_export_fits_an_import_however_full_the_table_is(table, monkeypatch):
    add(table, table.host.id, *"abcdefghij")
    log(table, *map(naming, "abcdefghij"))
    for seed in range(30):
        log(table, Entry(EVERYONE, noise(30, seed).tobytes().hex()))
    monkeypatch.setattr(space, "MAX_TABLE_BYTES", 9 * space.MIN_PICTURE_BYTES)
    beside = len(table.current.saved_state) + 2000
    monkeypatch.setattr(export_file, "BESIDE_LOG_AND_PICTURES", beside)
    monkeypatch.setattr(export_file, "MAX_IMPORT_BYTES", 400_000 + beside)
    file = export(table.store, Projection(table.current, FIXED.clock), table.host)
    assert len(file) <= 400_000 + beside
    first = import_table(FIXED, file)
    assert "".join(first.pictures.files) == "abcdefghi"
    assert b"no room for 1 picture." in first.change.row.told


def test_a_full_tables_pictures_leave_room_for_its_log():
    in_file = space.MAX_TABLE_BYTES * 4 // 3
    assert MAX_IMPORT_BYTES - export_file.BESIDE_LOG_AND_PICTURES - in_file > 20_000_000


def test_imported_pictures_cannot_grow_past_the_space(monkeypatch):
    monkeypatch.setattr(space, "MAX_TABLE_BYTES", 30_000)
    file = saved(noise(300), "JPEG", quality=15)
    assert len(file) < 30_000
    [row] = asyncio.run(decoded_afresh(Decoder(), "table", {"a": file}))
    assert row.space <= 30_000


async def decode(decoder, table_id):
    with TemporaryFile() as file:
        file.write(saved(quartered()))
        return await decoder.convert(table_id, file, Job())


def test_a_decoder_that_overruns_is_stopped():
    with pytest.raises(Malformed, match="took over 0 seconds"):
        asyncio.run(decode(Decoder(seconds=0), "table"))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap")
def test_a_decoder_cannot_pass_its_memory():
    with TemporaryFile() as file, pytest.raises(Malformed, match="too much memory"):
        file.write(saved(Image.new("1", (7000, 7000))))
        asyncio.run(Decoder().convert("table", file, Job(max_memory=120_000_000)))


def test_an_upload_that_falls_silent_gives_up_its_place(monkeypatch):
    monkeypatch.setattr(request, "MAX_SILENCE_SECONDS", 0)
    scope = {"type": "http", "headers": [], "state": {"services": SimpleNamespace(tables=None)}}
    silent = request.ApiRequest(Request(scope, receive=asyncio.Queue().get))
    with pytest.raises(Busy, match="never came"):
        asyncio.run(silent.data())


def test_a_table_whose_pictures_are_slow_holds_up_no_other():
    class FirstIsStuck(Decoder):
        started = 0

        async def _run(self, file, job):
            self.started += 1
            if self.started == 1:
                await asyncio.Event().wait()
            return await super()._run(file, job)

    async def story():
        decoder = FirstIsStuck()
        flood = [asyncio.create_task(decode(decoder, "busy")) for _ in range(10)]
        await asyncio.sleep(0)
        assert (await decode(decoder, "other")).large
        assert not any(each.done() for each in flood)

    asyncio.run(story())
