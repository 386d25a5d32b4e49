"""What any release saved still opens, whole, and plays on."""

import json
import lzma
from contextlib import closing
from random import Random

import msgspec
import pytest

from gamenight.store.database import Store
from gamenight.table import history
from gamenight.table.access import Access, digest, seat_for
from gamenight.table.export import import_table
from gamenight.table.projection import Projection
from gamenight.table.saves import encode
from tests.formats.frozen import HERE, StoredTable, shapes

FOLDERS = sorted(path.parent for path in HERE.glob("*/tables.json"))


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    # Not a seed that the saves were made with, or it would make their ids again.
    monkeypatch.setattr("secrets.randbelow", Random("playing on").randrange)


def unpacked(path):
    return lzma.decompress(path.read_bytes())


def assert_plays_on(table, entries):
    said = history.everything(table.store, table.head)
    assert sum(len(each.told.entries) for each in said) >= entries
    start, random = table.revision, Random(1)
    for _ in range(10):
        table.game.check(table.state)
        for seat in table.seats:
            encode(Projection(table.head).snapshot(seat, (), said))
        table.play_on(random)
    assert table.revision == start + 10


def test_no_saved_shape_changes_without_a_new_format_number():
    frozen = {}
    for folder in reversed(FOLDERS):
        frozen |= json.loads(unpacked(folder / "shapes.json.xz"))
    for name, shape in json.loads(json.dumps(shapes())).items():
        assert name in frozen, f"Freeze {name}: python -m tests.formats.freeze NAME"
        assert shape == frozen[name], f"{name} has changed; add an upgrade and raise its number"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_frozen_database_opens_with_its_links(folder, tmp_path):
    (tmp_path / "tables.db").write_bytes(unpacked(folder / "tables.db.xz"))
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        for listed in json.loads((folder / "tables.json").read_bytes()):
            table = StoredTable(store, listed["id"])
            saved = (store.access(listed["id"], digest(token)) for token in listed["tokens"])
            accesses = [msgspec.json.decode(each, type=Access) for each in saved]
            assert [seat_for(table.head.register, each) for each in accesses] == table.seats
            assert_plays_on(table, listed["entries"])


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_frozen_exports_import(folder, tmp_path):
    listed = json.loads((folder / "tables.json").read_bytes())
    entries = {each["name"]: each["entries"] for each in listed}
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        for name, file in json.loads(unpacked(folder / "exports.json.xz")).items():
            opening = import_table(file.encode())
            store.create(opening.game_id, opening.history, opening.change)
            assert_plays_on(StoredTable(store, opening.table_id), entries[name])
