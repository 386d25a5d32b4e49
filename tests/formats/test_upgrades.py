"""The steps from one format to the next run, once each, and give the right values."""

import json
from contextlib import closing

import msgspec
import pytest

from gamenight.core import WATCHER, Seat
from gamenight.games import game_named
from gamenight.store.database import Store
from gamenight.table.create import create_table, import_table
from gamenight.table.errors import Unauthorized
from gamenight.table.saves.access import Access, digest, seat_for
from gamenight.table.saves.log import read_log
from gamenight.table.views.exports import export
from gamenight.table.views.history import lines
from gamenight.table.views.projection import Projection
from tests.formats.frozen import HERE, StoredTable, opened, unpacked
from tests.harness.fourth.seeded import FIXED

RELEASED = HERE / "1-secrets"
"""Saved in format 1, like `1`, with notes, an undone slip, a TV link and fallen dice."""


@pytest.fixture
def store(tmp_path):
    (tmp_path / "tables.db").write_bytes(unpacked(RELEASED / "tables.db.xz"))
    with closing(Store(str(tmp_path / "tables.db"))) as migrated:
        yield migrated


def listing(name):
    tables = json.loads((RELEASED / "tables.json").read_bytes())
    return next(each for each in tables if each["name"] == name)


@pytest.fixture(params=["database", "export"])
def noted(request, store):
    if request.param == "database":
        return StoredTable(store, listing("minimus: notes")["id"])
    file = json.loads(unpacked(RELEASED / "exports.json.xz"))["minimus: notes"]
    return opened(store, import_table(FIXED, file.encode()))


def heard(table, seat):
    return [line.text for line in lines(read_log(table.store, table.current), seat)]


def test_a_games_step_runs_once_on_loading_undoing_and_importing(store, monkeypatch):
    game = game_named("d20")
    table = opened(store, create_table(FIXED, "d20", "Old", "GM", sample=True))
    for title in ("First", "Second"):
        table.do(table.host, {"type": "add_note", "title": title})
    file = export(store, Projection(table.current, FIXED.clock), table.host)

    def exclaim(state):
        for note in state["notes"]:
            note["title"] += "!"
        return state

    monkeypatch.setitem(vars(game), "upgrades", [*game.upgrades, exclaim])
    table.reload()
    assert table.state.notes[-1].title == "Second!"
    assert opened(store, import_table(FIXED, file)).state.notes[-1].title == "Second!"
    table.do(table.host, {"type": "undo"})
    assert table.state.notes[-1].title == "First!"
    table.do(table.host, {"type": "redo"})
    assert table.state.notes[-1].title == "Second!"


def test_every_note_of_format_1_is_in_its_writers_hands_alone(noted):
    projection = Projection(noted.current, FIXED.clock)
    for seat, written in zip(noted.seats, listing("minimus: notes")["notes"], strict=True):
        snapshot = projection.snapshot(seat, (), ())
        assert {note.subject: note.text for note in snapshot.notes} == written
        sent = msgspec.json.encode(snapshot) + export(noted.store, projection, seat)
        writers = [each for each in noted.seats if f"{each.name} on the map".encode() in sent]
        assert writers == [seat]


def test_undoing_into_a_state_of_format_1_leaves_the_notes(store):
    table = StoredTable(store, listing("minimus: notes")["id"])
    notes = table.current.notes
    for _ in range(3):
        table.do(table.host, {"type": "undo"})
    assert table.current.notes == notes


def test_an_old_slip_and_old_control_characters_reach_no_newcomer(noted):
    assert any("a slip" in text for text in heard(noted, noted.host))
    for seat in (WATCHER, Seat("new", "New", "player")):
        assert not any("a slip" in text for text in heard(noted, seat))
        assert "Player 1: a[2Jbc" in heard(noted, seat)


def test_a_tv_link_of_format_1_works_until_anyone_is_removed(store):
    listed = listing("minimus: notes")
    table = StoredTable(store, listed["id"])
    access = msgspec.json.decode(store.access(table.table_id, digest(listed["watch"])), type=Access)
    assert seat_for(table.current.metadata, access) is WATCHER
    table.do(table.host, {"type": "seat_remove", "seat": table.players[0].id})
    with pytest.raises(Unauthorized):
        seat_for(table.current.metadata, access)


@pytest.mark.parametrize("game_id", ["d20", "minifigz"])
def test_dice_that_fell_in_format_1_still_count(store, game_id):
    table = StoredTable(store, listing(f"{game_id}: fallen dice")["id"])
    [rolled, *_], start = table.current.metadata.paused[0].fallen, table.revision
    while table.current.metadata.paused:
        table.do(table.host, {"type": "force_step", "step": table.current.metadata.paused[0].step})
    told = lines(read_log(store, table.current), table.host)
    assert [
        line.kind for line in told if line.revision > start and rolled.roll in line.rolls
    ] not in ([], ["table"])
