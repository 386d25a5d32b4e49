"""Notes on the map, which the table keeps for their writer."""

import json

import pytest
from msgspec.structs import replace

from gamenight.core import WATCHER, Forbidden, PrivateNote
from gamenight.games.minimus.state.upgrades import to_format_2
from tests.games.minimus.desk_table import two_families
from tests.games.minimus.table import Table


@pytest.fixture
def table():
    return two_families()


def test_a_note_is_titled_with_the_name_that_its_writer_knows(table):
    ada = table.players[0]
    table.gm("add_person", name="Count", hidden=True)
    count = table.id("Count")
    boss = table.id("Boss")

    def kept(seat, **fields):
        table.by(seat, "write_note", text="Hm", **fields)
        return table.note[:2]

    assert kept(ada) == ("", "The map")
    assert kept(ada, person=boss, title="Old name") == (boss, "Boss")
    assert kept(table.host, person=count) == (count, "Count")
    assert kept(ada, person=count) == (count, None)
    assert kept(ada, person="nobody") == ("nobody", None)
    assert kept(ada, person=count, title="The stranger") == (count, "The stranger")
    with pytest.raises(Forbidden, match="their own"):
        kept(replace(ada, stand_in=True))


def test_a_note_follows_a_merge_only_for_those_who_may_know_of_it(table):
    for name in ("Cook", "Chef", "Mask"):
        table.gm("add_person", name=name)
    cook, chef, mask, aunt = map(table.id, ("Cook", "Chef", "Mask", "Aunt"))
    table.gm("merge_people", person=cook, into=chef)
    assert table.person("Chef", WATCHER).merged == [cook]
    table.gm("merge_people", person=mask, into=aunt)
    table.gm("hide_person", person=chef)
    table.gm("merge_people", person=chef, into=aunt)
    assert table.person("Aunt", WATCHER).merged == [mask]
    assert table.person("Aunt").merged == [mask, cook, chef]

    notes = [PrivateNote(cook, "Cook", "Salty"), PrivateNote(mask, "Mask", "Tall")]
    canvas = json.loads(table.document("map.canvas", table.players[0], notes))
    cards = {each["id"]: each["text"] for each in canvas["nodes"]}
    assert cards[aunt].endswith("*My note on Mask:* Tall")
    assert "Salty" not in cards[aunt]
    assert cards["theme"] == "*My note on Cook:* Salty"


@pytest.mark.parametrize("name", ["map.svg", "map.canvas"])
def test_an_export_carries_every_note_of_its_seat(table, name):
    subjects = {"": "Overall", table.id("Boss"): "Shifty", "gone": "Missed"}
    notes = [PrivateNote(subject, "Someone", text) for subject, text in subjects.items()]
    exported = table.document(name, table.players[0], notes)
    assert [exported.count(text) for text in subjects.values()] == [1, 1, 1]


def test_after_an_undo_a_newcomer_does_not_inherit_anothers_id_and_notes(table):
    before = table.state
    ids = set()
    for name in ("Cook", "Judge"):
        table.state = before
        table.by(table.players[0], "write_relationship", name=name, tie="blood", attitude="likes")
        ids.add(table.id(name))
    assert len(ids) == 2


def test_the_step_to_format_2_drops_the_notes_and_nothing_else():
    desk = {"map": {"notes": [{"owner": "s1", "person": "", "text": "Hm"}], "people": []}}
    to_format_2({"players": [], "npcs": [], "characters": [], "desk": desk})
    assert desk == {"map": {"people": []}}


def test_a_note_written_after_a_roll_changes_no_state():
    table = Table()
    table.act("Asa", "check", skill="Bow")
    state = table.copy()
    note = table.parse({"type": "write_note", "text": "Hm"})
    table.game.act(state, table.seat("Bryn"), note, table.context())
    assert state.in_hand
    assert state == table.state
