"""Portraits, scenes' pictures and initials."""

from xml.etree import ElementTree

import pytest

from gamenight.core import WATCHER, Forbidden, Refusal
from gamenight.table.codec import encode
from tests.games.minimus.desk_table import two_families
from tests.harness.pictures import upload

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def table():
    return two_families()


def reaches_players(table, picture):
    sent = [[table.view(seat), table.offers(seat)] for seat in (*table.players, WATCHER)]
    return picture.encode() in encode([sent, table.log])


def test_a_character_and_their_place_on_the_map_share_one_portrait(table):
    ada, ben = table.players
    table.by(ada, "set_portrait", who=table.id("Ada"), picture="first")
    assert table.view(ben).characters[0].picture == table.person("Ada", ben).picture == "first"
    table.gm("set_portrait", who=table.id("Ada"))
    assert table.view(ben).characters[0].picture == table.person("Ada", ben).picture == ""


def test_a_player_portrays_only_their_own(table):
    ada, _ = table.players
    table.gm("add_person", name="Count", hidden=True)
    table.gm("add_npc", line="Guard")
    table.by(ada, "set_portrait", who=table.id("Aunt"), picture="aunt")
    assert table.person("Aunt").picture == "aunt"
    for who in (table.id("Ben"), table.id("Boss"), table.state.npcs[0].id):
        with pytest.raises(Forbidden):
            table.by(ada, "set_portrait", who=who, picture="aunt")
    for who in (table.id("Count"), "nobody"):
        with pytest.raises(Refusal, match="That person is not on the map"):
            table.by(ada, "set_portrait", who=who, picture="aunt")


def test_a_picture_reaches_the_players_with_what_it_belongs_to(table):
    table.gm("add_person", name="Count", hidden=True, picture="of-count")
    table.gm("add_npc", line="Guard", hidden=True, picture="of-guard")
    card = table.write("The ford", picture="of-ford")
    reveals = {
        "of-count": lambda: table.reveal("Count"),
        "of-guard": lambda: table.gm("hide_npc", npc=table.state.npcs[0].id, hidden=False),
        "of-ford": lambda: table.gm("play_card", card=card),
    }
    for picture, reveal in reveals.items():
        assert not reaches_players(table, picture)
        reveal()
        assert reaches_players(table, picture)
    table.gm("hide_person", person=table.id("Count"))
    table.gm("set_scene_picture", picture="of-bridge")
    assert not reaches_players(table, "of-count")
    assert table.view(WATCHER).scene.picture == "of-bridge"


def test_a_merge_hands_on_a_portrait_unless_it_was_hidden(table):
    table.gm("add_person", name="Count", hidden=True, picture="of-count")
    table.gm("add_person", name="Stranger", picture="of-stranger")
    table.gm("merge_people", person=table.id("Count"), into=table.id("Aunt"))
    table.gm("merge_people", person=table.id("Stranger"), into=table.id("Ben"))
    assert not reaches_players(table, "of-count")
    assert table.view(WATCHER).characters[1].picture == "of-stranger"
    assert "Count’s portrait is not kept." in table.heard(table.host)


def test_the_gm_may_show_a_hidden_portrait_in_a_merge_that_stays_secret(table):
    table.gm("add_person", name="Count", hidden=True, picture="of-count")
    table.gm("merge_people", person=table.id("Aunt"), into=table.id("Count"), show_portrait=True)
    assert table.person("Aunt", WATCHER).picture == "of-count"
    assert "Count" not in str([table.view(WATCHER), table.heard(WATCHER)])


def test_an_npc_has_the_face_of_their_person(table):
    table.gm("add_person", name="Count", hidden=True, picture="of-count")
    table.gm("add_npc", line="Count", hidden=True)
    assert not reaches_players(table, "of-count")
    table.reveal("Count")
    [npc] = table.view(WATCHER).npcs
    assert (npc.picture, npc.initials) == ("of-count", table.person("Count").initials)


def test_hiding_a_guard_does_not_rename_one_with_another_face(table):
    table.gm("add_npc", line="2x Guard")
    first, second = table.state.npcs
    table.gm("set_portrait", who=second.id, picture="scarred")
    table.gm("hide_npc", npc=first.id)
    assert [npc.name for npc in table.view(WATCHER).npcs] == ["Guard 2"]


def test_names_that_begin_alike_get_initials_that_differ_and_hint_at_nobody_hidden(table):
    table.gm("add_person", name="Hans", hidden=True)
    for name in ("Hana", "Harry", "Hal"):
        table.gm("add_person", name=name)
    table.gm("add_npc", line="Hag")
    for seat in (table.host, WATCHER):
        letters = [table.person(name, seat).initials for name in ("Hana", "Harry", "Hal")]
        assert [*letters, table.view(seat).npcs[0].initials] == ["Ha", "Hr", "Hl", "Hg"]
        drawn = ElementTree.fromstring(table.document("map.svg", seat)).iter(f"{SVG}text")
        assert set(letters) <= {each.text for each in drawn}
    assert table.person("Hans").initials == "Hn"


def test_the_exported_map_holds_the_portraits_that_its_reader_may_see(server):
    host = server.table("minimus")
    host.do("add_person", name="Count", hidden=True, picture=upload(host))

    def portraits(**query):
        drawing = ElementTree.fromstring(host.get("/map.svg", **query).text)
        return [each.get("href")[:23] for each in drawing.iter(f"{SVG}image")]

    assert portraits() == ["data:image/webp;base64,"]
    assert portraits(**{"for": "players"}) == []


def test_the_words_and_the_picture_of_a_note_are_saved_apart(server):
    host = server.table("minimus")
    ann = host.join("Ann")
    picture = upload(ann)

    def after(**fields):
        ann.do("write_note", **fields)
        return [(note["text"], note["picture"]) for note in ann.snapshot()["notes"]]

    assert after(picture=picture) == [("", picture)]
    assert after(text="A clue") == [("A clue", picture)]
    assert host.request("GET", f"/pictures/{picture}").status_code == 404
    assert after(picture="") == [("A clue", "")]
    assert after(text="") == []
