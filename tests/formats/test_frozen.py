"""What any release saved still opens, whole, and plays on."""

import json
from contextlib import closing
from random import Random

import msgspec
import pytest

from gamenight.games import game_named
from gamenight.store.database import Store
from gamenight.table.codec import encode
from gamenight.table.create import import_table
from gamenight.table.saves.access import Access, digest, seat_for
from gamenight.table.saves.loading import unpack
from gamenight.table.saves.log import read_log
from gamenight.table.saves.revision import decode_state
from gamenight.table.views.projection import Projection
from tests.formats.frozen import HERE, StoredTable, opened, shape_of, shapes, unpacked
from tests.formats.messages import message_shapes, reads
from tests.harness.fourth.seeded import FIXED

FOLDERS = sorted(path.parent for path in HERE.glob("*/tables.json"))


def assert_plays_on(table, entries):
    logged = read_log(table.store, table.current)
    assert sum(len(each.entries) for each in logged) >= entries
    start, random = table.revision, Random(1)
    for _ in range(10):
        table.game.check(table.state)
        for seat in table.seats:
            encode(Projection(table.current, FIXED.clock).snapshot(seat, (), logged))
        table.play_on(random)
    assert table.revision == start + 10


def test_no_saved_shape_changes_without_a_new_format_number():
    frozen = {}
    for folder in reversed(FOLDERS):
        frozen |= json.loads(unpacked(folder / "shapes.json.xz"))
    for name, shape in json.loads(json.dumps(shapes())).items():
        assert name in frozen, f"Freeze {name}: python -m tests.formats.freeze NAME"
        assert shape == frozen[name], f"{name} has changed; add an upgrade and raise its number"


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("*/messages.json.xz")), ids=lambda file: file.parent.name
)
def test_old_commands_and_log_entries_still_read(file):
    today = json.loads(json.dumps(message_shapes()))
    for group, old_shapes in json.loads(unpacked(file)).items():
        for name, old in old_shapes.items():
            assert any(reads(new, old) for new in today[group].values()), f"{group}: {name}"


def test_a_renamed_field_of_a_log_entry_is_caught():
    [attacked] = [kind for kind in game_named("minifigz").entry_data if kind.__name__ == "Attacked"]
    fields = [(each.name, each.type) for each in msgspec.structs.fields(attacked)]
    old = shape_of(msgspec.defstruct("Old", fields))
    assert reads(shape_of(msgspec.defstruct("Added", [*fields, ("more", int, 0)])), old)
    for changed in (
        [("renamed", fields[0][1]), *fields[1:]],
        [*fields, ("needed", int)],
        fields[1:],
    ):
        assert not reads(shape_of(msgspec.defstruct("Changed", changed)), old)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_frozen_database_opens_with_its_links(folder, tmp_path):
    (tmp_path / "tables.db").write_bytes(unpacked(folder / "tables.db.xz"))
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        for listed in json.loads((folder / "tables.json").read_bytes()):
            table = StoredTable(store, listed["id"])
            saved = (store.access(listed["id"], digest(token)) for token in listed["tokens"])
            accesses = [msgspec.json.decode(each, type=Access) for each in saved]
            assert [seat_for(table.current.metadata, each) for each in accesses] == table.seats
            for row in store.moves(table.table_id, 0, limit=1000):
                decode_state(table.game, unpack(table.game, row))  # Undo and replay read these.
            assert_plays_on(table, listed["entries"])


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_frozen_exports_import(folder, tmp_path):
    listed = json.loads((folder / "tables.json").read_bytes())
    entries = {each["name"]: each["entries"] for each in listed}
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        for name, file in json.loads(unpacked(folder / "exports.json.xz")).items():
            assert_plays_on(opened(store, import_table(FIXED, file.encode())), entries[name])
